package io.github.broadside.boats.rules.victory;

import io.github.broadside.boats.BoatsParts;
import io.github.broadside.boats.BoatsRules;
import io.github.broadside.boats.RaceEvent;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Muster;
import io.github.broadside.boats.state.Side;
import io.github.broadside.core.Result;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.table.Tolerance;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The ways in which the race ends. */
public final class Ending {
    private static final String HOME = "home";
    private static final String SALVAGE = "salvage";
    private static final String MUSTER = "cannot-muster";

    private Ending() {}

    /** Tells of an order that brought the last of the loads into the hold. */
    public static void tellOfSalvage(BoatsPosition before, BoatsPosition after, Umpire umpire) {
        Side side = after.sides().get(before.seat());
        if (!hasSalvage(before, before.side()) && hasSalvage(after, side)) {
            umpire.tell(new RaceEvent.Salvaged(side.articles().side(), side.name(), after.loadsNeeded()));
        }
    }

    /** Ends the race if a ship is at the line with her salvage: that of the side to play, or else one that it towed there. */
    public static BoatsPosition atTheLine(BoatsPosition race, Umpire umpire) {
        int seat = isHome(race, race.side()) ? race.seat() : 1 - race.seat();
        Side side = race.sides().get(seat);
        if (race.result().isDefined() || !isHome(race, side)) {
            return race;
        }
        umpire.tell(new RaceEvent.CrossedTheLine(
                seat,
                side.articles().side(),
                side.name(),
                side.hold().goods(),
                side.hull().centre()));
        return race.ended(Result.win(seat, HOME));
    }

    /** The salvage decides after the last round, or once neither side could finish or add to it. */
    public static BoatsPosition atRoundEnd(BoatsPosition race, Umpire umpire) {
        Seq<String> sides = race.sides().map(side -> side.articles().side());
        for (Result claimed : race.rules().victory(BoatsParts.VICTORY, race, sides, umpire)) {
            return race.ended(claimed);
        }
        if (race.rules().ending() == BoatsRules.Ending.MUSTER) {
            return atTheMuster(race, umpire);
        }
        if (!isRacing(race, 0) && !isRacing(race, 1)) {
            return judged(race, SALVAGE, umpire);
        }
        return timeIsCalled(race, umpire) ? judged(race, Result.ROUND_CAP, umpire) : race;
    }

    private static boolean hasSalvage(BoatsPosition race, Side side) {
        return side.hold().goods() >= race.loadsNeeded();
    }

    private static boolean isHome(BoatsPosition race, Side side) {
        return hasSalvage(race, side) && Tolerance.atMost(race.toGo(side), 0);
    }

    private static boolean isRacing(BoatsPosition race, int seat) {
        return Muster.couldFinish(race, seat) || Muster.couldSalvage(race, seat);
    }

    private static boolean timeIsCalled(BoatsPosition race, Umpire umpire) {
        boolean last = race.round() >= race.rules().roundCap();
        if (last) {
            umpire.tell(new RaceEvent.TimeCalled(race.round()));
        }
        return last;
    }

    /** More of the loads that are needed wins. Between ships that have them all, the nearer to the line does. */
    private static BoatsPosition judged(BoatsPosition race, String reason, Umpire umpire) {
        Array<Side> sides = race.sides();
        Array<Integer> loads = sides.map(side -> Math.min(side.hold().goods(), race.loadsNeeded()));
        double lead = sides.forAll(side -> hasSalvage(race, side))
                ? race.toGo(sides.last()) - race.toGo(sides.head())
                : loads.head() - loads.last();
        Option<Integer> winner = Option.when(!Tolerance.atMost(Math.abs(lead), 0), lead > 0 ? 0 : 1);
        Array<String> names = sides.map(side -> side.articles().side());
        umpire.tell(new RaceEvent.Judged(winner.map(names::get), names, loads));
        return race.ended(new Result(winner.toVector(), reason));
    }

    /** A side that can no longer finish has lost, and after the last round nobody wins. */
    private static BoatsPosition atTheMuster(BoatsPosition race, Umpire umpire) {
        boolean firstFit = musters(race, 0, umpire);
        boolean secondFit = musters(race, 1, umpire);
        if (firstFit != secondFit) {
            return race.ended(Result.win(firstFit ? 0 : 1, MUSTER));
        }
        if (!firstFit) {
            return race.ended(Result.draw(MUSTER));
        }
        return timeIsCalled(race, umpire) ? race.ended(Result.draw(Result.ROUND_CAP)) : race;
    }

    private static boolean musters(BoatsPosition race, int seat, Umpire umpire) {
        boolean enough = Muster.couldFinish(race, seat);
        if (!enough) {
            Muster muster = Muster.of(race, seat);
            String side = race.sides().get(seat).articles().side();
            umpire.tell(new RaceEvent.CannotMuster(seat, side, muster.boats(), muster.figures(), muster.loads()));
        }
        return enough;
    }
}
