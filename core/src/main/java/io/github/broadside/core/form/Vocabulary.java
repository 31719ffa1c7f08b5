package io.github.broadside.core.form;

import io.github.broadside.core.text.Names;
import io.github.broadside.core.text.Words;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The few answers that a slot spells out, each with the spelling that is written and any others that are read. */
final class Vocabulary<T> {
    private final List<T> all;
    private final Array<Seq<String>> spellings;
    private final Array<String> keys;
    private final Map<Object, T> byKey = new LinkedHashMap<>();

    Vocabulary(Seq<T> answers, Function<? super T, Seq<String>> spelling) {
        this.all = List.copyOf(answers.asJava());
        this.spellings = Array.ofAll(answers).map(spelling);
        this.keys = spellings.map(each -> Names.key(each.head()));
        all.forEach(answer -> spelling.apply(answer).forEach(each -> byKey.putIfAbsent(Names.key(each), answer)));
    }

    static <T> Vocabulary<T> none() {
        return new Vocabulary<>(Array.empty(), any -> Array.empty());
    }

    List<T> all() {
        return all;
    }

    String text(T answer) {
        return spellings.get(all.indexOf(answer)).head();
    }

    String keyOf(T answer) {
        return keys.get(all.indexOf(answer));
    }

    Option<T> withKey(Object key) {
        return Option.of(byKey.get(key));
    }

    /** Takes the answer that the most of the next words spell. */
    Option<T> read(Words words) {
        return Array.range(0, all.size())
                .maxBy(place -> words.wordsSpelling(spellings.get(place)))
                .filter(place -> words.acceptPhrase(spellings.get(place)))
                .map(all::get);
    }
}
