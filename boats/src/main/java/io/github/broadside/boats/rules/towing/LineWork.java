package io.github.broadside.boats.rules.towing;

import io.github.broadside.boats.BoatsRefusal;
import io.github.broadside.boats.VesselEvent;
import io.github.broadside.boats.rules.general.Order;
import io.github.broadside.boats.seamanship.BoatRefusal;
import io.github.broadside.boats.seamanship.End;
import io.github.broadside.boats.seamanship.Towing;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.boats.state.Craft.Lines;
import io.github.broadside.boats.state.Side;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Umpire;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** Fixing a boat's lines to the ship, which takes the turn of a hand on each. All her lines lead to one end. */
public record LineWork(BoatsPosition race, Craft craft, Option<End> chosen) implements Order {
    @Override
    public @Nullable Refusal check() {
        if (race.isOnALine(craft)) {
            return new BoatsRefusal.OnALine(craft.name());
        }
        Side side = race.side();
        Option<BoatRefusal> refusal = Towing.checkLines(craft.hull(), craft.freeHands(), side.hull(), side.freeHands());
        if (refusal.isDefined()) {
            return refusal.get();
        }
        return hasLines() && end() != side.lines() ? new BoatsRefusal.WrongEnd(craft.name(), side.lines()) : null;
    }

    @Override
    public BoatsPosition apply(Umpire umpire) {
        umpire.tell(new VesselEvent.LinesFixed(craft.name(), race.side().name(), end()));
        return race.with(craft.with(Lines.NEW).employing(1))
                .with(race.side().withLinesAt(end()).employing(1));
    }

    private boolean hasLines() {
        return race.onTheLines(race.seat()).nonEmpty();
    }

    private End end() {
        return chosen.getOrElse(
                () -> hasLines() ? race.side().lines() : End.nearest(race.side().hull(), craft.centre()));
    }
}
