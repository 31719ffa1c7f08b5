package io.github.broadside.examples.league;

import io.github.broadside.bloodbowl.crew.Crew;
import io.github.broadside.bloodbowl.league.Aftermath;
import io.github.broadside.bloodbowl.league.CrewReport;
import io.github.broadside.bloodbowl.league.Season;
import io.github.broadside.bloodbowl.league.SeasonTable;
import io.github.broadside.bloodbowl.league.Verdict;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.text.Columns;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.Locale;

/** One way to look at a season. */
enum View {
    STANDINGS("Shows the table.") {
        @Override
        Columns columns(Season season, Seq<Integer> teams) {
            Vector<String> headings = Vector.of(
                    "place",
                    "team",
                    "race",
                    "played",
                    "won",
                    "drawn",
                    "lost",
                    "for",
                    "against",
                    "casualties",
                    "suffered",
                    "points",
                    "value");
            Seq<Crew> wanted = teams.map(season.teams()::get);
            return new Columns(
                    headings,
                    SeasonTable.standings(season)
                            .toVector()
                            .zipWithIndex()
                            .filter(placed -> wanted.contains(placed._1().team()))
                            .map(placed -> standing(placed._2() + 1, placed._1())));
        }
    },
    FIXTURES("Lists the matches and their results.") {
        @Override
        Columns columns(Season season, Seq<Integer> teams) {
            Vector<String> headings = Vector.of("match", "round", "home", "away", "home score", "away score", "notes");
            Seq<String> names = season.teams().map(Crew::name);
            return new Columns(
                    headings,
                    season.fixtures()
                            .toVector()
                            .filter(fixture -> teams.exists(fixture::has))
                            .map(fixture -> Section.row(
                                            fixture.number(),
                                            fixture.round(),
                                            names.get(fixture.home()),
                                            names.get(fixture.away()))
                                    .appendAll(result(season, fixture))));
        }
    },
    SCORERS("Shows what each player has done this season.") {
        @Override
        Columns columns(Season season, Seq<Integer> teams) {
            Vector<String> headings = Vector.of(
                    "player", "no", "team", "touchdowns", "casualties", "completions", "interceptions", "MVPs", "SPP");
            Seq<String> wanted = teams.map(season.teams()::get).map(Crew::name);
            return new Columns(
                    headings,
                    SeasonTable.scorers(season)
                            .toVector()
                            .filter(scorer -> wanted.contains(scorer.team()))
                            .map(View::scorer));
        }
    },
    ROSTERS("Shows the teams as they now are.") {
        @Override
        Columns columns(Season season, Seq<Integer> teams) {
            return Rosters.together(teams.map(season.teams()::get));
        }

        @Override
        Seq<Section> sections(Season season, Seq<Integer> teams) {
            return teams.map(season.teams()::get)
                    .map(crew -> Rosters.section(crew, Kinds.of(season.rules().medic())));
        }

        @Override
        Seq<Json> json(Season season, Seq<Integer> teams) {
            return teams.map(season.teams()::get).map(Rosters::json);
        }
    };

    private final String about;

    View(String about) {
        this.about = about;
    }

    String about() {
        return about;
    }

    /** One table, of what concerns these teams. */
    abstract Columns columns(Season season, Seq<Integer> teams);

    Seq<Section> sections(Season season, Seq<Integer> teams) {
        String heading = name().charAt(0) + Kinds.of(this).substring(1);
        return Vector.of(new Section(heading, "", columns(season, teams)));
    }

    /** An object for each row, with the headings as its keys. */
    Seq<Json> json(Season season, Seq<Integer> teams) {
        Columns columns = columns(season, teams);
        Vector<String> keys = columns.headings()
                .map(heading -> heading.toLowerCase(Locale.ROOT).replace(" score", "Score"));
        return columns.rows()
                .map(row ->
                        keys.zip(row).foldLeft(Json.object(), (json, cell) -> json.with(cell._1(), value(cell._2()))));
    }

    private static Json value(Object cell) {
        return cell.toString().isEmpty() ? Json.NULL : Json.of(cell instanceof Number ? cell : cell.toString());
    }

    private static Vector<Object> standing(int place, SeasonTable.Line line) {
        return Section.row(
                place,
                line.team().name(),
                line.team().list().name(),
                line.results().size(),
                line.results().count(Verdict.WON::equals),
                line.results().count(Verdict.DREW::equals),
                line.results().count(Verdict.LOST::equals),
                line.scored(),
                line.conceded(),
                line.casualties(),
                line.suffered(),
                line.points(),
                line.team().value());
    }

    private static Vector<Object> result(Season season, Season.Fixture fixture) {
        Seq<CrewReport> both = season.result(fixture.number()).map(Aftermath::report);
        return both.isEmpty()
                ? Section.row("", "", "")
                : Section.row(
                        both.head().sheet().score(),
                        both.last().sheet().score(),
                        Bulletin.howItEnded(both).getOrElse(""));
    }

    private static Vector<Object> scorer(SeasonTable.Scorer scorer) {
        return Section.row(
                scorer.name(),
                scorer.number(),
                scorer.team(),
                scorer.deeds().touchdowns(),
                scorer.deeds().casualties(),
                scorer.deeds().completions(),
                scorer.deeds().interceptions(),
                scorer.mvps(),
                scorer.spp());
    }
}
