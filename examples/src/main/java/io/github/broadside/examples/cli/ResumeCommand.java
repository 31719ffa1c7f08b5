package io.github.broadside.examples.cli;

import io.github.broadside.core.Event;
import io.github.broadside.core.Match;
import io.github.broadside.core.Save;
import io.github.broadside.core.box.GameBox;
import io.github.broadside.core.box.Games;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.github.broadside.examples.cli.SittingOptions.Start;
import io.github.broadside.examples.guest.Guests;
import io.github.broadside.examples.sitting.Lineup;
import io.github.broadside.examples.sitting.Notes;
import io.github.broadside.examples.sitting.Timeline;
import io.github.broadside.examples.terminal.Terminal;
import io.vavr.collection.Vector;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Goes on from a save, with the bots that it was played by unless others are named.",
        sortOptions = false,
        abbreviateSynopsis = true)
final class ResumeCommand implements Runnable {
    private final Terminal terminal;

    @Parameters(paramLabel = "FILE", description = "The save. It is changed only if --save names it too.")
    Path file = Path.of("");

    @Option(names = "--seed", paramLabel = "N", description = "A seed other than the save's gives fresh dice.")
    @Nullable
    Long seed;

    @Mixin
    SittingOptions sitting = new SittingOptions();

    ResumeCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        ShowOptions.protect(file, "--html", sitting.show.page);
        Save save = Save.read(file);
        resume(save, Games.named(save.game()));
    }

    private <S, A> void resume(Save save, GameBox<S, A> box) {
        Save.Loaded<S, A> loaded = save.load(box.game());
        Match<S, A> match = loaded.match();
        Notes notes = Notes.of(save);
        for (String bot : notes.bots().filter(name -> Guests.isOutside(name) && sitting.bots.given == null)) {
            throw new BadInputException("This match was played by " + Names.show(bot)
                    + ". A file may not start a program, so name the players again with --bots");
        }
        notes = notes.withBots(sitting.bots.namesOr(notes.bots()));
        boolean real = sitting.realDice || save.hasRealDice();
        boolean reseeded = seed != null && !notes.seed().contains(seed);
        // A seed that was picked for bots is too small for a person to play on.
        boolean rekeyed = seed == null
                && notes.wasPicked()
                && Lineup.hasPerson(notes.bots())
                && match.wanted().isEmpty();
        if (reseeded || rekeyed || real != save.hasRealDice()) {
            if (match.wanted().isDefined()) {
                throw new BadInputException("The seed cannot change while a roll is wanted, so leave --seed out");
            }
            notes = notes.withSeed(sitting.seed(seed, notes.bots())).pickedUnless(seed != null);
            match = match.withDice(notes.freshDice(real));
        }
        String title = box.titleOf(match.state()) + ": resumed at decision " + match.decisions();
        boolean forASeat = Lineup.hasPerson(notes.bots()) || sitting.show.seat != null;
        (forASeat ? loaded.publicWarning() : loaded.warning()).forEach(terminal.err()::line);
        if (!match.isOver() && sitting.stopAfter > 0 && sitting.stopAfter <= match.decisions()) {
            terminal.err()
                    .line("Nothing is played: --stop-after counts from the start of the match, which has had "
                            + match.decisions() + " decisions");
        }
        sitting.sit(terminal, new Start<>(title, Timeline.of(loaded, match), notes, recap(loaded), real));
    }

    /** The round or turn that is under way. */
    private static Vector<Event> recap(Save.Loaded<?, ?> loaded) {
        Vector<Event> events = loaded.match().events();
        return events.drop(Math.max(0, events.lastIndexWhere(Event::isHeading)));
    }
}
