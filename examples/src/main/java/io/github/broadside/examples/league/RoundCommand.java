package io.github.broadside.examples.league;

import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlState;
import io.github.broadside.bloodbowl.league.Aftermath;
import io.github.broadside.bloodbowl.league.MatchSheet;
import io.github.broadside.bloodbowl.league.Season;
import io.github.broadside.core.Bot;
import io.github.broadside.core.Match;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.DiceStream;
import io.github.broadside.examples.guest.Guests;
import io.github.broadside.examples.terminal.Terminal;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Has bots play what is left of the next round.", sortOptions = false, abbreviateSynopsis = true)
final class RoundCommand implements Runnable {
    private static final Duration TIME_LIMIT = Duration.ofSeconds(10);

    private final Terminal terminal;

    @Mixin
    LeagueOptions league = new LeagueOptions();

    @Option(names = "--match", paramLabel = "N", description = "Plays only this match.")
    @Nullable
    Integer only;

    @Option(
            names = "--bots",
            paramLabel = "HOME,AWAY",
            description = "As for play, but no human; heuristic unless given.")
    String bots = "heuristic";

    @Option(names = "--auto", description = "Also makes the coaches' choices after these matches.")
    boolean auto;

    RoundCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        Vector<String> names = Vector.of(bots.split(",", -1)).map(String::strip);
        if (names.size() > 2) {
            throw new BadInputException("A match has two seats, so --bots takes one name or two");
        }
        league.change(terminal, season -> {
            Seq<Integer> matches = only == null ? nextRound(season) : Vector.of(only);
            // If any must wait, say so before time is spent on the others.
            matches.forEach(season::setUp);
            return Bulletin.of(
                    matches.foldLeft(season, (sofar, match) -> played(sofar, match, names)), matches, Vector.empty());
        });
    }

    private static Seq<Integer> nextRound(Season season) {
        Seq<Season.Fixture> left = season.fixtures()
                .filter(fixture -> season.result(fixture.number()).isEmpty());
        if (left.isEmpty()) {
            throw new BadInputException("The season is over: every match has been played");
        }
        return left.filter(fixture -> fixture.round() == left.head().round()).map(Season.Fixture::number);
    }

    private Season played(Season season, int number, Vector<String> names) {
        long seed = DiceStream.derive(season.seed(), number);
        Match<BloodBowlState, BloodBowlAction> match = season.setUp(number).start(Dice.seeded(seed));
        try (var guests = new Guests(TIME_LIMIT)) {
            Vector<Bot<BloodBowlState, BloodBowlAction>> seated =
                    Vector.of(names.head(), names.last()).map(guests::one);
            while (!match.isOver()) {
                match = Guests.answer(seated.get(match.toAct().get()), match, DiceStream.derive(seed, 1))
                        .getOrElseThrow(why -> new BadInputException(
                                "A bot failed in match " + number + ", so nothing is entered: " + why));
            }
        }
        Season entered = season.entering(MatchSheet.of(number, match.state()));
        return auto
                ? ChooseCommand.automatically(entered, entered.result(number).map(Aftermath::team))
                : entered;
    }
}
