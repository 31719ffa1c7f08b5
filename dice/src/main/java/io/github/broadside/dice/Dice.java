package io.github.broadside.dice;

import io.vavr.collection.Vector;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/**
 * Where a rule gets its luck. A rule that takes all its chance from here can be run on a seed, on real dice, or on every
 * face at once for its exact odds (see {@link Resolver}).
 *
 * <p>Dice move on as they are rolled, so one object belongs to one thread. To supply a source of your own, implement
 * {@link #faces}.
 */
public interface Dice {
    /** Dice that fall the same way on every JVM. Players can work a seed out from the rolls, so servers use a key. */
    static StreamDice seeded(long seed) {
        return DiceStream.seeded(seed).dice();
    }

    /** Dice that nobody can predict without the key, which must have at least 16 bytes. */
    static StreamDice keyed(byte[] key) {
        return DiceStream.keyed(key).dice();
    }

    /** Keyed dice with a fresh random key. */
    static StreamDice keyed() {
        return DiceStream.freshlyKeyed().dice();
    }

    /** Dice driven by any generator. */
    static Dice from(RandomGenerator generator) {
        return new GeneratorDice(generator);
    }

    /** Dice that show these faces, in order: one number for each die. */
    static GivenDice given(int... faces) {
        return GivenDice.of(Vector.ofAll(faces), Vector.empty());
    }

    /** Dice that the players throw. Cards are drawn for them, from a private source. */
    static RealDice real() {
        return RealDice.drawingFrom(DiceStream.freshlyKeyed());
    }

    /** Throws the dice of a roll. For sources and wrappers: a rule calls {@link #roll}, which reads them. */
    Faces faces(Roll<?> roll);

    /** Picks a place in a draw's pile. For sources and wrappers: a rule calls {@link #draw}. */
    default int pick(Draw<?> draw) {
        return below(draw.cards().size());
    }

    /** Throws the dice and reads them as the roll says. */
    default <T> T roll(Roll<T> roll) {
        return roll.read(faces(roll));
    }

    /** Draws one card, each as likely as any other. */
    default <T> T draw(Draw<T> draw) {
        return draw.cards().get(pick(draw));
    }

    /** A number from 0 up to, but not including, the bound. It is for a bot's own choices, not for rules. */
    default int below(int bound) {
        return faces(Roll.die(bound, "a choice")).get(0) - 1;
    }

    /**
     * "Roll again on a tie": makes the attempt until it is settled. Its odds are exact, provided that an unsettled
     * attempt leaves nothing behind.
     */
    default <T> T repeatUntil(Supplier<T> attempt, Predicate<? super T> settled) {
        T outcome = attempt.get();
        while (!settled.test(outcome)) {
            outcome = attempt.get();
        }
        return outcome;
    }

    /**
     * Says that the rule is going round a loop with no bound, such as a ball bouncing between two players. Play is not
     * affected. Odds stop here if the chance of having come so far is negligible, and report it as unresolved.
     */
    default void mayGoOnForEver() {}

    /**
     * Asks whether the rule should stop here, before more rolls than exact odds could follow. Only the odds say yes, and
     * they then hold {@linkplain Odds#upTo up to this point}, which is a few words such as "the kick-off result".
     */
    default boolean oddsEndAt(String point) {
        return false;
    }

    /** Says that the rule has done as much work as so many runs of a small one, so that a {@link Budget} can count it. */
    default void countWork(double cases) {}
}
