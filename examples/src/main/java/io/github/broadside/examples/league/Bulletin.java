package io.github.broadside.examples.league;

import io.github.broadside.bloodbowl.Concession;
import io.github.broadside.bloodbowl.crew.Crew;
import io.github.broadside.bloodbowl.crew.CrewMember;
import io.github.broadside.bloodbowl.crew.Hire;
import io.github.broadside.bloodbowl.crew.Improvement;
import io.github.broadside.bloodbowl.league.Aftermath;
import io.github.broadside.bloodbowl.league.CrewReport;
import io.github.broadside.bloodbowl.league.Deal;
import io.github.broadside.bloodbowl.league.Harbour;
import io.github.broadside.bloodbowl.league.LeagueEvent;
import io.github.broadside.bloodbowl.league.Season;
import io.github.broadside.bloodbowl.league.Verdict;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.text.Phrases;
import io.github.broadside.examples.terminal.Output;
import io.github.broadside.examples.terminal.Terminal;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** What a command tells of the matches that it touched, and of what the coaches have now to choose. */
record Bulletin(Season season, Seq<Aftermath> news, Seq<Integer> teams, Seq<String> warnings) {
    /** Of whole matches. */
    static Bulletin of(Season season, Seq<Integer> matches, Seq<String> warnings) {
        return new Bulletin(season, matches.flatMap(season::result), everyone(season), warnings);
    }

    static Seq<Integer> everyone(Season season) {
        return Vector.range(0, season.teams().size());
    }

    static String progress(Season season) {
        int played = season.fixtures()
                .count(fixture -> season.result(fixture.number()).nonEmpty());
        return "Matches played: " + played + " of " + season.fixtures().size();
    }

    /** What the score does not say. */
    static Option<String> howItEnded(Seq<CrewReport> both) {
        boolean level = both.head().sheet().score() == both.last().sheet().score();
        return both.find(side -> side.sheet().concession() != Concession.NONE)
                .map(side -> side.crew().name() + " conceded")
                .orElse(() -> both.find(side -> level && side.verdict() == Verdict.WON)
                        .map(side -> side.crew().name() + " won"));
    }

    void tell(Terminal terminal, boolean json) {
        warnings.forEach(warning -> terminal.err().line(Output.Style.WARNING, warning));
        Seq<Integer> waiting = teams.filter(season::waitsFor);
        if (json) {
            terminal.out()
                    .json(Json.object()
                            .with("reports", news.map(this::report))
                            .with("waiting", waiting.map(this::open))
                            .with("warnings", warnings));
            return;
        }
        Output out = terminal.out();
        for (int match : news.map(Aftermath::match).distinct()) {
            out.line(Output.Style.BOLD, heading(match));
            for (Aftermath side : news.filter(after -> after.match() == match)) {
                out.line("  " + name(side.team()));
                sentences(side).forEach(sentence -> out.line("    " + sentence));
            }
            out.line("");
        }
        for (int team : waiting) {
            out.line(Output.Style.BOLD, name(team) + " must choose");
            questions(team).forEach(question -> out.line("  " + question));
            out.line("");
        }
        out.line(progress(season)
                + (everyone(season).exists(season::waitsFor)
                        ? ". \"league choose\" takes the coaches' choices."
                        : "."));
    }

    private String name(int team) {
        return season.teams().get(team).name();
    }

    private String heading(int match) {
        Seq<CrewReport> both = season.result(match).map(Aftermath::report);
        return "Match " + match + ": "
                + both.map(side -> side.crew().name() + " " + side.sheet().score())
                        .mkString(", ") + howItEnded(both).fold(() -> "", how -> " (" + how + ")");
    }

    private Seq<String> sentences(Aftermath side) {
        return side.remarks().appendAll(side.report().events().map(LeagueEvent::sentence));
    }

    private Seq<String> questions(int team) {
        Aftermath last = season.history(team).last();
        Crew crew = last.report().crew();
        Seq<String> improvements = season.owed(team)
                .map(owed -> who(owed.member()) + " rolled " + owed.roll().first() + "+"
                        + owed.roll().second() + ": "
                        + owed.offered().map(Improvement::title).mkString(", ")
                        + " (--improve " + owed.member().number() + "=NAME)");
        if (last.businessDone()) {
            return improvements;
        }
        Seq<String> keepers = crew.members()
                .filter(member -> member.hire() != Hire.REGULAR)
                .map(member -> who(member) + " leaves unless he is kept, for "
                        + (member.hire() == Hire.RAISED ? "nothing" : Phrases.grouped(member.value())) + " (--keep "
                        + member.number() + ")");
        String forHire = crew.list()
                .positions()
                .filter(position -> Harbour.trade(crew, Deal.hire(position.name(), position.name()))
                        .isRight())
                .map(position -> position.name() + " " + Phrases.grouped(position.cost()))
                .mkString(", ");
        return improvements
                .prependAll(last.winningsDie().map(die -> "The winnings die shows " + die + " (--re-roll-winnings)"))
                .appendAll(keepers)
                .append("The treasury holds " + Phrases.grouped(crew.treasury())
                        + (forHire.isEmpty() ? "" : "; for hire: " + forHire)
                        + " (--hire, --fire, --buy, --drop, or --done)");
    }

    private static String who(CrewMember member) {
        return "#" + member.number() + " " + member.name() + ", "
                + member.position().name() + ",";
    }

    private Json report(Aftermath side) {
        return Json.object()
                .with("match", side.match())
                .with("team", name(side.team()))
                .with("score", side.report().sheet().score())
                .with("verdict", side.report().verdict())
                .with("events", sentences(side));
    }

    private Json open(int team) {
        Aftermath last = season.history(team).last();
        return Json.object()
                .with("team", name(team))
                .with("match", last.match())
                .with("winningsDie", last.winningsDie())
                .with("treasury", last.report().crew().treasury())
                .with(
                        "improvements",
                        season.owed(team)
                                .map(owed -> Json.object()
                                        .with("number", owed.member().number())
                                        .with("name", owed.member().name())
                                        .with(
                                                "dice",
                                                Vector.of(
                                                        owed.roll().first(),
                                                        owed.roll().second()))
                                        .with("offered", owed.offered().map(Improvement::title))));
    }
}
