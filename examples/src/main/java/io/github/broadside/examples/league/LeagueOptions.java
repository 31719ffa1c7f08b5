package io.github.broadside.examples.league;

import io.github.broadside.bloodbowl.league.LeagueFile;
import io.github.broadside.bloodbowl.league.Season;
import io.github.broadside.examples.sitting.Outputs;
import io.github.broadside.examples.terminal.Terminal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The league's file, and how to tell what became of it. */
final class LeagueOptions {
    @Parameters(index = "0", paramLabel = "FILE", description = "The league.")
    Path file = Path.of("");

    @Option(names = "--json", description = "Writes one JSON object to standard output, and nothing else.")
    boolean json;

    Season read() {
        return LeagueFile.read(file);
    }

    /** Nothing is told until the change is on the disk. */
    void change(Terminal terminal, Function<Season, Bulletin> change) {
        List<Bulletin> made = new ArrayList<>();
        try {
            LeagueFile.update(file, season -> {
                made.add(change.apply(season));
                Season after = made.get(0).season();
                if (!after.equals(season)) {
                    Outputs.requireWritable(file, LeagueFile.FILE);
                }
                return after;
            });
        } catch (IOException e) {
            throw Outputs.failed(file, e);
        }
        made.get(0).tell(terminal, json);
    }
}
