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

    /** Slots that share a reader can take each other's answers without reading them. */
    private static final Function<Words, String> NAME = Slot::name;

    private enum Sort {
        WORD,
        CHOICE,
        PIECE,
        OTHER
    }

    /** What makes it the slot that it is. With no indices, its words are numbered with the verbs. */
    private record Nature<S, T>(
            Sort sort,
            Function<Words, T> read,
            Function<? super T, String> write,
            Vocabulary<T> words,
            Option<Indices<? super S, ? super T>> indices) {}

    /** The key of a piece, which is never that of a word. */
    private record Named(Object name) {}

    private record Stock<S, T>(BiFunction<S, Filled, ? extends Iterable<? extends T>> candidates, boolean sure) {}

    private record Face<S, T>(
            Function<Filled, String> question,
            String pattern,
            BiFunction<S, T, String> label,
            Function<T, Option<Point>> at) {}

    private final Nature<S, T> nature;
    private final Face<S, T> face;
    private final Stock<S, T> stock;
    private final BiFunction<S, Filled, Option<Free>> free;

    private Slot(Nature<S, T> nature, Face<S, T> face, Stock<S, T> stock, BiFunction<S, Filled, Option<Free>> free) {
        this.nature = nature;
        this.face = face;
        this.stock = stock;
        this.free = free;
    }

    private static <S, T> Slot<S, T> plain(String question, Nature<S, T> nature) {
        BiFunction<S, T, String> label =
                (state, answer) -> nature.sort == Sort.PIECE ? answer.toString() : nature.write.apply(answer);
        return new Slot<>(
                nature,
                new Face<>(in -> question, nature.sort == Sort.PIECE ? "NAME" : "N", label, answer -> Option.none()),
                new Stock<>((state, in) -> nature.words.all(), false),
                (state, in) -> Option.none());
    }

    /** Any kind of answer. The reader throws an {@link IllegalArgumentException} at words that it cannot read. */
    public static <S, T> Slot<S, T> of(
            String question,
            Function<Words, T> read,
            Function<? super T, String> write,
            Indices<? super S, ? super T> indices) {
        return plain(question, new Nature<>(Sort.OTHER, read, write, Vocabulary.none(), Option.some(indices)));
    }

    /** A piece's name, which is written in quotes if it needs them or is one of these keywords. */
    public static <S> Slot<S, String> piece(String question, Indices<S, String> indices, String... keywords) {
        return piece(question, NAME, indices, keywords);
    }

    /** The same, with a reader of the game's own. */
    public static <S> Slot<S, String> piece(
            String question, Function<Words, String> read, Indices<S, String> indices, String... keywords) {
        return plain(
                question,
                new Nature<>(
                        Sort.PIECE,
                        read,
                        name -> Words.quote(name, keywords),
                        Vocabulary.none(),
                        Option.some(indices)));
    }

    /** A place on a free table, as {@code x,y}. It is numbered by its bearing, of 24, and the sixth of its reach that it takes. */
    public static <S> Slot<S, Point> place(String question, Unit bare) {
        Function<Point, String> write = place -> Numbers.exact(place.x()) + "," + Numbers.exact(place.y());
        return Slot.<S, Point>of(question, words -> words.point(bare), write, Indices.PLACES)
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
                Indices.<S, Integer>of(state -> most.applyAsInt(state) + 1, (state, count) -> count)
                        .named("number"));
    }

    /** One of an enum's constants, by its name, which may be typed as several words. Every one is tried. */
    public static <S, E extends Enum<E>> Slot<S, E> oneOf(String question, Class<E> type) {
        return oneOf(question, Vector.of(type.getEnumConstants()), choice -> Vector.of(Kinds.of(choice)));
    }

    /** One of some choices, each with the spelling that is written and any others that are read. Every one is tried. */
    public static <S, T> Slot<S, T> oneOf(String question, Seq<T> choices, Function<? super T, Seq<String>> spellings) {
        var vocabulary = new Vocabulary<T>(choices, spellings);
        Function<T, String> write = vocabulary::text;
        Function<Words, T> read = words -> vocabulary
                .read(words)
                .getOrElseThrow(
                        () -> words.expected("one of " + choices.map(write).mkString(", ")));
        return Slot.<S, T>plain(question, new Nature<>(Sort.CHOICE, read, write, vocabulary, Option.none()))
                .labelled((state, choice) -> capital(write.apply(choice)))
                .shownAs(
                        choices.size() > MOST_CHOICES_SHOWN
                                ? "CHOICE"
                                : choices.map(write).mkString("|"));
    }

    /** A verb or a cue. */
    static <S> Slot<S, String> word(String word, Seq<String> spellings, String label) {
        var vocabulary = new Vocabulary<String>(Vector.of(word), same -> spellings);
        Function<Words, String> read =
                words -> vocabulary.read(words).getOrElseThrow(() -> words.expected('"' + word + '"'));
        return Slot.<S, String>plain("", new Nature<>(Sort.WORD, read, same -> word, vocabulary, Option.none()))
                .labelled((state, same) -> label);
    }

    private static String name(Words words) {
        return words.name("a name, in quotes if it has spaces");
    }

    static String capital(String word) {
        return word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1).replace('-', ' ');
    }

    /** A slot like this, but not the same, whose answers have these indices: for choices that turn with the table. */
    public Slot<S, T> numberedBy(Indices<? super S, ? super T> indices) {
        var numbered = new Nature<S, T>(nature.sort, nature.read, nature.write, nature.words, Option.some(indices));
        return new Slot<>(numbered, face, stock, free);
    }

    /** This slot with another question. */
    public Slot<S, T> asking(String question) {
        return asking(in -> question);
    }

    /** This slot with a question that depends on the answers before it. */
    public Slot<S, T> asking(Function<Filled, String> question) {
        return new Slot<>(nature, new Face<>(question, face.pattern, face.label, face.at), stock, free);
    }

    /** This slot as an error message shows it, such as {@code HEADING}. */
    public Slot<S, T> shownAs(String pattern) {
        return new Slot<>(nature, new Face<>(face.question, pattern, face.label, face.at), stock, free);
    }

    /** This slot with its answers put into words for a person. */
    public Slot<S, T> labelled(BiFunction<S, T, String> label) {
        return new Slot<>(nature, new Face<>(face.question, face.pattern, label, face.at), stock, free);
    }

    /** This slot with each answer at a place in the picture. */
    public Slot<S, T> at(Function<? super T, Point> place) {
        return new Slot<>(
                nature,
                new Face<>(face.question, face.pattern, face.label, answer -> Option.some(place.apply(answer))),
                stock,
                free);
    }

    /**
     * This slot with candidates besides the menu's, which are taken only as far as they are needed. Each is offered if
     * later slots' candidates make it a legal action.
     */
    public Slot<S, T> trying(BiFunction<S, Filled, ? extends Iterable<? extends T>> candidates) {
        return new Slot<>(nature, face, new Stock<>(candidates, false), free);
    }

    /** The same for candidates that surely lead to a legal action, where finding one by trial would take too long. */
    public Slot<S, T> offering(BiFunction<S, Filled, ? extends Iterable<? extends T>> candidates) {
        return new Slot<>(nature, face, new Stock<>(candidates, true), free);
    }

    /** This slot taking any place or number within bounds, where there are any. */
    public Slot<S, T> free(BiFunction<S, Filled, Option<Free>> bounds) {
        return new Slot<>(nature, face, stock, bounds);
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

    /** A whole text as an answer, unless it is none. */
    Option<T> reading(String text) {
        try {
            Words words = Words.of(text);
            return (isSpelt() ? nature.words.read(words) : Option.some(read(words))).filter(any -> words.atEnd());
        } catch (IllegalArgumentException e) {
            return Option.none();
        }
    }

    /** An answer to another slot as this one would read its text, which seldom needs writing. */
    Option<T> likeThis(Filled.Entry<?> offered) {
        Nature<?, ?> other = offered.slot().nature;
        if (other.read.equals(nature.read)) {
            return Option.some(own(offered.value()));
        }
        if (isSpelt()) {
            return offered.slot().isSpelt() ? nature.words.withKey(offered.key()) : Option.none();
        }
        return other.sort == nature.sort ? reading(offered.text()) : Option.none();
    }

    private boolean isSpelt() {
        return nature.sort == Sort.WORD || nature.sort == Sort.CHOICE;
    }

    Object keyOf(T answer) {
        if (isSpelt()) {
            return nature.words.keyOf(answer);
        }
        return isPiece() ? new Named(answer) : answer;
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
        return Vector.ofAll(nature.words.all()).map(nature.write);
    }

    Option<Indices<? super S, ? super T>> indices() {
        return nature.indices;
    }

    Iterable<? extends T> candidates(S state, Filled in) {
        return stock.candidates.apply(state, in);
    }

    boolean isSure() {
        return stock.sure;
    }

    Option<Free> bounds(S state, Filled in) {
        return free.apply(state, in);
    }
}
