package io.github.broadside.examples.sparring;

import io.github.broadside.bloodbowl.BloodBowlState;
import io.github.broadside.bloodbowl.Player;
import io.github.broadside.bloodbowl.PlayerStatus;
import io.github.broadside.bloodbowl.Square;
import io.vavr.collection.Seq;

/** A match from one coach's bench. */
record BloodBowlSparringView(BloodBowlState state, int seat, Square ball, Seq<Player> friends, Seq<Player> foes) {
    private static final int TURNS = 8;

    static BloodBowlSparringView of(BloodBowlState state, int seat) {
        return new BloodBowlSparringView(
                state,
                seat,
                state.ballSquare().getOrElse(Square.at(13, 8)),
                state.players(seat).filter(player -> player.square().isDefined()),
                state.players(1 - seat).filter(Player::isOnRaft));
    }

    static Square at(Player player) {
        return player.square().get();
    }

    boolean carries(Player player) {
        return state.carrier().exists(carrier -> carrier.name().equals(player.name()));
    }

    boolean hasBall() {
        return state.carrier().exists(carrier -> carrier.seat() == seat);
    }

    boolean canAct(Player player) {
        return !player.hasActed() && player.status() != PlayerStatus.STUNNED;
    }

    boolean isFree(Player player) {
        return canAct(player) && zones(at(player)) == 0;
    }

    int zones(Square square) {
        return state.tackleZonesOn(square, seat);
    }

    int toGo(Square square) {
        return Math.abs((seat == 0 ? Square.LENGTH : 1) - square.x());
    }

    int turnsLeft() {
        return TURNS - state.turn(seat);
    }

    /** So many squares from the ball, towards the end zone where he scores. */
    Square ahead(int squares) {
        return ball.plus(seat == 0 ? squares : -squares, 0);
    }

    /** 1 along a sideline, and otherwise 0. */
    int brink(Square square) {
        return square.y() <= 1 || square.y() >= Square.WIDTH ? 1 : 0;
    }

    int nearestFoe(Square square) {
        int nearest = Square.LENGTH;
        for (Player foe : foes) {
            nearest = Math.min(nearest, at(foe).stepsTo(square));
        }
        return nearest;
    }
}
