package io.github.broadside.boats.rules;

import io.github.broadside.boats.BoatsState.Status;
import io.github.broadside.boats.RaceEvent;
import io.github.broadside.boats.rules.cargo.Carrying;
import io.github.broadside.boats.rules.towing.SlippingTheTow;
import io.github.broadside.boats.rules.towing.TakingAPrize;
import io.github.broadside.boats.rules.victory.Ending;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.boats.state.Side;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.rules.RollOff;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The sequence of play: each round opens with a roll-off, and has a turn for each side. */
final class Turns {

    private Turns() {}

    /** Opens the race. One that is laid out in round 1 has been given its first turn, and has no roll-off for it. */
    static BoatsPosition first(BoatsPosition race, Umpire umpire) {
        if (race.round() == 0) {
            return begin(race, 1, umpire);
        }
        umpire.tell(new RaceEvent.RoundBegan(1));
        return turnOf(race, 1, race.seat(), false, umpire);
    }

    /** Opens a round. The higher D6 plays first, and ties are rolled again. */
    private static BoatsPosition begin(BoatsPosition race, int round, Umpire umpire) {
        umpire.tell(new RaceEvent.RoundBegan(round));
        Seq<String> sides = race.sides().map(side -> side.articles().side());
        return turnOf(race, round, RollOff.winner("to play first", sides, umpire), false, umpire);
    }

    static BoatsPosition next(BoatsPosition race, Umpire umpire) {
        if (!race.turn().last()) {
            return turnOf(race, race.round(), 1 - race.seat(), true, umpire);
        }
        BoatsPosition judged = Ending.atRoundEnd(race, umpire);
        return judged.result().isDefined() ? judged : begin(race, race.round() + 1, umpire);
    }

    private static BoatsPosition turnOf(BoatsPosition race, int round, int seat, boolean last, Umpire umpire) {
        Side side = race.sides().get(seat);
        umpire.tell(new RaceEvent.TurnBegan(
                seat, side.articles().side(), side.hold().goods(), race.loadsNeeded()));
        BoatsPosition begun = race.with(new BoatsPosition.Turn(round, seat, last, Option.none()));
        return side.towingOn().isDefined() ? TakingAPrize.heldBack(begun, umpire) : begun;
    }

    /** Whether the side to play has a hand, a figure or a boat that might still be given an order. */
    static boolean hasOrders(BoatsPosition race) {
        return race.side().freeHands() > 0
                || race.newcomers().nonEmpty()
                || race.boats().exists(craft -> craft.seat() == race.seat() && hasOrders(race, craft))
                || race.outside()
                        .exists(figure -> figure.seat() == race.seat()
                                && (figure.ma() > 0 || new Carrying(race, figure, false).check() == null))
                || new SlippingTheTow(race).check() == null;
    }

    private static boolean hasOrders(BoatsPosition race, Craft craft) {
        if (craft.status() == Status.STOWED) {
            return craft.work().motion() == Craft.Motion.FREE;
        }
        return craft.freeHands() > 0 || race.isOnALine(craft) || (craft.canMove() && race.isAlongside(craft));
    }
}
