package io.github.broadside.examples.sitting;

import io.github.broadside.core.Match;
import io.github.broadside.core.Save;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.examples.replay.ReplayPage;
import io.github.broadside.examples.terminal.Output;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Writes a match's save and its page, and sees to it that a played game is never lost.
 *
 * @param <S> the game's states
 * @param <A> the game's actions
 */
public final class Keeper<S, A> {
    private final Output reports;
    private final Notes notes;
    private final Option<Path> page;

    private Option<SaveKeeper<S, A>> save;
    private Option<UncheckedIOException> failure = Option.none();

    /** A keeper for these files, which it checks at once. */
    public Keeper(Output reports, Notes notes, Option<Path> save, Option<Path> page) {
        if (save.isDefined() && page.exists(file -> Outputs.same(file, save.get()))) {
            throw new BadInputException("--save and --html both name " + page.get() + "; give each its own file");
        }
        save.forEach(file -> Outputs.requireWritable(file, Save.FILE));
        page.forEach(file -> Outputs.requireWritable(file, ReplayPage.FILE));
        this.reports = reports;
        this.notes = notes;
        this.save = save.map(file -> new SaveKeeper<>(file, notes));
        this.page = page;
    }

    /** Stores the moves so far, if a file has been chosen. */
    synchronized void store(Match<S, A> match) {
        for (SaveKeeper<S, A> kept : save) {
            try {
                kept.store(match);
            } catch (IOException e) {
                moveAway(match, Outputs.failed(kept.file(), e));
            }
        }
    }

    /** Saves to a file that a player names, which then takes later moves too unless one was already chosen. */
    synchronized void saveAs(Match<S, A> match, Path file) {
        if (save.exists(kept -> Outputs.same(file, kept.file()))) {
            save(match);
            return;
        }
        if (page.exists(other -> Outputs.same(file, other))) {
            throw Outputs.cannotWrite(file, "the replay page goes there");
        }
        Outputs.requireWritable(file, Save.FILE);
        var kept = new SaveKeeper<S, A>(file, notes);
        try {
            write(match, kept);
        } catch (IOException e) {
            throw Outputs.failed(file, e);
        }
        save = save.orElse(Option.some(kept));
    }

    /** Saves to the chosen file, or to a new one. */
    synchronized void save(Match<S, A> match) {
        SaveKeeper<S, A> kept = save.getOrElse(() -> new SaveKeeper<>(unusedName(match, "-save"), notes));
        try {
            write(match, kept);
            save = Option.some(kept);
        } catch (IOException e) {
            moveAway(match, Outputs.failed(kept.file(), e));
        }
    }

    /** Reports a bot's forfeit, and saves the position at which it was asked in a file of its own. */
    synchronized void forfeit(Match<S, A> match, String report) {
        reports.line(Output.Style.WARNING, report);
        Path file = unusedName(match, "-forfeit");
        try {
            write(match, new SaveKeeper<>(file, notes));
        } catch (IOException e) {
            reports.line(
                    Output.Style.WARNING, String.valueOf(Outputs.failed(file, e).getMessage()));
        }
    }

    /** The game goes on in the temporary folder, and the command fails when it ends. */
    private void moveAway(Match<S, A> match, UncheckedIOException cause) {
        failure = failure.orElse(Option.some(cause));
        save = Option.none();
        reports.line(Output.Style.WARNING, String.valueOf(cause.getMessage()));
        try {
            var spare = new SaveKeeper<S, A>(Files.createTempFile(match.game().name() + "-", ".json"), notes);
            write(match, spare);
            save = Option.some(spare);
        } catch (IOException again) {
            cause.addSuppressed(again);
        }
    }

    /**
     * Writes the files that were asked for. A match that cannot be played again is saved even if none was. A page for no
     * eyes in particular has every seat's view.
     */
    public synchronized void finish(Timeline<S, A> timeline, boolean irreplaceable, Seq<Integer> eyes) {
        if (save.isDefined() || irreplaceable) {
            save(timeline.now());
        }
        for (Path file : page) {
            try {
                ReplayPage.FILE.write(file, ReplayPage.of(timeline.stages(), eyes));
            } catch (IOException e) {
                throw Outputs.failed(file, e);
            }
            reports.line("Wrote the replay page " + file);
        }
        for (UncheckedIOException e : failure) {
            throw e;
        }
    }

    private void write(Match<S, A> match, SaveKeeper<S, A> kept) throws IOException {
        kept.storeWhole(match);
        reports.line("Saved to " + kept.file() + (match.isOver() ? "" : "; go on with: resume " + kept.file()));
    }

    private static Path unusedName(Match<?, ?> match, String kind) {
        Path file = Path.of(match.game().name() + kind + ".json");
        for (int number = 2; Files.exists(file); number++) {
            file = Path.of(match.game().name() + kind + "-" + number + ".json");
        }
        return file;
    }
}
