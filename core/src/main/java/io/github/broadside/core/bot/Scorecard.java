package io.github.broadside.core.bot;

import io.github.broadside.core.Result;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import io.vavr.collection.Vector;

/** One thread's running tallies. They take the same room however many games are played. */
final class Scorecard {
    private enum Outcome {
        WIN,
        DRAW,
        LOSS
    }

    private final Seq<String> botNames;
    private final Seq<String> seatNames;
    private final long[][] byBot;
    private final long[][] bySeat;
    private TreeMap<String, Long> endings = TreeMap.empty();
    private Vector<Forfeit> forfeits = Vector.empty();
    private long forfeited;
    private long decisions;

    Scorecard(Seq<String> botNames, Seq<String> seatNames) {
        this.botNames = botNames;
        this.seatNames = seatNames;
        this.byBot = new long[botNames.size()][Outcome.values().length];
        this.bySeat = new long[seatNames.size()][Outcome.values().length];
    }

    void add(Fixture fixture, Sitting.Ending ending) {
        Result result = ending.result();
        for (int seat = 0; seat < bySeat.length; seat++) {
            bySeat[seat][ofSeat(seat, result).ordinal()]++;
        }
        for (int bot = 0; bot < byBot.length; bot++) {
            byBot[bot][ofBot(bot, fixture, ending).ordinal()]++;
        }
        endings = endings.put(result.reason(), 1L, Long::sum);
        decisions += ending.decisions();
        forfeited += ending.forfeits().size();
        if (forfeits.size() < Report.FORFEITS_KEPT) {
            forfeits = forfeits.appendAll(ending.forfeits()).take(Report.FORFEITS_KEPT);
        }
    }

    private static Outcome ofSeat(int seat, Result result) {
        if (result.winners().isEmpty()) {
            return Outcome.DRAW;
        }
        return result.winners().contains(seat) ? Outcome.WIN : Outcome.LOSS;
    }

    private Outcome ofBot(int bot, Fixture fixture, Sitting.Ending ending) {
        if (ending.forfeits().exists(forfeit -> fixture.botIn(forfeit.seat()) == bot)) {
            return Outcome.LOSS;
        }
        if (byBot.length == 1) {
            return ofSeat((int) (fixture.number() % bySeat.length), ending.result());
        }
        if (ending.forfeits().size() == byBot.length - 1) {
            return Outcome.WIN;
        }
        Seq<Integer> winningBots = ending.result().winners().map(fixture::botIn).distinct();
        if (winningBots.isEmpty() || winningBots.size() == byBot.length) {
            return Outcome.DRAW;
        }
        return winningBots.contains(bot) ? Outcome.WIN : Outcome.LOSS;
    }

    Report report() {
        Vector<Standing> bots = standings(botNames, byBot, 1);
        Vector<Standing> seats = standings(seatNames, bySeat, bots.size());
        return new Report(new Report.Tallies(decisions, bots, seats, endings, forfeited, forfeits), 0);
    }

    private static Vector<Standing> standings(Seq<String> names, long[][] counts, int gamesPerTrial) {
        return Vector.tabulate(
                counts.length,
                place -> new Standing(
                        names.get(place),
                        counts[place][Outcome.WIN.ordinal()],
                        counts[place][Outcome.DRAW.ordinal()],
                        counts[place][Outcome.LOSS.ordinal()],
                        gamesPerTrial));
    }
}
