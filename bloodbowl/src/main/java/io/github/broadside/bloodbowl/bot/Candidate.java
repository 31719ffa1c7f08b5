package io.github.broadside.bloodbowl.bot;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlAction.Declare;
import io.github.broadside.bloodbowl.BloodBowlAction.EndAction;

/**
 * Something to do.
 *
 * @param action what to do first
 * @param deed what that leads up to, which may be the same
 * @param risk the chance that it ends the turn
 */
record Candidate(BloodBowlAction action, BloodBowlAction deed, double worth, double risk) {
    /** Worse than anything. */
    static final Candidate NONE = new Candidate(new EndAction(), Double.NEGATIVE_INFINITY, 1);

    Candidate(BloodBowlAction action, double worth, double risk) {
        this(action, action, worth, risk);
    }

    /** A player's Move, which risks nothing. */
    static Candidate move(Piece piece) {
        return new Candidate(new Declare(piece.name(), ActionType.MOVE), 0, 0);
    }

    /** A deed at the end of a way. */
    static Candidate after(Paths.Way way, BloodBowlAction deed, double worth, double risk) {
        return new Candidate(way.steps() == 0 ? deed : way.action(), deed, worth, risk);
    }

    boolean exists() {
        return worth > Double.NEGATIVE_INFINITY;
    }

    /** The better of the two; this one if they are equal. */
    Candidate or(Candidate other) {
        return other.worth > worth ? other : this;
    }

    /** The same prospect, as the action that a player declares for it. */
    Candidate declaredBy(Piece piece, ActionType type) {
        return new Candidate(new Declare(piece.name(), type), deed, worth * RollOdds.obeys(piece, type), risk);
    }

    /** Counted from what is in hand already. */
    Candidate over(double inHand) {
        return new Candidate(action, deed, worth - inHand, risk);
    }
}
