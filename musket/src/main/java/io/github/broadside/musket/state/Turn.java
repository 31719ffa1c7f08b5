package io.github.broadside.musket.state;

import io.github.broadside.core.Game;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/**
 * Where the game has got to.
 *
 * @param round from 1; 0 before the game begins
 * @param seat whose turn it is
 * @param firstSeat who opens each round; {@link Game#NOBODY} until that is rolled for
 * @param waiting who has yet to act
 * @param bloodied the seats that have lost a figure this turn, and so must test their morale
 */
public record Turn(int round, int seat, int firstSeat, Waiting waiting, Seq<Integer> bloodied) {
    public static Turn beforeTheGame(int firstSeat) {
        return new Turn(0, 0, firstSeat, Waiting.NOBODY, Vector.empty());
    }

    /** The other side's turn, with all its figures yet to act. */
    public Turn next(Ranks ranks) {
        int other = 1 - seat;
        return new Turn(
                other == firstSeat ? round + 1 : round, other, firstSeat, Waiting.of(ranks, other), Vector.empty());
    }

    public Turn activated(int id) {
        return new Turn(round, seat, firstSeat, waiting.without(id), bloodied);
    }

    public Turn withLossFor(int side) {
        if (isBloodied(side)) {
            return this;
        }
        return new Turn(round, seat, firstSeat, waiting, bloodied.isEmpty() ? Vector.of(side) : Vector.of(0, 1));
    }

    public boolean isBloodied(int side) {
        return !bloodied.isEmpty() && (bloodied.head() == side || bloodied.last() == side);
    }
}
