package io.github.broadside.core.form;

import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.table.Numbers;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Unit;
import io.github.broadside.core.text.Phrases;
import io.github.broadside.core.text.Words;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * One blank of a {@link Form}, and so one question of a dialogue: how its answer is read, written and numbered.
 *
 * <p>The answers on offer are those of the game's menu. A slot can add {@linkplain #trying candidates of its own}, and can
 * be {@linkplain #free free}. Slots that were derived from one another count as the same in {@link Filled}.
 *
 * @param <S> the game's states
 * @param <T> its answers
 */
public final class Slot<S, T> {
    private static final int MOST_CHOICES_SHOWN = 5;

    private enum Sort {
        WORD,
        PIECE,
        OTHER
    }

    /** What makes it the slot that it is. Its words are numbered with the verbs, and other answers by its indices. */
    private record Nature<S, T>(
            Sort sort,
            Function<Words, T> read,
            Function<? super T, String> write,
            Seq<T> words,
            @Nullable Indices<S, ? super T> indices) {}

    private record Offer<S, T>(BiFunction<S, Filled, ? extends Iterable<? extends T>> candidates, boolean sure) {}

    private record Face<S, T>(
            Function<Filled, String> question,
            String pattern,
            BiFunction<S, T, String> label,
            Function<T, Option<Point>> at) {}

    private final Nature<S, T> nature;
    private final Face<S, T> face;
    private final Offer<S, T> offer;
    private final BiFunction<S, Filled, Option<Free>> free;

    private Slot(Nature<S, T> nature, Face<S, T> face, Offer<S, T> offer, BiFunction<S, Filled, Option<Free>> free) {
        this.nature = nature;
        this.face = face;
        this.offer = offer;
        this.free = free;
    }

    private static <S, T> Slot<S, T> plain(String question, Nature<S, T> nature) {
        BiFunction<S, T, String> label =
                (state, answer) -> nature.sort == Sort.PIECE ? answer.toString() : nature.write.apply(answer);
        return new Slot<>(
                nature,
                new Face<>(in -> question, nature.sort == Sort.PIECE ? "NAME" : "N", label, answer -> Option.none()),
                new Offer<>((state, in) -> nature.words, false),
                (state, in) -> Option.none());
    }

    /** Any kind of answer. The reader throws an {@link IllegalArgumentException} at words that it cannot read. */
    public static <S, T> Slot<S, T> of(
            String question,
            Function<Words, T> read,
            Function<? super T, String> write,
            Indices<S, ? super T> indices) {
        return plain(question, new Nature<>(Sort.OTHER, read, write, Vector.empty(), indices));
    }

    /** A piece's name, which is written in quotes if it needs them or is one of these keywords. */
    public static <S> Slot<S, String> piece(String question, Indices<S, String> indices, String... keywords) {
        return piece(question, words -> words.name("a name, in quotes if it has spaces"), indices, keywords);
    }

    /** The same, with a reader of the game's own. */
    public static <S> Slot<S, String> piece(
            String question, Function<Words, String> read, Indices<S, String> indices, String... keywords) {
        return plain(
                question, new Nature<>(Sort.PIECE, read, name -> Words.quote(name, keywords), Vector.empty(), indices));
    }

    /** A place on a free table, as {@code x,y}. It is numbered by its {@linkplain Indices#bearings bearing}. */
    public static <S> Slot<S, Point> place(String question, Unit bare) {
        Function<Point, String> write = place -> Numbers.exact(place.x()) + "," + Numbers.exact(place.y());
        return Slot.<S, Point>of(question, words -> words.point(bare), write, Indices.bearings())
                .labelled((state, place) -> Phrases.place(place))
                .at(place -> place)
                .shownAs("X,Y");
    }

    /** A whole number, each from 0 to the most having an index of its own. */
    public static <S> Slot<S, Integer> count(String question, ToIntFunction<? super S> most) {
        return of(
                question,
                words -> words.integer("a whole number"),
                String::valueOf,
                Indices.<S, Integer>of(state -> most.applyAsInt(state) + 1, (state, count) -> count));
    }

    /** One of an enum's constants, by its name, which may be typed as several words. Every one is tried. */
    public static <S, E extends Enum<E>> Slot<S, E> oneOf(String question, Class<E> type) {
        return oneOf(question, Vector.of(type.getEnumConstants()), choice -> Vector.of(Kinds.of(choice)));
    }

    /** One of some choices, each with the spelling that is written and any others that are read. Every one is tried. */
    public static <S, T> Slot<S, T> oneOf(String question, Seq<T> choices, Function<? super T, Seq<String>> spellings) {
        Function<T, String> write = choice -> spellings.apply(choice).head();
        Function<Words, T> read = words -> {
            T choice = choices.maxBy(each -> words.wordsSpelling(spellings.apply(each)))
                    .get();
            if (!words.acceptPhrase(spellings.apply(choice))) {
                throw words.expected("one of " + choices.map(write).mkString(", "));
            }
            return choice;
        };
        return Slot.<S, T>plain(question, new Nature<>(Sort.OTHER, read, write, choices, null))
                .labelled((state, choice) -> capital(write.apply(choice)))
                .shownAs(
                        choices.size() > MOST_CHOICES_SHOWN
                                ? "CHOICE"
                                : choices.map(write).mkString("|"));
    }

    /** A verb or a cue. */
    static <S> Slot<S, String> word(String word, Seq<String> spellings, String label) {
        Function<Words, String> read = words -> {
            if (!words.acceptPhrase(spellings)) {
                throw words.expected('"' + word + '"');
            }
            return word;
        };
        return Slot.<S, String>plain("", new Nature<>(Sort.WORD, read, same -> word, Vector.of(word), null))
                .labelled((state, same) -> label);
    }

    static String capital(String word) {
        return word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1).replace('-', ' ');
    }

    /** This slot with another question. */
    public Slot<S, T> asking(String question) {
        return asking(in -> question);
    }

    /** This slot with a question that depends on the answers before it. */
    public Slot<S, T> asking(Function<Filled, String> question) {
        return new Slot<>(nature, new Face<>(question, face.pattern, face.label, face.at), offer, free);
    }

    /** This slot as an error message shows it, such as {@code HEADING}. */
    public Slot<S, T> shownAs(String pattern) {
        return new Slot<>(nature, new Face<>(face.question, pattern, face.label, face.at), offer, free);
    }

    /** This slot with its answers put into words for a person. */
    public Slot<S, T> labelled(BiFunction<S, T, String> label) {
        return new Slot<>(nature, new Face<>(face.question, face.pattern, label, face.at), offer, free);
    }

    /** This slot with each answer at a place in the picture. */
    public Slot<S, T> at(Function<? super T, Point> place) {
        return new Slot<>(
                nature,
                new Face<>(face.question, face.pattern, face.label, answer -> Option.some(place.apply(answer))),
                offer,
                free);
    }

    /** This slot with candidates besides the menu's. Each is offered if later slots' candidates make it a legal action. */
    public Slot<S, T> trying(BiFunction<S, Filled, ? extends Iterable<? extends T>> candidates) {
        return new Slot<>(nature, face, new Offer<>(candidates, false), free);
    }

    /** The same for candidates that surely lead to a legal action, where finding one by trial would take too long. */
    public Slot<S, T> offering(BiFunction<S, Filled, ? extends Iterable<? extends T>> candidates) {
        return new Slot<>(nature, face, new Offer<>(candidates, true), free);
    }

    /** This slot taking any place or number within bounds, where there are any. */
    public Slot<S, T> free(BiFunction<S, Filled, Option<Free>> bounds) {
        return new Slot<>(nature, face, offer, bounds);
    }

    String question(Filled in) {
        return face.question.apply(in);
    }

    String pattern() {
        return face.pattern;
    }

    boolean isWord() {
        return nature.sort == Sort.WORD;
    }

    boolean isPiece() {
        return nature.sort == Sort.PIECE;
    }

    @SuppressWarnings("ReferenceEquality") // Two slots that were made alike are still two.
    boolean isSame(Slot<?, ?> other) {
        return nature == other.nature;
    }

    @SuppressWarnings("unchecked") // The value came from this slot, or from one derived from it.
    T own(Object value) {
        return (T) value;
    }

    T read(Words words) {
        return nature.read.apply(words);
    }

    String text(T answer) {
        return nature.write.apply(answer);
    }

    String label(S state, T answer) {
        return face.label.apply(state, answer);
    }

    Option<Point> placeOf(T answer) {
        return face.at.apply(answer);
    }

    Seq<String> words() {
        return nature.words.map(nature.write);
    }

    Option<Indices<S, ? super T>> indices() {
        return Option.of(nature.indices);
    }

    Iterable<? extends T> candidates(S state, Filled in) {
        return offer.candidates.apply(state, in);
    }

    boolean isSure() {
        return offer.sure;
    }

    Option<Free> bounds(S state, Filled in) {
        return free.apply(state, in);
    }
}
