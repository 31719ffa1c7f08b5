package io.github.broadside.examples.league;

import io.github.broadside.bloodbowl.league.Season;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.examples.sitting.Outputs;
import io.github.broadside.examples.terminal.Terminal;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(sortOptions = false, abbreviateSynopsis = true)
final class ShowCommand implements Runnable {
    private final Terminal terminal;
    private final Vector<View> views;

    @Mixin
    LeagueOptions league = new LeagueOptions();

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "TEAM",
            description = "Only this team: its name, or part of it.")
    @Nullable
    String team;

    @Option(names = "--csv", description = "Writes CSV to standard output, and nothing else.")
    boolean csv;

    @Option(names = "--html", paramLabel = "PAGE", description = "Writes a page to print.")
    @Nullable
    Path page;

    ShowCommand(Terminal terminal, Vector<View> views) {
        this.terminal = terminal;
        this.views = views;
    }

    @Override
    public void run() {
        if (Vector.of(csv, league.json, page != null).count(given -> given) > 1) {
            throw new BadInputException("Give only one of --json, --csv and --html");
        }
        if (csv && views.size() > 1) {
            throw new BadInputException(
                    "CSV holds one table; ask for " + views.map(Kinds::of).mkString(", "));
        }
        Season season = league.read();
        Seq<Integer> teams = team == null ? Bulletin.everyone(season) : Vector.of(season.team(team));
        if (league.json) {
            terminal.out().json(json(season, views, teams));
        } else if (csv) {
            terminal.out().lines(views.head().columns(season, teams).csv());
        } else if (page != null) {
            write(page, LeaguePage.of(season, views.flatMap(view -> view.sections(season, teams))));
        } else {
            terminal.out().line(season.name() + ". " + Bulletin.progress(season) + ".");
            for (Section section : views.flatMap(view -> view.sections(season, teams))) {
                terminal.out().line("");
                section.print(terminal.out());
            }
        }
    }

    static Json json(Season season, Seq<View> views, Seq<Integer> teams) {
        return views.foldLeft(
                Json.object().with("name", season.name()),
                (json, view) -> json.with(Kinds.of(view), view.json(season, teams)));
    }

    private void write(Path file, String html) {
        Outputs.requireWritable(file, LeaguePage.FILE);
        try {
            LeaguePage.FILE.write(file, html);
        } catch (IOException e) {
            throw Outputs.failed(file, e);
        }
        terminal.out().line("Wrote " + file);
    }
}
