package io.github.broadside.examples.league;

import io.github.broadside.bloodbowl.BloodBowl;
import io.github.broadside.bloodbowl.BloodBowlRules;
import io.github.broadside.bloodbowl.crew.Crew;
import io.github.broadside.bloodbowl.crew.TeamFile;
import io.github.broadside.bloodbowl.crew.TeamList;
import io.github.broadside.bloodbowl.crew.TeamLists;
import io.github.broadside.bloodbowl.league.LeagueFile;
import io.github.broadside.bloodbowl.league.Season;
import io.github.broadside.core.RefusedException;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.github.broadside.examples.sitting.Outputs;
import io.github.broadside.examples.sitting.RuleOptions;
import io.github.broadside.examples.terminal.Output;
import io.github.broadside.examples.terminal.Seeds;
import io.github.broadside.examples.terminal.Terminal;
import io.vavr.collection.Vector;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Starts a league, and draws up its fixtures.", sortOptions = false, abbreviateSynopsis = true)
final class StartCommand implements Runnable {
    private final Terminal terminal;

    @Mixin
    LeagueOptions league = new LeagueOptions();

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "TEAM",
            description =
                    "A team's file in any format that \"crew\" reads, or a race such as dark-elf for its ready-made team.")
    List<String> teams = new ArrayList<>();

    @Option(names = "--name", paramLabel = "TEXT", description = "The league's name; its file's unless given.")
    @Nullable
    String name;

    @Mixin
    RuleOptions rules = new RuleOptions();

    @Option(names = "--meetings", paramLabel = "N", description = "How often every two teams meet; once unless given.")
    int meetings = 1;

    @Option(names = "--points", paramLabel = "W,D,L", description = "For a win, a draw and a loss; 3,1,0 unless given.")
    String points = "3,1,0";

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The seed of all its dice. Without it, one is picked and shown.")
    long seed = Seeds.pickUnguessable();

    StartCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        if (Files.exists(league.file)) {
            throw new BadInputException(league.file + " is there already; name a new file first, and then the teams");
        }
        Outputs.requireWritable(league.file, LeagueFile.FILE);
        BloodBowlRules house = rules.applied(BloodBowlRules.standard(), BloodBowlRules::with);
        Vector<TeamFile.Reading> read = Vector.ofAll(teams).map(typed -> team(typed, house));
        Season season = Season.start(
                name == null ? String.valueOf(league.file.getFileName()).replaceFirst("(?<=.)\\.\\w+$", "") : name,
                read.map(TeamFile.Reading::crew),
                house,
                meetings,
                points(),
                seed);
        try {
            LeagueFile.create(season, league.file);
        } catch (IOException e) {
            throw Outputs.failed(league.file, e);
        }
        read.forEach(team -> team.notes()
                .forEach(note -> terminal.err().line(Names.show(team.crew().name()) + ": " + note)));
        if (league.json) {
            terminal.out()
                    .json(ShowCommand.json(season, Vector.of(View.FIXTURES), Bulletin.everyone(season))
                            .with("seed", seed));
        } else {
            terminal.out().line(Output.Style.BOLD, season.name() + ", seed " + seed);
            terminal.out()
                    .lines("\n"
                            + View.FIXTURES
                                    .columns(season, Bulletin.everyone(season))
                                    .table());
        }
    }

    private static TeamFile.Reading team(String typed, BloodBowlRules house) {
        return Files.exists(Path.of(typed)) || typed.matches("(?s).*[./].*")
                ? TeamFile.at(Path.of(typed)).read()
                : new TeamFile.Reading(readyMade(TeamLists.named(typed), house), Vector.empty());
    }

    /** It is the set-up that gives a ready-made team the names of its edition. */
    private static Crew readyMade(TeamList list, BloodBowlRules house) {
        return BloodBowl.game()
                .scenario(list.id() + "-v-" + list.id())
                .rules(standard -> house)
                .layOut()
                .getOrElseThrow(RefusedException::new)
                .crew(0);
    }

    private Season.Points points() {
        Vector<Integer> figures =
                Vector.of(points.split(",", -1)).map(figure -> Json.of(figure).integer());
        if (figures.size() != 3) {
            throw new BadInputException("--points takes three figures, such as 3,1,0, not " + Names.show(points));
        }
        return new Season.Points(figures.get(0), figures.get(1), figures.get(2));
    }
}
