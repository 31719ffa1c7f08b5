package io.github.broadside.bloodbowl.rules;

import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlAction.RunAlong;
import io.github.broadside.bloodbowl.Route;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.dice.Fraction;
import io.vavr.collection.List;
import org.jspecify.annotations.Nullable;

/** A route that the search found. */
final class Trail implements Route {
    private final RouteSearch.Way way;
    private final Rehearsal rehearsal;

    Trail(RouteSearch.Way way, Rehearsal rehearsal) {
        this.way = way;
        this.rehearsal = rehearsal;
    }

    @Override
    public Square destination() {
        return way.square();
    }

    @Override
    public List<Square> squares() {
        List<Square> squares = List.empty();
        for (RouteSearch.Way step = way; step.previous() != null; step = step.previous()) {
            squares = squares.prepend(step.square());
        }
        return squares;
    }

    @Override
    public double safety() {
        return (double) way.chances().total() / (double) Chances.ONE;
    }

    /** Where opponents can move in answer, the whole route is played out. */
    @Override
    public Fraction chance() {
        return way.chances().isExact()
                ? Fraction.of(way.chances().total(), Chances.ONE)
                : rehearsal.chanceAlong(squares(), way.carrying());
    }

    @Override
    public BloodBowlAction action() {
        return new RunAlong(squares());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Trail that && squares().equals(that.squares()) && rehearsal.equals(that.rehearsal);
    }

    @Override
    public int hashCode() {
        return squares().hashCode();
    }

    @Override
    public String toString() {
        return squares().mkString(" ") + " (" + chance() + ")";
    }
}
