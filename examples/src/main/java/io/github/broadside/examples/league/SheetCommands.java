package io.github.broadside.examples.league;

import io.github.broadside.bloodbowl.league.MatchSheet;
import io.github.broadside.bloodbowl.league.Season;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Phrases;
import io.github.broadside.examples.terminal.Terminal;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands for matches that are played on a real table. */
final class SheetCommands {
    private SheetCommands() {}

    @Command(description = "Writes a match's score sheet: blank to be filled in, or as entered to be corrected.")
    static final class Form implements Runnable {
        private final Terminal terminal;

        @Mixin
        LeagueOptions league = new LeagueOptions();

        @Parameters(index = "1", paramLabel = "MATCH", description = "Its number among the fixtures.")
        int match;

        Form(Terminal terminal) {
            this.terminal = terminal;
        }

        @Override
        public void run() {
            String form = league.read().form(match);
            terminal.out().lines(league.json ? Json.parse(form).toString() : form);
        }
    }

    @Command(description = "Enters a score sheet, or corrects one.")
    static final class Enter implements Runnable {
        private final Terminal terminal;

        @Mixin
        LeagueOptions league = new LeagueOptions();

        @Parameters(index = "1", paramLabel = "SHEET", description = "The sheet's file.")
        Path file = Path.of("");

        @Option(names = "--correct", description = "Replaces the match's sheet, and works out all since again.")
        boolean correct;

        Enter(Terminal terminal) {
            this.terminal = terminal;
        }

        @Override
        public void run() {
            MatchSheet sheet = MatchSheet.read(file);
            league.change(terminal, season -> {
                if (!correct && season.result(sheet.match()).nonEmpty()) {
                    throw new BadInputException(
                            "Match " + sheet.match() + " has been played; add --correct to replace its sheet");
                }
                Season after = correct ? corrected(season, sheet) : season.entering(sheet);
                return Bulletin.of(after, Vector.of(sheet.match()), after.lapsedSince(season));
            });
        }

        private static Season corrected(Season season, MatchSheet sheet) {
            if (season.restingOn(sheet.match()).isEmpty()) {
                return season.correcting(sheet);
            }
            try {
                return season.correcting(sheet);
            } catch (BadInputException e) {
                throw new BadInputException(
                        e.getMessage() + ". Nothing is changed. If that came after this sheet, first correct"
                                + " it, choose --afresh, or withdraw the later matches",
                        e);
            }
        }
    }

    @Command(description = "Takes a match's result back, so that it is to be played again.")
    static final class Withdraw implements Runnable {
        private final Terminal terminal;

        @Mixin
        LeagueOptions league = new LeagueOptions();

        @Parameters(index = "1", paramLabel = "MATCH", description = "Its number among the fixtures.")
        int match;

        @Option(names = "--and-later", description = "Also takes back the matches that rest on it.")
        boolean andLater;

        Withdraw(Terminal terminal) {
            this.terminal = terminal;
        }

        @Override
        public void run() {
            league.change(terminal, season -> {
                Seq<Integer> later = season.restingOn(match);
                if (later.nonEmpty() && !andLater) {
                    throw new BadInputException("Later matches rest on match " + match + ": " + Phrases.list(later)
                            + ". Add --and-later to withdraw them too");
                }
                Seq<String> gone = later.prepend(match).map(number -> "Match " + number + " is withdrawn.");
                return Bulletin.of(season.withdrawing(match), Vector.empty(), gone);
            });
        }
    }
}
