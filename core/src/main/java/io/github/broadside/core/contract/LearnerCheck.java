package io.github.broadside.core.contract;

import io.github.broadside.core.Game;
import io.github.broadside.core.learn.NumberedDialogue;
import io.github.broadside.core.learn.Observation;
import io.github.broadside.dice.Dice;
import io.vavr.Tuple;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.BitSet;

/** Checks that what a learner is given keeps its shape, holds no secret, and leads to a legal action. */
final class LearnerCheck<S, A> {
    private final Game<S, A> game;
    private final Dice sampler;
    private Option<Seq<?>> shape = Option.none();

    LearnerCheck(Game<S, A> game, Dice sampler) {
        this.game = game;
        this.sampler = sampler;
    }

    void check(S state) {
        for (int seat = 0; seat < game.seats(state).size(); seat++) {
            check(state, seat);
        }
    }

    /** The other state is the same to this seat, but every secret in it has been drawn again. */
    private void check(S state, int seat) {
        NumberedDialogue<A> asked = NumberedDialogue.of(game, state, seat);
        Observation seen = asked.observation();
        NumberedDialogue<A> other = NumberedDialogue.of(game, game.sample(game.view(state, seat), seat, sampler), seat);
        Promise.that(
                seen.equals(other.observation()) && asked.mask().equals(other.mask()),
                "An observation betrays no secret",
                () -> "seat " + seat);
        Seq<?> parts = seen.parts().map(part -> Tuple.of(part.name(), part.shape()));
        shape = shape.orElse(Option.some(parts));
        Promise.that(shape.contains(parts), "An observation keeps its shape", () -> shape.get() + " became " + parts);
        for (float number : seen.toArray()) {
            Promise.that(!Float.isNaN(number), "An observation is all numbers");
        }
        if (game.toAct(state) == seat) {
            walk(state, asked);
        }
    }

    private void walk(S state, NumberedDialogue<A> first) {
        NumberedDialogue<A> asked = first;
        while (asked.action().isEmpty()) {
            BitSet mask = asked.mask();
            int answers = asked.inWords().next().size();
            Promise.that(
                    !mask.isEmpty() && mask.cardinality() >= answers && mask.length() <= asked.size(),
                    "Each answer has a number of its own from the seat's side",
                    asked::toString);
            asked = asked.then(mask.stream().toArray()[sampler.below(mask.cardinality())]);
        }
        Promise.that(game.check(state, asked.action().get()).isEmpty(), "A learner's action is legal", asked::toString);
    }
}
