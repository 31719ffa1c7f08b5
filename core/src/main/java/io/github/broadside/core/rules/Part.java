package io.github.broadside.core.rules;

import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.table.Unit;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Modifier;
import io.github.broadside.dice.Roll;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A part of a game's rules that an {@link OwnRule} can change, such as the roll to hit. Each game has its own as constants.
 * A caller only names them; the game makes them, and resolves each through its methods here.
 *
 * @param <I> its input: who, at whom, and the position
 * @param <O> its result
 */
public final class Part<I, O> {
    /** What can be done to a part. */
    public enum Sort {
        /** Any number of rolls. It can be replaced or wrapped. */
        RESOLVER,
        /** One roll. It can be replaced, wrapped or modified. */
        ROLL,
        /** A roll within a larger rule. It can only be modified. */
        SCORE,
        /** A whole number that takes no dice, such as a range. It can be replaced, wrapped or modified. */
        FIGURE,
        /** Whether a side has won, which takes no dice. It can be replaced or wrapped. */
        VICTORY
    }

    /** The whole numbers that a part may give, and the unit of one that is a length. */
    record Limits(int least, int most, Option<Unit> unit) {
        static final Limits NONE = new Limits(Integer.MIN_VALUE, Integer.MAX_VALUE, Option.none());
    }

    private record Identity<I, O>(Sort sort, String name, String about, Facts<I> facts, Class<O> result) {}

    private final Identity<I, O> is;
    private final Limits limits;

    /** The game's own constant, where this is its {@link #against}. */
    private final Part<I, O> original;

    private Part(Identity<I, O> is, Limits limits, @Nullable Part<I, O> original) {
        this.is = is;
        this.limits = limits;
        this.original = original == null ? this : original;
    }

    private static <I, O> Part<I, O> of(Sort sort, String name, String about, Facts<I> facts, Class<O> result) {
        return new Part<>(new Identity<>(sort, name, about, facts, result), Limits.NONE, null);
    }

    /** A part that may take any number of rolls. */
    public static <I, O> Part<I, O> resolver(String name, String about, Facts<I> facts, Class<O> result) {
        return of(Sort.RESOLVER, name, about, facts, result);
    }

    /** A part that is one roll, and so can take modifiers. */
    public static <I, O> Part<I, O> roll(String name, String about, Facts<I> facts, Class<O> result) {
        return of(Sort.ROLL, name, about, facts, result);
    }

    /** A roll within a larger rule, which takes modifiers and no more. */
    public static <I> Part<I, Integer> score(String name, String about, Facts<I> facts) {
        return of(Sort.SCORE, name, about, facts, Integer.class);
    }

    /** A whole number within limits, which takes no dice. */
    public static <I> Part<I, Integer> figure(String name, String about, Facts<I> facts, int least, int most) {
        return of(Sort.FIGURE, name, about, facts, Integer.class).from(least, most);
    }

    /** The part {@code victory}, which says when it is asked. A claim has the fact {@code side} besides these. */
    public static <S> Part<Claim<S>, Boolean> victory(String about, Facts<Claim<S>> facts) {
        return of(Sort.VICTORY, "victory", about, facts.number("side", Claim::side), Boolean.class);
    }

    /** For a part that gives a whole number: with limits on it. */
    public Part<I, O> from(int least, int most) {
        return new Part<>(is, new Limits(least, most, limits.unit), null);
    }

    /** For a figure: as a length, which a file may then give in any unit. */
    public Part<I, O> in(Unit unit) {
        return new Part<>(is, new Limits(limits.least, limits.most, Option.some(unit)), null);
    }

    /** For a rule that is {@linkplain OwnRule#givenTo given to} pieces: this part when it is aimed at one, as for armour. */
    public Part<I, O> against() {
        if (is.facts.cast.whom().isEmpty()) {
            throw new IllegalArgumentException("The part " + name() + " is aimed at no piece");
        }
        return new Part<>(is, limits, original);
    }

    /** Its name in a scenario file. */
    public String name() {
        return is.name;
    }

    /** A sentence on what it decides. */
    public String about() {
        return is.about;
    }

    /** What can be done to it. */
    public Sort sort() {
        return is.sort;
    }

    /** The facts on which a scenario file can set a condition. */
    public Seq<String> facts() {
        return is.facts.names();
    }

    /** Whether any of a caller's own rules touches it. */
    public boolean isChangedBy(HouseRules<?> rules) {
        return rules.amendments().touch(this);
    }

    /**
     * Resolves it under some house rules. The last replacement that applies takes the place of the usual rule, modifiers go
     * on that one's rolls, and each wrapper goes round all that came before.
     */
    public O resolve(HouseRules<?> rules, I input, Dice dice, Resolution<I, O> usual) {
        return isChangedBy(rules) ? rules.amendments().resolve(this, input, dice, usual) : usual.resolve(input, dice);
    }

    /** The modifiers that some house rules put on it. */
    public Seq<Modifier> modifiers(HouseRules<?> rules, I input) {
        return isChangedBy(rules) ? rules.amendments().modifiers(this, input) : Vector.empty();
    }

    /** A score's roll, with the modifiers that some house rules put on it. */
    public <T> Roll<T> modified(HouseRules<?> rules, I input, Roll<T> roll) {
        return isChangedBy(rules) ? RuleDice.plus(roll, modifiers(rules, input)) : roll;
    }

    /** A figure under some house rules. Modifiers take it no further than its limits. */
    public int value(HouseRules<?> rules, I input, int usual) {
        return isChangedBy(rules) ? (Integer) rules.amendments().value(this, input, is.result.cast(usual)) : usual;
    }

    /** The most that a figure can come to under some house rules, given the most that it usually does. */
    public int most(HouseRules<?> rules, int usual) {
        return isChangedBy(rules) ? limits.most : usual;
    }

    Part<I, O> original() {
        return original;
    }

    boolean isSameAs(Part<?, ?> other) {
        return original == other.original;
    }

    Limits limits() {
        return limits;
    }

    Class<O> result() {
        return is.result;
    }

    Facts.Test<I> condition(Json when) {
        return is.facts.condition(when);
    }

    /** The piece that a rule must have been given to. */
    Function<I, String> piece() {
        return (original == this ? is.facts.cast.who() : is.facts.cast.whom())
                .getOrElseThrow(() -> new IllegalArgumentException(
                        "The part " + name() + " is no piece's, so a rule that changes it cannot be given to one"));
    }

    RuleDice dice(Dice dice, String rule, I input, Seq<Modifier> modifiers) {
        Facts.Cast<I> cast = is.facts.cast;
        return new RuleDice(
                dice, rule, cast.seat().applyAsInt(input), cast.thrower().apply(input), modifiers);
    }

    /** A result that the game can use. */
    O allowed(String rule, @Nullable O result) {
        if (result == null) {
            throw new IllegalArgumentException("The house rule " + rule + " gives no result for " + name());
        }
        if (result instanceof Integer number && (number < limits.least || number > limits.most)) {
            throw new IllegalArgumentException("The house rule " + rule + " gives " + number + " for " + name()
                    + ", which is from " + limits.least + " to " + limits.most);
        }
        return result;
    }

    void require(String done, Sort... sorts) {
        if (!Vector.of(sorts).contains(sort())) {
            throw new IllegalArgumentException(
                    "The part " + name() + " is a " + Kinds.of(sort()) + ", which cannot be " + done);
        }
    }

    @Override
    public String toString() {
        return name();
    }
}
