package io.github.broadside.bloodbowl.rules;

import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlAction.RunAlong;
import io.github.broadside.bloodbowl.Route;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Task.RunOn;
import io.github.broadside.bloodbowl.state.Trial.TryStandUp;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Fraction;
import io.github.broadside.dice.Resolver;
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

    @Override
    public Fraction chance() {
        return way.chances().isExact()
                ? Fraction.of(way.chances().total(), Chances.ONE)
                : Resolver.of(this::arrives).odds().of(true);
    }

    /** Where opponents can move in answer, the whole route is played out. */
    private boolean arrives(Dice dice) {
        Play before = Play.looking(rehearsal.start());
        Pirate runner = before.actor();
        Play after = rehearsal.play(
                dice,
                now -> now.acting().isTripped() || (now.turnHasEnded() && !before.turnHasEnded()),
                runner.isDown() ? new TryStandUp(runner.name()) : null,
                new RunOn(squares()));
        return after != null
                && destination().equals(after.actor().place())
                && (!way.carrying() || after.hasBall(runner));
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
