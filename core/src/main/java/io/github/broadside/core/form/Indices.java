package io.github.broadside.core.form;

import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntBiFunction;
import java.util.function.ToIntFunction;

/**
 * A run of the action space, which numbers the answers of one or more slots. Its size is the same in every state of a
 * scenario. If two answers to one question fall on the same number, the later takes the next that is free.
 *
 * @param <S> the game's states
 * @param <T> the answers
 */
public final class Indices<S, T> {
    private static final int POINTS = 24;
    private static final int RINGS = 6;

    /** A place by its bearing, of 24, and the sixth of its {@link Free} reach that it takes. */
    static final Indices<Object, Point> PLACES = new Indices<>(
            "place",
            any -> POINTS * RINGS,
            (state, bounds, place) -> bounds.get().getOrNull() instanceof Free.Place reach ? bearing(reach, place) : 0,
            (viewpoint, number) -> viewpoint.point(number / RINGS, POINTS) * RINGS + number % RINGS);

    private interface Numberer<S, T> {
        int of(S state, Supplier<Option<Free>> bounds, T answer);
    }

    private final String name;
    private final ToIntFunction<? super S> size;
    private final Numberer<S, T> number;
    private final ToIntBiFunction<Viewpoint, Integer> turning;

    private Indices(
            String name,
            ToIntFunction<? super S> size,
            Numberer<S, T> number,
            ToIntBiFunction<Viewpoint, Integer> turning) {
        this.name = name;
        this.size = size;
        this.number = number;
        this.turning = turning;
    }

    /** So many numbers, of which a function gives an answer's. */
    public static <S, T> Indices<S, T> of(ToIntFunction<? super S> size, ToIntBiFunction<? super S, ? super T> number) {
        return new Indices<>(
                "choice", size, (state, bounds, answer) -> number.applyAsInt(state, answer), (viewpoint, same) -> same);
    }

    /** The same for the pieces, which a learner is given in the order of its {@link Viewpoint}. */
    public static <S> Indices<S, String> pieces(ToIntFunction<? super S> size, ToIntBiFunction<? super S, String> id) {
        return Indices.<S, String>of(size, id).named("piece").turnedBy(Viewpoint::rowOf);
    }

    /** Places in a list that stays the same throughout a game, such as the names of its cards. */
    public static <S, T> Indices<S, T> listed(Function<? super S, ? extends Seq<? extends T>> all) {
        return of(
                state -> all.apply(state).size(),
                (state, answer) -> Seq.<T>narrow(all.apply(state)).indexOf(answer));
    }

    /** A direction by the nearest of an even number of points, counted to the left from east. */
    public static <S, T> Indices<S, T> headings(int points, Function<? super T, Angle> heading) {
        return Indices.<S, T>of(any -> points, (state, answer) -> point(heading.apply(answer), points))
                .named("heading")
                .turnedBy((viewpoint, point) -> viewpoint.point(point, points));
    }

    /** For a slot with {@link Free} bounds: an amount by the share of them that it takes, in so many steps. */
    public static <S, T> Indices<S, T> shares(int steps, ToDoubleFunction<? super T> amount) {
        return new Indices<>(
                "share",
                any -> steps,
                (state, bounds, answer) -> bounds.get().getOrNull() instanceof Free.Amount range
                        ? step((amount.applyAsDouble(answer) - range.min()) / (range.max() - range.min()), steps)
                        : 0,
                (viewpoint, same) -> same);
    }

    /** These with a word for what they number, by which a learner's author knows them. */
    public Indices<S, T> named(String word) {
        return new Indices<>(word, size, number, turning);
    }

    /** These with the number that each has from a seat's side of the table. No two may get the same. */
    public Indices<S, T> turnedBy(ToIntBiFunction<Viewpoint, Integer> other) {
        return new Indices<>(name, size, number, other);
    }

    private static int bearing(Free.Place reach, Point place) {
        return place.equals(reach.from())
                ? 0
                : point(reach.from().directionTo(place), POINTS) * RINGS
                        + step(reach.from().distanceTo(place) / reach.within(), RINGS);
    }

    private static int point(Angle direction, int points) {
        return Math.floorMod(Math.round(direction.degrees() * points / 360), points);
    }

    private static int step(double share, int steps) {
        return Math.max(0, Math.min(steps - 1, (int) Math.ceil(share * steps) - 1));
    }

    String name() {
        return name;
    }

    int size(S state) {
        return size.applyAsInt(state);
    }

    int numberOf(S state, Supplier<Option<Free>> bounds, T answer) {
        return number.of(state, bounds, answer);
    }

    int seenFrom(Viewpoint viewpoint, int absolute) {
        return turning.applyAsInt(viewpoint, absolute);
    }
}
