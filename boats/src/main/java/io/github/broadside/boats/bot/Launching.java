package io.github.broadside.boats.bot;

import static io.github.broadside.boats.rules.BoatsReferee.ifAllowed;

import io.github.broadside.boats.BoatsAction;
import io.github.broadside.boats.BoatsParts;
import io.github.broadside.boats.forms.Places;
import io.github.broadside.boats.seamanship.Davits;
import io.github.broadside.boats.seamanship.Ship;
import io.github.broadside.boats.seamanship.Ship.Way;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Shape.Hull;
import org.jspecify.annotations.Nullable;

/** Puts a stowed boat in the water, as far toward where it is going as the davits reach. */
record Launching(BoatsPosition race, Craft craft) {
    private static final double[] SHEERS = {0, 15, -15, 35, -35, 60, -60, 90, -90, 135, -135, 180};
    private static final double MOST_RISK = 0.3;
    /** Just inside what counts as alongside, with room for rounding. */
    private static final double OUTREACH = Ship.ALONGSIDE - 0.02;

    /** Launches it on the line that runs through a mark on a heading, or as near that as there is room. */
    @Nullable
    BoatsAction toward(Point mark, Angle heading, int figures, boolean atOnce) {
        Hull ship = race.side().hull();
        double toPort = Bearings.toPort(ship.centre(), heading, mark);
        for (double sheer : SHEERS) {
            Angle out = heading.turned(sheer);
            Hull boat = craft.boat().hull(mark, sheer == 0 ? heading : out);
            double offing = ship.length() + boat.length();
            double lane = sheer == 0 ? Math.max(-ship.beam() / 2, Math.min(ship.beam() / 2, toPort)) : 0;
            Hull fendered = Shape.hull(
                    Bearings.offset(ship.centre(), out, offing, lane),
                    out,
                    boat.length() + 2 * OUTREACH,
                    boat.beam() + 2 * OUTREACH);
            Point at =
                    fendered.ahead(-fendered.room(out.opposite(), offing, ship)).centre();
            BoatsAction order = ifAllowed(race, at(at.rounded(), out, figures, atOnce));
            if (order != null) {
                return order;
            }
        }
        return alongside(figures, atOnce);
    }

    /** Launches it at a place, or failing that wherever it fits. */
    @Nullable
    BoatsAction into(Point place, Angle heading, int figures, boolean atOnce) {
        BoatsAction order = ifAllowed(race, at(place.rounded(), heading, figures, atOnce));
        return order != null ? order : toward(place, heading, figures, atOnce);
    }

    private @Nullable BoatsAction alongside(int figures, boolean atOnce) {
        Hull ship = race.side().hull();
        BoatsAction order = null;
        for (int berth = 0; berth < 4 && order == null; berth++) {
            Point place = Places.berth(ship, craft.boat(), berth % 2 == 0, berth < 2);
            order = ifAllowed(race, at(place, ship.heading(), figures, atOnce));
        }
        return order;
    }

    /** Lowering is no safer than Abandon Ship once she is under way. */
    private BoatsAction at(Point place, Angle heading, int figures, boolean atOnce) {
        return (atOnce && isWorthTheRisk()) || race.side().ship().way() == Way.UNDER_WAY
                ? new BoatsAction.AbandonShip(craft.name(), place, heading, figures)
                : new BoatsAction.Lower(craft.name(), place, heading, figures);
    }

    /** It gains a turn, or else loses one and some hands. That pays unless a caller's own rule makes a capsize likelier. */
    private boolean isWorthTheRisk() {
        if (!BoatsParts.DAVITS.isChangedBy(race.rules())) {
            return true;
        }
        Davits davits = Davits.abandonShip().in(race).by(race.seat(), craft.name());
        return davits.odds()
                        .mean(outcome -> outcome == Davits.Outcome.CAPSIZED ? 1 : 0)
                        .toDouble()
                < MOST_RISK;
    }
}
