package io.github.broadside.examples.league;

import io.github.broadside.bloodbowl.crew.TeamFile;
import io.github.broadside.examples.terminal.Output;
import io.github.broadside.examples.terminal.Terminal;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command {@code crew}. */
@Command(description = "Reads a Blood Bowl team: a crew file, or one from FFB, FUMBBL or botbowl.", sortOptions = false)
public final class CrewCommand implements Runnable {
    private final Terminal terminal;

    @Parameters(paramLabel = "FILE", description = "The team.")
    Path file = Path.of("");

    @Option(
            names = "--roster",
            paramLabel = "FILE",
            description = "The roster of an XML team that gives its positions only by id.")
    @Nullable
    Path roster;

    @Option(names = "--json", description = "Writes it as a crew file.")
    boolean json;

    /** On these streams. */
    public CrewCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        TeamFile team = TeamFile.at(file);
        TeamFile.Reading reading = (roster == null ? team : team.withRoster(TeamFile.at(roster))).read();
        reading.notes().forEach(note -> terminal.err().line(Output.Style.WARNING, note));
        if (json) {
            terminal.out().json(Rosters.json(reading.crew()));
        } else {
            Rosters.section(reading.crew(), "apothecary or surgeon").print(terminal.out());
        }
    }
}
