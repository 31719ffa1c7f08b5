package io.github.broadside.examples.bench;

import io.github.broadside.core.Game;
import io.github.broadside.core.Setup;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.learn.NumberedDialogue;
import io.github.broadside.dice.Dice;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Endless play by random answers to the dialogue, in every seat. */
final class RandomAnswers<S, A> {
    private final Game<S, A> game;
    private final S laidOut;
    private final Dice dice = Dice.seeded(1);
    private final Umpire umpire = Umpire.silent(dice);
    private S state;

    /** The question, unless a decision has yet to be opened. */
    private @Nullable NumberedDialogue<A> asked;

    private int answer;

    RandomAnswers(Setup<S, A> setup) {
        game = setup.game();
        laidOut = setup.layOut().get();
        state = game.begin(laidOut, umpire);
    }

    /** Plays the action if the answers have made one, and otherwise draws the next answer. */
    void playWhatIsSaid() {
        if (asked == null) {
            return;
        }
        if (asked.action().isDefined()) {
            S next = game.apply(state, asked.action().get(), umpire);
            state = game.toAct(next) == Game.NOBODY ? game.begin(laidOut, umpire) : next;
            asked = null;
        } else {
            int[] open = asked.mask().stream().toArray();
            answer = open[dice.below(open.length)];
        }
    }

    /** Opens the decision, or gives the answer that was drawn. */
    BitSet next() {
        asked = asked == null ? NumberedDialogue.of(game, state, game.toAct(state)) : asked.then(answer);
        return asked.mask();
    }
}
