package io.github.broadside.examples.sitting;

import io.github.broadside.core.Match;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.examples.replay.ReplayPage;
import io.github.broadside.examples.terminal.Output;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes a match's save and its page, and sees to it that a played game is never lost. */
public final class Keeper {
    private final Output reports;
    private final Notes notes;
    private final Option<Path> page;
    private final Seq<Integer> eyes;
    private Option<Path> save;

    /** A keeper for these files, which it checks at once. A page for no seats in particular has every seat's view. */
    public Keeper(Output reports, Notes notes, Option<Path> save, Option<Path> page, Seq<Integer> eyes) {
        save.forEach(Keeper::requireWritable);
        page.forEach(Keeper::requireWritable);
        if (save.isDefined() && page.exists(file -> same(file, save.get()))) {
            throw new BadInputException("--save and --html both name " + page.get() + "; give each its own file");
        }
        this.reports = reports;
        this.notes = notes;
        this.save = save;
        this.page = page;
        this.eyes = eyes;
    }

    /** Whether two paths name one file, which need not exist yet. */
    public static boolean same(Path one, Path other) {
        try {
            return Files.isSameFile(
                    one.toAbsolutePath().normalize(), other.toAbsolutePath().normalize());
        } catch (IOException e) {
            // They are spelled differently, and one of them is not there.
            return false;
        }
    }

    /** Refuses, before any work is done, a file that could not be written. */
    public static void requireWritable(Path file) {
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || (Files.exists(file) && !Files.isRegularFile(file))) {
            throw cannotWrite(file, "it is not an ordinary file");
        }
        if (!Files.isDirectory(folder)) {
            throw cannotWrite(file, "there is no folder " + folder);
        }
        try {
            // Only trying tells of a read-only disk, or of a name that is too long.
            if (!Files.exists(file) && !Files.isSymbolicLink(file)) {
                Files.delete(Files.createFile(file));
            } else if (!Files.isWritable(file) || !Files.isWritable(folder)) {
                throw cannotWrite(file, "it is read-only");
            }
        } catch (IOException e) {
            throw cannotWrite(file, "no file of that name can be made in " + folder);
        }
    }

    private static BadInputException cannotWrite(Path file, String cause) {
        return new BadInputException("Cannot write " + file + ": " + cause);
    }

    /** Saves to a file that a player names, which then takes later saves too unless one was already chosen. */
    synchronized void saveAs(Match<?, ?> match, Path file) {
        requireWritable(file);
        if (page.exists(other -> same(file, other))) {
            throw cannotWrite(file, "the replay page goes there");
        }
        write(match, file);
        save = save.orElse(Option.some(file));
    }

    /** Saves to the chosen file, or to a new one. If that fails, the match is left in the temporary folder. */
    synchronized void save(Match<?, ?> match) {
        Path file = save.getOrElse(() -> unusedName(match));
        try {
            write(match, file);
            save = Option.some(file);
        } catch (UncheckedIOException e) {
            try {
                write(match, Files.createTempFile(match.game().name() + "-", ".json"));
            } catch (IOException | UncheckedIOException again) {
                e.addSuppressed(again);
            }
            throw e;
        }
    }

    /** Writes the files that were asked for. A match that cannot be played again is saved even if none was. */
    public synchronized void finish(Timeline<?, ?> timeline, boolean irreplaceable) {
        if (save.isDefined() || irreplaceable) {
            save(timeline.now());
        }
        for (Path file : page) {
            try {
                Files.writeString(file, ReplayPage.of(timeline.stages(), eyes));
            } catch (IOException e) {
                throw failed(file, e);
            }
            reports.line("Wrote the replay page " + file);
        }
    }

    private void write(Match<?, ?> match, Path file) {
        try {
            notes.on(match).write(file);
        } catch (IOException e) {
            throw failed(file, e);
        }
        reports.line("Saved to " + file + (match.isOver() ? "" : "; go on with: resume " + file));
    }

    private static UncheckedIOException failed(Path file, IOException cause) {
        return new UncheckedIOException("Cannot write " + file + " (" + cause.getMessage() + ")", cause);
    }

    private static Path unusedName(Match<?, ?> match) {
        Path file = Path.of(match.game().name() + "-save.json");
        for (int number = 2; Files.exists(file); number++) {
            file = Path.of(match.game().name() + "-save-" + number + ".json");
        }
        return file;
    }
}
