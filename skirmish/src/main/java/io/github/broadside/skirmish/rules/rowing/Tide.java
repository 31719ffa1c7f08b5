package io.github.broadside.skirmish.rules.rowing;

import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.skirmish.HuntEvent.BoatReturned;
import io.github.broadside.skirmish.HuntEvent.Drifted;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.state.Boating;
import io.github.broadside.skirmish.state.Hunt;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.github.broadside.skirmish.state.Trait;

/** What becomes of a boat that nobody is fit to row. */
public final class Tide {
    /** The boat rules' drift, in inches a round. The current sets toward the Beach. */
    private static final double DRIFT = 1;

    private Tide() {}

    /** At a round's end it drifts, unless it lies at the shore, or is kept alongside because nobody is left ashore. */
    public static void passTime(Play play) {
        SkirmishPosition state = play.state();
        Hunt.RowingBoat boat = state.hunt().boat();
        Place beside = Boating.beside(state);
        boolean madeFast = beside == Place.ASHORE
                || (beside == Place.ABOARD && !state.any(Trait.of(Place.ASHORE), piece -> !piece.isCannibal()));
        if (madeFast || boat.rowedIn() == state.round() || state.any(Trait.of(Place.IN_BOAT), Piece::isSober)) {
            return;
        }
        Angle current = boat.at().directionTo(state.hunt().island().mooring());
        Point end = boat.at().moved(current, Boating.seaRoom(state, current, DRIFT));
        if (!end.equals(boat.at())) {
            play.set(Boating.seated(state.with(state.hunt().with(boat.driftedTo(end)))));
            play.tell(
                    Boating.beside(play.state()) == Place.ASHORE
                            ? new BoatReturned(Place.ASHORE)
                            : new Drifted(boat.at(), end));
        }
    }
}
