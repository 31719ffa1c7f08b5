package io.github.broadside.core.contract;

import io.github.broadside.core.Event;
import io.github.broadside.core.Match;
import io.github.broadside.core.Move;
import io.github.broadside.core.Rolled;
import io.github.broadside.core.Setup;
import io.github.broadside.dice.Dice;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A whole game between the game's own bots, kept as text in a file, so that any change of behaviour shows as a change of
 * that file. To record it anew, run with {@code -Dbroadside.record=true}.
 */
public final class Playthrough {
    private static final String RECORD = "broadside.record";

    private Playthrough() {}

    /** Plays from a seed, and throws {@link BrokenContract} at the first line that differs from the file. */
    public static <S, A> void verify(Setup<S, A> setup, long seed, Path file) {
        Match<S, A> match =
                setup.start(Dice.seeded(seed)).playOut(Vector.of(setup.game().heuristic()), seed);
        Vector<String> played = lines(match);
        Vector<String> recorded = recorded(file, played);
        for (int line = 0; line < Math.max(played.size(), recorded.size()); line++) {
            String was = line < recorded.size() ? recorded.get(line) : "nothing";
            String now = line < played.size() ? played.get(line) : "nothing";
            String place = file + ", line " + (line + 1);
            Promise.that(
                    was.equals(now),
                    "A playthrough stays as recorded",
                    () -> place + " has " + was + ", but now " + now);
        }
    }

    /** A line for each decision, with the seat, the action and the faces thrown; then the result and fingerprint. */
    private static <S, A> Vector<String> lines(Match<S, A> match) {
        return match.history()
                .map(move -> line(match, move))
                .append("winners " + match.result().get().winners().mkString("[", ", ", "] by ")
                        + match.result().get().reason())
                .append("fingerprint " + match.fingerprint());
    }

    private static <S, A> String line(Match<S, A> match, Move<A> move) {
        Seq<Event> rolls = move.events().filter(Rolled.class::isInstance);
        String faces = rolls.map(roll -> ((Rolled) roll).faces().mkString("+")).mkString(" ");
        return move.seat() + ": " + match.game().text(move.action().get()) + (rolls.isEmpty() ? "" : " | " + faces);
    }

    private static Vector<String> recorded(Path file, Vector<String> played) {
        try {
            if (Boolean.getBoolean(RECORD)) {
                Files.createDirectories(file.toAbsolutePath().getParent());
                Files.writeString(file, played.mkString("", "\n", "\n"));
            }
            Promise.that(
                    Files.exists(file),
                    "A playthrough is recorded",
                    () -> "make " + file + " with -D" + RECORD + "=true");
            return Vector.ofAll(Files.readAllLines(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
