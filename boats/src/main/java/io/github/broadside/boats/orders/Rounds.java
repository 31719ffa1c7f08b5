package io.github.broadside.boats.orders;

import io.github.broadside.boats.RaceEvent;
import io.github.broadside.boats.race.Muster;
import io.github.broadside.boats.race.Race;
import io.github.broadside.boats.race.Side;
import io.github.broadside.core.Result;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.dice.Roll;
import io.vavr.control.Option;

/** The sequence of play, and the ways in which the race ends. */
public final class Rounds {
    private static final String HOME = "home";
    private static final String MUSTER = "cannot-muster";

    private Rounds() {}

    /** Opens the race. One that is laid out in round 1 has been given its first turn, and has no roll-off for it. */
    public static Race first(Race race, Umpire umpire) {
        if (race.round() == 0) {
            return begin(race, 1, umpire);
        }
        umpire.tell(new RaceEvent.RoundBegan(1));
        return turnOf(race, 1, race.seat(), false, umpire);
    }

    /** Opens a round. The higher D6 plays first, and ties are rolled again. */
    private static Race begin(Race race, int round, Umpire umpire) {
        umpire.tell(new RaceEvent.RoundBegan(round));
        int lead = umpire.repeatUntil(
                () -> Integer.signum(rollOff(race, 0, umpire) - rollOff(race, 1, umpire)), sign -> sign != 0);
        return turnOf(race, round, lead > 0 ? 0 : 1, false, umpire);
    }

    /** Ends the race if the side to play has its ship at the line with its salvage. */
    public static Race checkFinish(Race race, Umpire umpire) {
        Side side = race.side();
        int loads = side.hold().goods();
        if (race.turn().result().isDefined() || loads < race.loadsNeeded() || !Tolerance.atMost(toGo(race, side), 0)) {
            return race;
        }
        Point at = side.hull().centre();
        umpire.tell(new RaceEvent.CrossedTheLine(race.seat(), side.articles().side(), side.name(), loads, at));
        return race.ended(Result.win(race.seat(), HOME));
    }

    /** How far a side's ship is from the line. */
    public static double toGo(Race race, Side side) {
        return Math.max(0, race.line() - side.hull().box().east());
    }

    static Race next(Race race, Umpire umpire) {
        if (!race.turn().last()) {
            return turnOf(race, race.round(), 1 - race.seat(), true, umpire);
        }
        boolean firstFit = musters(race, 0, umpire);
        boolean secondFit = musters(race, 1, umpire);
        if (firstFit != secondFit) {
            return race.ended(Result.win(firstFit ? 0 : 1, MUSTER));
        }
        if (!firstFit) {
            return race.ended(Result.draw(MUSTER));
        }
        if (race.round() >= race.rules().roundCap()) {
            umpire.tell(new RaceEvent.TimeCalled(race.round()));
            return race.ended(Result.draw(Result.ROUND_CAP));
        }
        return begin(race, race.round() + 1, umpire);
    }

    private static boolean musters(Race race, int seat, Umpire umpire) {
        Muster muster = Muster.of(race, seat);
        boolean enough = muster.suffices(race.loadsNeeded());
        if (!enough) {
            String side = race.sides().get(seat).articles().side();
            umpire.tell(new RaceEvent.CannotMuster(seat, side, muster.boats(), muster.figures(), muster.loads()));
        }
        return enough;
    }

    private static int rollOff(Race race, int seat, Umpire umpire) {
        return umpire.roll(Roll.d6("to play first")
                .by(seat, race.sides().get(seat).articles().side()));
    }

    private static Race turnOf(Race race, int round, int seat, boolean last, Umpire umpire) {
        Side side = race.sides().get(seat);
        umpire.tell(new RaceEvent.TurnBegan(
                seat, side.articles().side(), side.hold().goods(), race.loadsNeeded()));
        return race.with(new Race.Turn(round, seat, last, Option.none()));
    }
}
