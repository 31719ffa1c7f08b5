package io.github.broadside.bloodbowl.rules.play;

import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlRefusal.NotAnAnswer;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.state.Question;
import io.github.broadside.core.Menu;
import io.github.broadside.core.Refusal;
import io.vavr.collection.Seq;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** How a question is put to a coach, and what his answer does. */
public interface QuestionRule {
    Question step();

    Prompt prompt(Play play);

    Menu<BloodBowlAction> menu(Play play);

    @Nullable
    Refusal whyNot(Play play, BloodBowlAction action);

    /** Carries out a legal answer. The question has left the stack. */
    void answer(Play play, BloodBowlAction action);

    /** Puts the question, if there is anything to ask. */
    default void run(Play play) {
        ask(play);
    }

    default void ask(Play play) {
        play.ask(step(), prompt(play).seat());
    }

    /** The refusal for an action of the wrong kind. */
    default Refusal notAnAnswer(Play play) {
        return new NotAnAnswer(prompt(play));
    }

    /** A menu of those candidates that exist and are legal. */
    default Menu<BloodBowlAction> legal(Play play, int slots, IntFunction<@Nullable BloodBowlAction> candidates) {
        return Menu.lazy(slots, slot -> {
            BloodBowlAction action = candidates.apply(slot);
            return action == null || whyNot(play, action) != null ? null : action;
        });
    }

    /** A menu with an answer for each choice. */
    default <T> Menu<BloodBowlAction> each(Seq<T> choices, Function<T, BloodBowlAction> answer) {
        return Menu.lazy(choices.size(), slot -> answer.apply(choices.get(slot)));
    }
}
