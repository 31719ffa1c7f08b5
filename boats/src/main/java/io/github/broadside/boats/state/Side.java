package io.github.broadside.boats.state;

import io.github.broadside.boats.BoatsState;
import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.seamanship.End;
import io.github.broadside.boats.seamanship.Ship;
import io.github.broadside.boats.seamanship.Ship.Way;
import io.github.broadside.core.table.Shape.Hull;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/**
 * A side and its ship.
 *
 * @param busy how many of the crew on board have used this turn
 * @param anchorWorked whether the ship has weighed, anchored or hove to this turn
 * @param lines the end to which boats' lines are fixed, if any are
 * @param sails null unless the ship has sailed this turn, or has a prize in tow
 */
public record Side(
        Articles articles,
        Ship ship,
        int crew,
        int busy,
        Cargo hold,
        boolean anchorWorked,
        End lines,
        @Nullable Sails sails)
        implements BoatsState.ShipPiece {
    /** The side's and the ship's names, and the id of the side's first figure. */
    public record Articles(String side, String ship, int firstFigure) {}

    /** Whether the ship has sailed this turn and, if she has a prize in tow, the MA that this leaves her. */
    public record Sails(boolean sailed, Option<Integer> towingOn) {}

    /** Whether the ship has had this turn's move under sail. */
    public boolean hasSailed() {
        return sails != null && sails.sailed;
    }

    /** The MA that a prize leaves the ship this turn; none if she has no prize. */
    public Option<Integer> towingOn() {
        return sails == null ? Option.none() : sails.towingOn;
    }

    /** With other {@link Sails}. */
    public Side withSails(boolean sailed, Option<Integer> towingOn) {
        Sails set = sailed || towingOn.isDefined() ? new Sails(sailed, towingOn) : null;
        return new Side(articles, ship, crew, busy, hold, anchorWorked, lines, set);
    }

    @Override
    public String name() {
        return articles.ship;
    }

    /** Where the ship lies. */
    public Hull hull() {
        return ship.hull();
    }

    /** How many on board have done nothing yet this turn. */
    public int freeHands() {
        return crew - busy;
    }

    /** With more figures on board, who have used their turn in getting there. */
    public Side joinedBy(int figures) {
        return new Side(articles, ship, crew + figures, busy + figures, hold, anchorWorked, lines, sails);
    }

    /** With some of the free hands gone. */
    public Side leftBy(int figures) {
        return new Side(articles, ship, crew - figures, busy, hold, anchorWorked, lines, sails);
    }

    /** With some of the free hands set to work. */
    public Side employing(int hands) {
        return new Side(articles, ship, crew, busy + hands, hold, anchorWorked, lines, sails);
    }

    /** With other cargo in the hold. */
    public Side holding(Cargo cargo) {
        return new Side(articles, ship, crew, busy, cargo, anchorWorked, lines, sails);
    }

    /** After one hand has worked the anchor, or hove to. */
    public Side afterAnchorWork(Way way) {
        return new Side(articles, ship.with(way), crew, busy + 1, hold, true, lines, sails);
    }

    /** With the ship no longer hove to, as after a tow. */
    public Side underWay() {
        return new Side(articles, ship.with(Way.UNDER_WAY), crew, busy, hold, anchorWorked, lines, sails);
    }

    /** With lines fixed to an end. */
    public Side withLinesAt(End end) {
        return new Side(articles, ship, crew, busy, hold, anchorWorked, end, sails);
    }

    /** With the ship elsewhere. */
    public Side at(Hull place) {
        return new Side(articles, ship.at(place), crew, busy, hold, anchorWorked, lines, sails);
    }

    /** Ready for its next turn. */
    public Side rested() {
        return new Side(articles, ship, crew, 0, hold, false, lines, null).withSails(false, towingOn());
    }
}
