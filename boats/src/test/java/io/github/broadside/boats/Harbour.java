package io.github.broadside.boats;

import static io.github.broadside.core.table.Angle.EAST;
import static io.github.broadside.core.table.Length.inches;
import static io.github.broadside.core.table.Point.at;

import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.seamanship.Conditions;
import io.github.broadside.core.Match;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.RefusedException;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.GivenDice;
import io.vavr.collection.Vector;
import java.util.function.UnaryOperator;

/** A table for tests: a straight shore at x = 7, calm water, and the ship Anne at (30, 10), whose side plays first. */
final class Harbour {
    static final Point HEAP = at(5, 10);

    private Harbour() {}

    static BoatsSetup with(UnaryOperator<Force> ours) {
        return with(ours, theirs -> theirs);
    }

    /** Both sides also have two spare boats and a crew, so that neither loses at the muster. */
    static BoatsSetup with(UnaryOperator<Force> ours, UnaryOperator<Force> theirs) {
        return Boats.game()
                .openSea()
                .land(Shape.rectangle(at(0, 0), at(7, 36)))
                .heap(HEAP, Cargo.loads(30))
                .conditions(Conditions.CALM)
                .side("Us", side -> ours.apply(crew(side, "Anne", at(30, 10))))
                .side("Them", side -> theirs.apply(crew(side, "Mary", at(30, 30))))
                .firstTurn(0);
    }

    private static Force crew(Force side, String ship, Point at) {
        return side.ship(ship, at, EAST).hands(12).boat(ship + "A", inches(4)).boat(ship + "B", inches(4));
    }

    static UnaryOperator<Force> afloat(String name, double length, Point at, Angle heading, int figures) {
        return side -> side.boat(name, inches(length), boat -> boat.afloat(at, heading, figures));
    }

    static Match<BoatsState, BoatsAction> play(Match<BoatsState, BoatsAction> start, String... orders) {
        Match<BoatsState, BoatsAction> match = start;
        for (String order : orders) {
            match = match.playText(order).getOrElseThrow(RefusedException::new);
        }
        return match;
    }

    /** Ends both turns, and has our side win the roll-off after any other dice that are given. */
    static Match<BoatsState, BoatsAction> nextRound(Match<BoatsState, BoatsAction> match, int... faces) {
        Dice dice = GivenDice.of(Vector.ofAll(faces).append(6).append(1), Vector.empty());
        return play(match.withDice(dice), "end-turn", "end-turn");
    }

    static Refusal refusal(Match<BoatsState, BoatsAction> match, String order) {
        return match.playText(order).getLeft();
    }

    static BoatsState.BoatPiece piece(Match<BoatsState, BoatsAction> match, String boat) {
        return match.state().boat(boat);
    }

    static Point where(Match<BoatsState, BoatsAction> match, String boat) {
        return piece(match, boat).place().get().centre().rounded();
    }
}
