package io.github.broadside.examples.stored;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.Event;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.json.Saying;
import io.vavr.collection.Vector;
import java.lang.reflect.Method;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The compiler cannot see into what a record says, so this does, for those that no game in the tests has told. */
class WordsTest {
    @ParameterizedTest
    @ValueSource(strings = {"core", "musket", "fleet", "boats", "skirmish", "bloodbowl"})
    void everyEventAndRefusalHasWordsWhoseBlanksAreItsComponents(String module) {
        Vector<Class<?>> worded = Code.kindsIn(module, Event.class)
                .appendAll(Code.kindsIn(module, Refusal.class))
                .reject(WordsTest::wordsItself);

        assertThat(worded.map(Saying::of)).isNotEmpty();
    }

    private static boolean wordsItself(Class<?> type) {
        String words = Event.class.isAssignableFrom(type) ? "sentence" : "message";
        return Vector.of(type.getDeclaredMethods()).map(Method::getName).contains(words);
    }
}
