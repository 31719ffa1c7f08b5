package io.github.broadside.bloodbowl.league;

import io.github.broadside.bloodbowl.Deeds;
import io.github.broadside.bloodbowl.crew.Crew;
import io.vavr.Tuple;
import io.vavr.Tuple3;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import java.util.Comparator;
import java.util.function.ToIntFunction;

/** The standings and the scorers of a {@link Season}. */
public final class SeasonTable {
    /**
     * A team's line of the standings.
     *
     * @param team as it now is
     * @param results how each of its matches went
     * @param points by the league's scale
     * @param scored its touchdowns
     * @param conceded its opponents'
     * @param casualties those that its players caused
     * @param suffered those that its opponents did
     */
    public record Line(
            Crew team, Seq<Verdict> results, int points, int scored, int conceded, int casualties, int suffered) {}

    /**
     * What one player has done in the season, whether or not he is still with his team.
     *
     * @param team its name
     * @param number his
     * @param name his
     * @param deeds in all his matches
     * @param mvps his awards
     * @param spp the star player points that he earned
     */
    public record Scorer(String team, int number, String name, Deeds deeds, int mvps, int spp) {
        private Scorer plus(Scorer more) {
            return new Scorer(team, number, name, deeds.plus(more.deeds), mvps + more.mvps, spp + more.spp);
        }
    }

    private SeasonTable() {}

    /** The leader first: by points, then touchdown difference, touchdowns, and casualty difference. */
    public static Seq<Line> standings(Season season) {
        return season.teams()
                .zipWithIndex((crew, team) -> line(season, crew, team))
                .sorted(Comparator.comparingInt(Line::points)
                        .thenComparingInt(line -> line.scored - line.conceded)
                        .thenComparingInt(Line::scored)
                        .thenComparingInt(line -> line.casualties - line.suffered)
                        .reversed());
    }

    private static Line line(Season season, Crew crew, int team) {
        Seq<CrewReport> own = season.history(team).map(Aftermath::report);
        Seq<CrewReport> others = season.history(team)
                .flatMap(after -> season.result(after.match()).filter(other -> other.team() != team))
                .map(Aftermath::report);
        int points = total(own, report -> switch (report.verdict()) {
            case WON -> season.points().win();
            case DREW -> season.points().draw();
            case LOST -> season.points().loss();
        });
        return new Line(
                crew,
                own.map(CrewReport::verdict),
                points,
                total(own, report -> report.sheet().score()),
                total(others, report -> report.sheet().score()),
                total(own, SeasonTable::casualties),
                total(others, SeasonTable::casualties));
    }

    private static int casualties(CrewReport report) {
        return total(
                report.sheet().crew().members(),
                member -> report.sheet().performance(member.number()).casualties());
    }

    private static <T> int total(Seq<T> things, ToIntFunction<T> figure) {
        return things.map(figure::applyAsInt).sum().intValue();
    }

    /** Everyone who has done anything: by touchdowns, and then by star player points. */
    public static Seq<Scorer> scorers(Season season) {
        Map<Tuple3<String, Integer, String>, Scorer> byPlayer = LinkedHashMap.empty();
        for (int team = 0; team < season.teams().size(); team++) {
            for (Scorer match : season.history(team).flatMap(after -> scorers(after.report()))) {
                byPlayer = byPlayer.put(Tuple.of(match.team, match.number, match.name), match, Scorer::plus);
            }
        }
        return byPlayer.values()
                .toVector()
                .sorted(Comparator.<Scorer>comparingInt(scorer -> scorer.deeds.touchdowns())
                        .thenComparingInt(Scorer::spp)
                        .reversed());
    }

    private static Seq<Scorer> scorers(CrewReport report) {
        Crew crew = report.sheet().crew();
        return crew.members()
                .map(member -> new Scorer(
                        crew.name(),
                        member.number(),
                        member.name(),
                        report.sheet().performance(member.number()).deeds(),
                        report.events(LeagueEvent.MostValuable.class).count(mvp -> mvp.number() == member.number()),
                        total(
                                report.events(LeagueEvent.SppEarned.class),
                                earned -> earned.number() == member.number() ? earned.spp() : 0)))
                .filter(scorer -> scorer.mvps > 0 || !scorer.deeds.equals(Deeds.NONE));
    }
}
