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

/** Fixing a boat's lines to the ship, which takes the turn of a hand on each, or casting them off, which is free. */
public record LineWork(BoatsPosition race, Craft craft, boolean fix) implements Order {
    @Override
    public @Nullable Refusal check() {
        if (fix == craft.isTied()) {
            return new BoatsRefusal.NothingToDo(craft.name() + (fix ? " has lines fixed already" : " has no lines"));
        }
        if (!fix) {
            return null;
        }
        Side side = race.side();
        Option<BoatRefusal> refusal = Towing.checkLines(craft.hull(), craft.freeHands(), side.hull(), side.freeHands());
        if (refusal.isDefined()) {
            return refusal.get();
        }
        if (end() != side.lines() && race.boatsOf(race.seat()).exists(Craft::isTied)) {
            return new BoatsRefusal.WrongEnd(craft.name(), side.lines());
        }
        return null;
    }

    @Override
    public BoatsPosition apply(Umpire umpire) {
        if (!fix) {
            umpire.tell(new VesselEvent.LinesCastOff(craft.name()));
            return race.with(craft.with(Lines.NONE));
        }
        umpire.tell(new VesselEvent.LinesFixed(craft.name(), race.side().name(), end()));
        return race.with(craft.with(Lines.NEW).employing(1))
                .with(race.side().withLinesAt(end()).employing(1));
    }

    private End end() {
        return End.nearest(race.side().hull(), craft.centre());
    }
}
