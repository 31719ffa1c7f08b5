package io.github.broadside.fleet.display;

import io.github.broadside.core.form.Viewpoint;
import io.github.broadside.core.learn.Observation;
import io.github.broadside.core.learn.Sheet;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.fleet.Condition;
import io.github.broadside.fleet.FleetRules;
import io.github.broadside.fleet.Phase;
import io.github.broadside.fleet.forms.FleetViewpoint;
import io.github.broadside.fleet.state.Allowance;
import io.github.broadside.fleet.state.FleetPosition;
import io.github.broadside.fleet.state.Turn;
import io.github.broadside.fleet.state.Vessel;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** The battle as a learner sees it. */
public final class FleetObservation {
    /** A ship, with the enemy afloat that is nearest to her. */
    private record Row(Vessel ship, Option<Vessel> foe) {
        /** Ships are steered from their own decks, so this is the way that a helmsman needs. */
        double toFoe(double degreesToPort) {
            Angle bow = ship.hull().heading().turned(degreesToPort);
            return foe.map(Vessel::centre)
                    .map(at -> ((at.x() - ship.centre().x()) * bow.dx()
                                    + (at.y() - ship.centre().y()) * bow.dy())
                            / at.distanceTo(ship.centre()))
                    .getOrElse(0.0);
        }
    }

    private FleetObservation() {}

    public static Observation of(FleetPosition battle, int seat) {
        int side = battle.squadrons().get(seat).side();
        FleetRules rules = battle.rules();
        Viewpoint viewpoint = FleetViewpoint.of(battle, seat);
        Sheet sheet = Sheet.of(battle.table(), viewpoint);
        sheet.one("globals", battle.turn())
                .flag("own turn", any -> battle.asked().seat() == seat)
                .flag("has the initiative", turn -> turn.initiative() == side)
                .oneOf("phase", Phase.values(), Turn::phase)
                .share("round", rules.roundCap(), Turn::number)
                .amount("own masts", 10, any -> battle.masts(side))
                .amount("enemy masts", 10, any -> battle.masts(1 - side));
        sheet.<Row>rows("ships", battle.vessels().size(), row -> afloat(battle, viewpoint.pieceIn(row)))
                .flag("own", row -> row.ship.side() == side)
                .flag(
                        "under own orders",
                        row -> battle.squadrons().get(row.ship.squadron()).seat() == seat)
                .place("at", row -> row.ship.centre())
                .heading("heading", row -> row.ship.hull().heading())
                .share("masts", Condition.MOST_MASTS, row -> row.ship.masts())
                .share("starting masts", Condition.MOST_MASTS, row -> row.ship.startingMasts())
                .share(
                        "hits due",
                        Condition.SUNK.ordinal(),
                        row -> row.ship.conditionDue().compareTo(row.ship.condition()))
                .flag("commands", row -> Allowance.commands(row.ship, rules))
                .amount("move", Allowance.FULL_MOVE, row -> Allowance.inches(row.ship, rules))
                .amount("turns", 3, row -> Allowance.turns(row.ship, rules))
                .amount("dice", 3, row -> Allowance.dice(row.ship, rules))
                .flag("yet to act", row -> battle.turn().isWaiting(row.ship.id()))
                .way(
                        "nearest enemy",
                        Allowance.FULL_MOVE,
                        row -> row.ship.centre(),
                        row -> row.foe.map(Vessel::centre).getOrNull())
                .share("nearest enemy ahead", 1, row -> row.toFoe(0))
                .share("nearest enemy to port", 1, row -> row.toFoe(90));
        sheet.<Shape>ground("islands", battle.islands(), island -> island);
        return sheet.observation();
    }

    private static @Nullable Row afloat(FleetPosition battle, int id) {
        Vessel ship = battle.vessels().get(id);
        Vessel foe = null;
        for (int other = 0; other < battle.vessels().size(); other++) {
            Vessel next = battle.vessels().get(other);
            if (next.side() != ship.side() && next.isAfloat() && (foe == null || isNearer(next, foe, ship.centre()))) {
                foe = next;
            }
        }
        return ship.isAfloat() ? new Row(ship, Option.of(foe)) : null;
    }

    private static boolean isNearer(Vessel one, Vessel other, Point to) {
        return one.centre().squaredDistanceTo(to) < other.centre().squaredDistanceTo(to);
    }
}
