package io.github.broadside.dice;

import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The dice that a player would throw, and how they are read. A rule sees only the reading, which is what lets its odds
 * treat all the faces that read alike as one case.
 *
 * <pre>{@code
 * boolean hit = dice.roll(Roll.die(100, "to hit").by(0, "Ned").atLeast(41));
 * int score = dice.roll(Roll.d6("melee").plus(1, "mounted"));
 * }</pre>
 *
 * @param <T> what the dice are read as: their total, unless a reading is chosen
 */
public final class Roll<T> implements Request {
    /** The most dice in one roll. */
    public static final int MAX_DICE = 10_000;

    /** What a reading depends on. */
    enum Basis {
        SUM,
        HITS,
        EACH_FACE
    }

    private interface Reading<T> {
        T read(Roll<?> roll, Faces faces);
    }

    private record Throw(int count, int sides, String purpose, int seat, String who) {}

    private final Throw dice;
    private final List<Modifier> newestModifierFirst;
    private final @Nullable Target target;
    private final Basis basis;
    private final Reading<T> reading;

    private Roll(Throw dice, List<Modifier> modifiers, @Nullable Target target, Basis basis, Reading<T> reading) {
        this.dice = dice;
        this.newestModifierFirst = modifiers;
        this.target = target;
        this.basis = basis;
        this.reading = reading;
    }

    /** One six-sided die. The purpose is a few words, such as "to hit" or "armour". */
    public static Roll<Integer> d6(String purpose) {
        return dice(1, 6, purpose);
    }

    /** One die. */
    public static Roll<Integer> die(int sides, String purpose) {
        return dice(1, sides, purpose);
    }

    /** Several dice of one kind. */
    public static Roll<Integer> dice(int count, int sides, String purpose) {
        if (count < 1 || count > MAX_DICE) {
            throw new IllegalArgumentException("A roll has 1 to " + MAX_DICE + " dice, not " + count);
        }
        if (sides < 1) {
            throw new IllegalArgumentException("A die has at least 1 side, not " + sides);
        }
        return new Roll<>(new Throw(count, sides, purpose, NOBODY, ""), List.empty(), null, Basis.SUM, Roll::total);
    }

    /** Says which seat throws, and for which piece or side. */
    public Roll<T> by(int seat, String who) {
        var owned = new Throw(dice.count, dice.sides, dice.purpose, seat, who);
        return new Roll<>(owned, newestModifierFirst, target, basis, reading);
    }

    /** Adds a modifier, which may be negative. Nothing is added, or shown, for 0. */
    public Roll<T> plus(int amount, String reason) {
        if (amount == 0) {
            return this;
        }
        return new Roll<>(dice, newestModifierFirst.prepend(new Modifier(amount, reason)), target, basis, reading);
    }

    /** Reads the roll as passed when its total is the number or more. */
    public Roll<Boolean> atLeast(int number) {
        return test(new Target(Target.Rule.AT_LEAST, number));
    }

    /** Reads the roll as passed when its total is the number or less. */
    public Roll<Boolean> atMost(int number) {
        return test(new Target(Target.Rule.AT_MOST, number));
    }

    /** As {@link #atLeast}, but the lowest throw always fails and the highest always passes. */
    public Roll<Boolean> atLeastOrNatural(int number) {
        return test(new Target(Target.Rule.AT_LEAST_OR_NATURAL, number));
    }

    /** Reads the roll as the count of dice that each come to the number or more, with the modifiers added to each. */
    public Roll<Integer> hitsOn(int number) {
        var each = new Target(Target.Rule.EACH_AT_LEAST, number);
        return new Roll<>(dice, newestModifierFirst, each, Basis.HITS, Roll::total);
    }

    /**
     * Reads the roll as the sum of its faces, with no modifiers, for a rule that lets a player react to the throw. The
     * modifiers and target are still shown.
     */
    public Roll<Integer> natural() {
        return new Roll<>(dice, newestModifierFirst, target, Basis.SUM, (roll, faces) -> faces.sum());
    }

    /** Reads the roll as its separate faces. Follow it with {@link #map} where several faces mean the same. */
    public Roll<Faces> eachFace() {
        return new Roll<>(dice, newestModifierFirst, target, Basis.EACH_FACE, (roll, faces) -> faces);
    }

    /** Looks the reading up in a table. The table must be a plain function, and roll no dice itself. */
    public <U> Roll<U> map(Function<? super T, ? extends U> table) {
        Reading<U> lookedUp = (roll, faces) -> table.apply(reading.read(roll, faces));
        return new Roll<>(dice, newestModifierFirst, target, basis, lookedUp);
    }

    private Roll<Boolean> test(Target needed) {
        return new Roll<>(dice, newestModifierFirst, needed, Basis.SUM, Roll::passes);
    }

    /** How many dice are thrown. */
    public int count() {
        return dice.count;
    }

    /** How many sides each has. */
    public int sides() {
        return dice.sides;
    }

    /** What the roll is for. */
    public String purpose() {
        return dice.purpose;
    }

    @Override
    public int seat() {
        return dice.seat;
    }

    /** The piece or side that it is made for; empty if none. */
    public String who() {
        return dice.who;
    }

    /** The modifiers, in the order added. */
    public List<Modifier> modifiers() {
        return newestModifierFirst.reverse();
    }

    /** What it needs, if it can pass or fail. */
    public Option<Target> target() {
        return Option.of(target);
    }

    /** The dice in the usual notation, such as {@code D100} or {@code 2D6}. */
    public String notation() {
        return (count() == 1 ? "" : Integer.toString(count())) + "D" + sides();
    }

    /** Reads these faces. */
    public T read(Faces faces) {
        return reading.read(this, faces);
    }

    /** The sum of the faces and modifiers; for {@link #hitsOn}, the count of hits. */
    public int total(Faces faces) {
        if (target == null || target.rule() != Target.Rule.EACH_AT_LEAST) {
            return faces.sum() + bonus();
        }
        int lowestHit = lowestHit();
        int hits = 0;
        for (int die = 0; die < faces.size(); die++) {
            if (faces.get(die) >= lowestHit) {
                hits++;
            }
        }
        return hits;
    }

    /** Whether these faces meet the target. With no target they do; for {@link #hitsOn}, one hit is enough. */
    public boolean passes(Faces faces) {
        if (target == null) {
            return true;
        }
        int total = total(faces);
        return switch (target.rule()) {
            case AT_LEAST -> total >= target.number();
            case AT_MOST -> total <= target.number();
            case EACH_AT_LEAST -> total > 0;
            case AT_LEAST_OR_NATURAL -> {
                boolean lowest = faces.sum() == count();
                boolean highest = faces.sum() == count() * sides();
                yield !lowest && (highest || total >= target.number());
            }
        };
    }

    int lowestHit() {
        return target == null ? 1 : target.number() - bonus();
    }

    Basis basis() {
        return basis;
    }

    private int bonus() {
        int bonus = 0;
        for (List<Modifier> rest = newestModifierFirst; !rest.isEmpty(); rest = rest.tail()) {
            bonus += rest.head().amount();
        }
        return bonus;
    }

    @Override
    public String toString() {
        var prompt =
                new StringBuilder(notation()).append(" (").append(purpose()).append(')');
        if (!who().isEmpty()) {
            prompt.append(" for ").append(who());
        }
        modifiers().forEach(modifier -> prompt.append(", ").append(modifier));
        if (target != null) {
            prompt.append(", needing ").append(target);
        }
        return prompt.toString();
    }
}
