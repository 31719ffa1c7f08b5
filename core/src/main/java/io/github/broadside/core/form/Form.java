package io.github.broadside.core.form;

import io.github.broadside.core.Hint;
import io.github.broadside.core.form.Part.Items.Times;
import io.github.broadside.core.picture.Mark;
import io.github.broadside.dice.Fraction;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * How one kind of action is said: its parts, in the order of its text. A dialogue asks for the same parts in the same
 * order, except that the piece that acts comes first.
 *
 * <pre>{@code
 * form.by(FIGURE, Shoot::figure).verb("shoots", "shoot").ignoring("at").then(TARGET, Shoot::target)
 * }</pre>
 *
 * @param <S> the game's states
 * @param <V> the actions of this kind, or the items of one that this part of a form describes
 */
public final class Form<S, V> {
    /** Where its slots' own candidates are worth trying. */
    private record Trial<S>(Predicate<? super S> states, BiPredicate<? super S, String> pieces, boolean pastAFault) {}

    private record Traits<S, V>(
            Predicate<? super V> isFor,
            Trial<S> trial,
            Function<S, Function<V, Option<Fraction>>> chance,
            BiFunction<S, Filled, Option<Hint.Allowance>> allowance,
            BiFunction<S, Filled, Seq<Mark>> guides) {}

    private final List<Part<S, V>> parts;
    private final List<Part<S, V>> asked;
    private final Traits<S, V> traits;

    private Form(List<Part<S, V>> parts, List<Part<S, V>> asked, Traits<S, V> traits) {
        this.parts = parts;
        this.asked = asked;
        this.traits = traits;
    }

    static <S, V> Form<S, V> blank() {
        return new Form<>(
                List.empty(),
                List.empty(),
                new Traits<>(
                        any -> true,
                        new Trial<>(any -> true, (state, piece) -> true, true),
                        state -> action -> Option.none(),
                        (state, in) -> Option.none(),
                        (state, in) -> Vector.empty()));
    }

    private Form<S, V> and(Part<S, V> part) {
        return new Form<>(parts.append(part), asked.append(part), traits);
    }

    /** The piece that acts. */
    public Form<S, V> by(Slot<S, String> slot, Function<? super V, String> piece) {
        var part = new Part.Blank<S, V, String>(slot, piece, Vector.empty());
        return new Form<>(parts.append(part), asked.prepend(part), traits);
    }

    /** The pieces that act, with a separator, which may be empty. The first is asked for first, and the others here. */
    public Form<S, V> byAll(
            Slot<S, String> first, Slot<S, String> others, Function<? super V, Seq<String>> pieces, String separator) {
        Form<S, V> led = by(first, action -> pieces.apply(action).headOption().getOrElse(""));
        Function<V, Seq<String>> rest = action -> pieces.apply(action).drop(1);
        return led.any(
                rest, "", item -> (separator.isEmpty() ? item : item.filler(separator)).then(others, name -> name));
    }

    /** The verb, and other spellings that are read. Each may be several words, in any case, with spaces or hyphens. */
    public Form<S, V> verb(String verb, String... synonyms) {
        return cue(Slot.capital(verb), verb, synonyms);
    }

    /** A verb that a dialogue does not ask for, since the question leaves no other: {@code square 12,8}. */
    public Form<S, V> impliedVerb(String verb, String... synonyms) {
        return new Form<>(verb(verb, synonyms).parts, asked, traits);
    }

    /** A word that is an answer, with its label. One must follow a list that is not last, or open a part that may be left out. */
    public Form<S, V> cue(String label, String word, String... synonyms) {
        Seq<String> spellings = Vector.of(synonyms).prepend(word);
        return and(new Part.Blank<S, V, String>(Slot.word(word, spellings, label), any -> word, spellings));
    }

    /** A word that the text must have, and that a dialogue does not ask for. */
    public Form<S, V> word(String word, String... synonyms) {
        return and(new Part.Word<>(Vector.of(synonyms).prepend(word), true, true));
    }

    /** A word, or a comma, that is written but need not be typed. */
    public Form<S, V> filler(String word, String... synonyms) {
        return and(new Part.Word<>(Vector.of(synonyms).prepend(word), true, false));
    }

    /** A word that may be typed but is not written. */
    public Form<S, V> ignoring(String word, String... synonyms) {
        return and(new Part.Word<>(Vector.of(synonyms).prepend(word), false, false));
    }

    /** A slot. */
    public <T> Form<S, V> then(Slot<S, T> slot, Function<? super V, ? extends T> value) {
        return and(new Part.Blank<>(slot, value, Vector.empty()));
    }

    /** A word that is said or not: see {@link Filled#said}. */
    public Form<S, V> flag(String label, String word, Predicate<? super V> isSaid) {
        return maybe(action -> Option.when(isSaid.test(action), word), flag -> flag.cue(label, word));
    }

    /** Parts that may be left out. Several of these inside a list make a choice for each item. */
    public <U> Form<S, V> maybe(Function<? super V, Option<U>> value, UnaryOperator<Form<S, U>> form) {
        return items(value, form, Times.AT_MOST_ONCE, "", Vector.empty());
    }

    /** A list that may be empty, with a separator, which may be too: a comma, or a word that need not be typed. */
    public <U> Form<S, V> any(
            Function<? super V, ? extends Seq<U>> items,
            String separator,
            UnaryOperator<Form<S, U>> item,
            String... until) {
        return items(items, item, Times.ANY, separator, Vector.of(until));
    }

    /** A list of at least one item. After its first, the text's list stops at any of the words {@code until}. */
    public <U> Form<S, V> some(
            Function<? super V, ? extends Seq<U>> items,
            String separator,
            UnaryOperator<Form<S, U>> item,
            String... until) {
        return items(items, item, Times.AT_LEAST_ONCE, separator, Vector.of(until));
    }

    /** A list that may be empty, of one slot's answers. */
    public <T> Form<S, V> any(
            Slot<S, T> slot, Function<? super V, ? extends Seq<T>> items, String separator, String... until) {
        return any(items, separator, item -> item.then(slot, same -> same), until);
    }

    /** A list of at least one of a slot's answers. */
    public <T> Form<S, V> some(
            Slot<S, T> slot, Function<? super V, ? extends Seq<T>> items, String separator, String... until) {
        return some(items, separator, item -> item.then(slot, same -> same), until);
    }

    private <U> Form<S, V> items(
            Function<? super V, ? extends Iterable<U>> items,
            UnaryOperator<Form<S, U>> item,
            Times times,
            String separator,
            Seq<String> until) {
        return and(new Part.Items<S, V, U>(items, item.apply(blank()).parts, times, separator, until));
    }

    /** This form for only some actions of its class, where others are said another way. */
    public Form<S, V> onlyFor(Predicate<? super V> actions) {
        return with(new Traits<>(actions, traits.trial, traits.chance, traits.allowance, traits.guides));
    }

    /** Its slots' own candidates and bounds are asked for only in such states, which saves trying them in vain. */
    public Form<S, V> when(Predicate<? super S> states) {
        return with(new Trial<>(states, traits.trial.pieces, traits.trial.pastAFault));
    }

    /** The same for the pieces that may act. */
    public Form<S, V> whenDoneBy(BiPredicate<? super S, String> pieces) {
        return with(new Trial<>(traits.trial.states, pieces, traits.trial.pastAFault));
    }

    /** This form as one that a dialogue offers only where the menu has it. */
    public Form<S, V> onlyFromTheMenu() {
        return when(never -> false);
    }

    /** This form as one whose action, once it is illegal, stays so whatever is added, so that nothing more is tried. */
    public Form<S, V> endingAtAFault() {
        return with(new Trial<>(traits.trial.states, traits.trial.pieces, false));
    }

    private Form<S, V> with(Trial<S> trial) {
        return with(new Traits<>(traits.isFor, trial, traits.chance, traits.allowance, traits.guides));
    }

    /** This form with the exact chance that a legal action succeeds, where that is cheap to work out. */
    public Form<S, V> chance(BiFunction<S, V, Option<Fraction>> ofSuccess) {
        return chances(state -> action -> ofSuccess.apply(state, action));
    }

    /** The same, where one piece of work on a state, such as a search, serves all the answers to a question. */
    public Form<S, V> chances(Function<S, Function<V, Option<Fraction>>> ofSuccess) {
        return with(new Traits<>(traits.isFor, traits.trial, ofSuccess, traits.allowance, traits.guides));
    }

    /** This form with the allowance for its hint, given the piece. Otherwise that is the bounds of a free first slot. */
    public Form<S, V> upTo(BiFunction<S, Filled, Double> amount, String unit) {
        return with(new Traits<>(
                traits.isFor,
                traits.trial,
                traits.chance,
                (state, in) -> Option.some(new Hint.Allowance(amount.apply(state, in), unit)),
                traits.guides));
    }

    /** This form with what to draw once its verb is said, from the answers so far: a range, an arc, a template, a route. */
    public Form<S, V> showing(BiFunction<S, Filled, Seq<Mark>> guides) {
        return with(new Traits<>(traits.isFor, traits.trial, traits.chance, traits.allowance, guides));
    }

    private Form<S, V> with(Traits<S, V> other) {
        return new Form<>(parts, asked, other);
    }

    List<Part<S, V>> parts() {
        return parts;
    }

    List<Part<S, V>> asked() {
        return asked;
    }

    boolean isFor(V action) {
        return traits.isFor.test(action);
    }

    boolean isInPlay(S state) {
        return traits.trial.states.test(state);
    }

    boolean isInPlay(S state, String piece) {
        return traits.trial.pieces.test(state, piece);
    }

    boolean endsAtAFault() {
        return !traits.trial.pastAFault;
    }

    Function<V, Option<Fraction>> chancesIn(S state) {
        return traits.chance.apply(state);
    }

    boolean asksItsVerb() {
        return asked.size() == parts.size();
    }

    Option<Hint.Allowance> allowance(S state, Filled in) {
        return traits.allowance.apply(state, in);
    }

    Seq<Mark> guides(S state, Filled in) {
        return traits.guides.apply(state, in);
    }
}
