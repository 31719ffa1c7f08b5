package io.github.broadside.boats.orders;

import io.github.broadside.boats.BoatsState.Status;
import io.github.broadside.boats.CrewEvent;
import io.github.broadside.boats.VesselEvent;
import io.github.broadside.boats.race.Craft;
import io.github.broadside.boats.race.Craft.Motion;
import io.github.broadside.boats.race.Figure;
import io.github.broadside.boats.race.Race;
import io.github.broadside.boats.seamanship.Conditions;
import io.github.broadside.boats.seamanship.Conditions.Current;
import io.github.broadside.boats.seamanship.Shore;
import io.github.broadside.boats.seamanship.Swimming;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.table.Tolerance;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** The end of a side's turn: its idle boats drift, its swimmers may drown, and play passes on. */
record EndOfTurn(Race race) implements Order {
    @Override
    public @Nullable Refusal refusal() {
        return null;
    }

    @Override
    public Race carryOut(Umpire umpire) {
        Race after = race.with(race.side().rested());
        for (Craft craft : race.boats()) {
            if (craft.seat() == race.seat()) {
                after = after.with((drifts(craft) ? drift(after, craft, umpire) : craft).rested());
            }
        }
        for (Figure figure : race.outside()) {
            if (figure.seat() == race.seat()) {
                after = drowns(figure, umpire)
                        ? after.without(figure)
                        : after.with(figure.withMa(Figure.fullMa(race.rules(), figure.swimming(), figure.laden())));
            }
        }
        return Rounds.next(after, umpire);
    }

    private boolean drifts(Craft craft) {
        boolean onTheWater = craft.status() == Status.AFLOAT || craft.status() == Status.CAPSIZED;
        Motion motion = craft.work().motion();
        boolean idle = motion == Motion.FREE || motion == Motion.ADRIFT;
        return onTheWater
                && idle
                && !craft.isTied()
                && !race.waters().anyLand(land -> Shore.standsOff(craft.boat(), craft.hull(), land));
    }

    private static Craft drift(Race race, Craft craft, Umpire umpire) {
        Option<Angle> way = race.conditions().drift();
        Hull from = craft.hull();
        double distance = way.isEmpty() ? 0 : Passage.room(race, craft, from, way.get(), Conditions.DRIFT);
        if (Tolerance.atMost(distance, 0)) {
            return craft;
        }
        Hull to = from.at(from.centre().moved(way.get(), distance));
        boolean onCurrent = race.conditions().current() != Current.NONE;
        umpire.tell(new VesselEvent.Drifted(craft.name(), from.centre(), to.centre(), onCurrent));
        Status status = craft.isUpright() ? race.waters().statusAt(to) : craft.status();
        if (status == Status.BEACHED) {
            umpire.tell(new VesselEvent.Beached(craft.name(), to.centre()));
        }
        return craft.at(to, status).with(Motion.ADRIFT);
    }

    private boolean drowns(Figure figure, Umpire umpire) {
        if (!figure.swimming()) {
            return false;
        }
        Swimming swim = Swimming.turn().drowningOn(race.rules().drownOn()).by(figure.seat(), figure.name());
        boolean drowned = swim.roll(umpire) == Swimming.Outcome.DROWNED;
        if (drowned) {
            umpire.tell(new CrewEvent.Drowned(figure.name(), figure.at()));
        }
        return drowned;
    }
}
