package io.github.broadside.skirmish.forms;

import io.github.broadside.core.form.Viewpoint;
import io.github.broadside.skirmish.SkirmishState;
import io.github.broadside.skirmish.rules.cards.DeckList;
import io.github.broadside.skirmish.state.SkirmishPosition;

/**
 * In a brawl a seat's own figures come first, and every second seat sits opposite. In a hunt, where nobody has a side of
 * the table and figures change hands, only the seats are turned: they are counted clockwise from its own.
 */
public final class SkirmishViewpoint {

    private SkirmishViewpoint() {}

    public static Viewpoint of(SkirmishState view, int seat) {
        SkirmishPosition state = SkirmishPosition.of(view);
        int figures = figures(state);
        if (state.isHunt()) {
            return Viewpoint.AS_LAID.ownFirst(
                    figures + state.seats().size(), id -> id < figures || id >= figures + seat);
        }
        return (seat % 2 == 0 ? Viewpoint.AS_LAID : Viewpoint.OPPOSITE)
                .ownFirst(figures, id -> state.piece(id).seat() == seat);
    }

    /** How many figures there is room for. */
    public static int figures(SkirmishPosition state) {
        return state.isHunt()
                ? DeckList.of(state.rules()).mostFigures(state)
                : state.pieces().size();
    }
}
