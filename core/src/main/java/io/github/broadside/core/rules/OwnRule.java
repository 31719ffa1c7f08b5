package io.github.broadside.core.rules;

import io.github.broadside.core.json.Identified;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.rules.Part.Sort;
import io.github.broadside.core.text.Names;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Modifier;
import io.github.broadside.dice.Roll;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedSet;
import io.vavr.collection.TreeSet;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A house rule of one's own: an id, a sentence, and what it does to some {@link Part}s of one game.
 *
 * <pre>{@code
 * var dusk = OwnRule.named("dusk", "Beyond 50 cm a shot is at -20.")
 *         .modifying(TO_HIT, -20, "dusk", shot -> shot.distance().value() > 50);
 * var match = Musket.game().rules(r -> r.with(dusk)).start(Dice.seeded(7));
 * }</pre>
 *
 * <p>All that it is given must be plain functions of their input and the dice, which catch no exceptions: they are run again
 * and again for odds and for real dice. A save holds its id, so two rules with one id are taken for the same.
 */
public final class OwnRule implements Identified {
    /**
     * What is done in place of a part's usual rule.
     *
     * @param <I> the part's input
     * @param <O> its result
     */
    @FunctionalInterface
    public interface Replacement<I, O> {
        /** Resolves the part. */
        O resolve(I input, RuleDice dice);
    }

    /**
     * What is done round a part's usual rule.
     *
     * @param <I> the part's input
     * @param <O> its result
     */
    @FunctionalInterface
    public interface Wrapper<I, O> {
        /** Resolves the part. It may call the usual rule once, twice or never, and with another input. */
        O resolve(I input, RuleDice dice, Resolution<I, O> usual);
    }

    /** More would drown any die, and could overflow a total. */
    private static final int GREATEST_MODIFIER = 10_000;

    private static final Pattern ID = Pattern.compile("[a-z0-9][a-z0-9-]{0,59}");

    private final String id;
    private final String about;
    private final Vector<Change<?, ?>> changes;
    private final Vector<String> pieces;

    /** The changes as a file gave them, for a rule that is only data. */
    private final Option<Json> written;

    private OwnRule(
            String id, String about, Vector<Change<?, ?>> changes, Vector<String> pieces, Option<Json> written) {
        this.id = id;
        this.about = about;
        this.changes = changes;
        this.pieces = pieces;
        this.written = written;
    }

    /** A rule that does nothing yet. Its id, in lower case with hyphens, must never change. */
    public static OwnRule named(String id, String about) {
        if (!ID.matcher(id).matches()) {
            throw new IllegalArgumentException(
                    "A rule's id is up to 60 small letters, digits and hyphens, not " + Names.show(id));
        }
        if (about.isBlank()) {
            throw new IllegalArgumentException("The house rule " + id + " needs a sentence on what it does");
        }
        return new OwnRule(id, Names.printable(about), Vector.empty(), Vector.empty(), Option.none());
    }

    /** With a part resolved in another way. Of two replacements, the later counts. */
    public <I, O> OwnRule replacing(Part<I, O> part, Replacement<I, O> replacement) {
        return replacing(part, any -> true, replacement);
    }

    /** With a part resolved in another way when a condition holds. */
    public <I, O> OwnRule replacing(Part<I, O> part, Predicate<I> when, Replacement<I, O> replacement) {
        part.require("replaced", Sort.RESOLVER, Sort.ROLL, Sort.FIGURE, Sort.VICTORY);
        return with(new Change<>(part, when, new Change.Replace<>(replacement)));
    }

    /** With something done round a part, whether that is the usual rule or a replacement. */
    public <I, O> OwnRule wrapping(Part<I, O> part, Wrapper<I, O> wrapper) {
        part.require("wrapped", Sort.RESOLVER, Sort.ROLL, Sort.FIGURE, Sort.VICTORY);
        return with(new Change<>(part, any -> true, new Change.Wrap<>(wrapper)));
    }

    /** With a part always giving this, such as a range of 150. */
    public <I, O> OwnRule setting(Part<I, O> part, O result) {
        return setting(part, result, any -> true);
    }

    /** With a part giving this when a condition holds. */
    public <I, O> OwnRule setting(Part<I, O> part, O result, Predicate<I> when) {
        O allowed = part.allowed(id, result);
        return replacing(part, when, (input, dice) -> allowed);
    }

    /** With a part rolled on a table, whose dice are such as {@code "d6"} or {@code "2d6"}. Every total needs a row. */
    public <I, O> OwnRule table(Part<I, O> part, String dice, UnaryOperator<RollTable<O>> rows) {
        return table(part, dice, rows, any -> true);
    }

    /** With a part rolled on a table when a condition holds. */
    public <I, O> OwnRule table(Part<I, O> part, String dice, UnaryOperator<RollTable<O>> rows, Predicate<I> when) {
        part.require("rolled on a table", Sort.RESOLVER, Sort.ROLL);
        RollTable<O> table = rows.apply(RollTable.rolledOn(dice));
        table.results().forEach(result -> part.allowed(id, result));
        Roll<O> roll = table.roll(part.name().replace('-', ' '));
        return replacing(part, when, (input, thrown) -> thrown.roll(roll));
    }

    /** With something added to a roll, which shows by its name in the roll's event, or to a figure. */
    public <I, O> OwnRule modifying(Part<I, O> part, int amount, String name) {
        return modifying(part, amount, name, any -> true);
    }

    /** With something added when a condition holds. */
    public <I, O> OwnRule modifying(Part<I, O> part, int amount, String name, Predicate<I> when) {
        part.require("modified", Sort.ROLL, Sort.SCORE, Sort.FIGURE);
        if (amount < -GREATEST_MODIFIER || amount > GREATEST_MODIFIER || name.isBlank()) {
            throw new IllegalArgumentException("A modifier has a name, and adds or takes at most " + GREATEST_MODIFIER
                    + ", unlike " + amount + " for " + Names.show(name));
        }
        return with(new Change<>(part, when, new Change.Modify<>(new Modifier(amount, Names.printable(name)))));
    }

    /** With another way to win, which is asked of the position and each side. The result's reason is this rule's id. */
    public <S> OwnRule winning(Part<Claim<S>, Boolean> victory, BiPredicate<S, Integer> hasWon) {
        return setting(victory, true, claim -> hasWon.test(claim.position(), claim.side()));
    }

    /** With what another rule does to these parts or, if none is named, all that it does. So two editions can be mixed. */
    public OwnRule taking(OwnRule other, Part<?, ?>... parts) {
        for (Part<?, ?> part : parts) {
            if (!other.parts().exists(part::isSameAs)) {
                throw new IllegalArgumentException("The house rule " + other.id + " does not change " + part);
            }
        }
        return other.inForce()
                .filter(change -> parts.length == 0 || Vector.of(parts).exists(change.part()::isSameAs))
                .foldLeft(this, OwnRule::with);
    }

    /**
     * This rule as a weapon or a kind of piece: it holds only for the pieces of these names, which a save keeps. It is they
     * who shoot, fight or move, unless a part is named with {@link Part#against()}.
     */
    public OwnRule givenTo(String... names) {
        if (names.length == 0) {
            throw new IllegalArgumentException("Name a piece to give the house rule " + id + " to");
        }
        return withPieces(Vector.of(names));
    }

    /** For a game whose editions are such rules: what this one alone makes of a part that it always replaces. */
    public <I, O> O resolve(Part<I, O> part, I input, Dice dice) {
        return Amendments.NONE.with(this).resolve(part, input, dice, (given, source) -> {
            throw new IllegalArgumentException("The house rule " + id + " does not replace " + part);
        });
    }

    @Override
    public String id() {
        return id;
    }

    /** A sentence on what it does. */
    public String about() {
        return about;
    }

    /** The parts that it changes. */
    public Seq<Part<?, ?>> parts() {
        return changes.<Part<?, ?>>map(change -> change.part().original()).distinct();
    }

    /** The pieces that it is given to; none if it holds for all. */
    public Seq<String> pieces() {
        return pieces;
    }

    /** Whether it was read from a file, and so is saved whole and needs no code. */
    public boolean isData() {
        return written.isDefined();
    }

    private OwnRule with(Change<?, ?> change) {
        return new OwnRule(id, about, changes.append(change), pieces, Option.none());
    }

    OwnRule withPieces(Vector<String> names) {
        return new OwnRule(id, about, changes, names, written);
    }

    OwnRule writtenAs(Json json) {
        return new OwnRule(id, about, changes, pieces, Option.some(json));
    }

    Option<Json> written() {
        return written;
    }

    Vector<Change<?, ?>> inForce() {
        SortedSet<String> keys = TreeSet.ofAll(pieces.map(Names::key));
        return keys.isEmpty() ? changes : changes.map(change -> change.onlyFor(keys));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof OwnRule that
                && id.equals(that.id)
                && pieces.equals(that.pieces)
                && written.equals(that.written);
    }

    @Override
    public int hashCode() {
        return id.hashCode();
    }

    @Override
    public String toString() {
        return id + (pieces.isEmpty() ? "" : pieces.mkString(" (", ", ", ")")) + ": " + about;
    }
}
