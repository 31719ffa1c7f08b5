package io.github.broadside.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.broadside.core.json.Journal;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.text.BadInputException;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32C;

/**
 * Adds an entry to a file, provided that the file holds the match that the entry goes on from.
 *
 * <p>Each entry ends with a check of its match, of the file's length and of the file's last megabyte. While that fits, no
 * more need be read. Otherwise, as after a whole save, an edit or a crash, all of the file is parsed and compared.
 */
record SaveAppender<S, A>(Match<S, A> earlier, Match<S, A> match, Path path) {
    private static final int BYTES_CHECKED = 1024 * 1024;
    private static final int ENDING = ending("0".repeat(Fingerprint.LENGTH)).length();

    void append(Disk.Locked file) throws IOException {
        long size = file.size();
        byte[] tail = file.bytesFrom(Math.max(0, size - ENDING - BYTES_CHECKED));
        int ending = tail.length - ENDING;
        if (ending > 0 && new String(tail, ending, ENDING, UTF_8).equals(ending(earlier, size, tail, ending))) {
            write(file, size, tail, SaveFormat.entry(earlier, match));
            return;
        }
        byte[] bytes = file.bytesFrom(0);
        int whole = lengthIfItHoldsEarlier(bytes);
        // The stored state may have been edited, or be an older release's, so changes to it would not be safe.
        Json entry = SaveFormat.entry(earlier, match).without("changes").with("state", match.state());
        write(file, whole, Arrays.copyOf(bytes, whole), entry);
    }

    private void write(Disk.Locked file, long place, byte[] tail, Json entry) throws IOException {
        String text = entry.toString();
        String unended = (tail[tail.length - 1] == '\n' ? "" : "\n") + text.substring(0, text.length() - 1);
        byte[] added = unended.getBytes(UTF_8);
        byte[] longer = ByteBuffer.allocate(tail.length + added.length)
                .put(tail)
                .put(added)
                .array();
        String ending = ending(match, place + added.length + ENDING, longer, longer.length);
        file.writeFrom(place, (unended + ending).getBytes(UTF_8));
    }

    /** How a file of this size must end, if these bytes up to a place come just before that. */
    private static String ending(Match<?, ?> match, long size, byte[] bytes, int upTo) {
        var sum = new CRC32C();
        sum.update(bytes, Math.max(0, upTo - BYTES_CHECKED), Math.min(upTo, BYTES_CHECKED));
        Json position = SaveFormat.luck(Json.object(), match).with("state", match.state());
        return ending(Fingerprint.of(Vector.of(size, sum.getValue(), match.decisions(), match.past.trail(), position)));
    }

    private static String ending(String check) {
        return ",\"check\":\"" + check + "\"}\n";
    }

    private int lengthIfItHoldsEarlier(byte[] bytes) throws IOException {
        try {
            Journal journal = Journal.of(bytes, path, SaveFormat.ENTRY_START);
            for (String why : whyNot(Save.from(journal).parts()).orElse(() -> notUtf8(bytes, journal.length()))) {
                throw new IOException(path + " " + why + ", so nothing was appended");
            }
            return journal.length();
        } catch (BadInputException e) {
            throw new IOException(e.getMessage() + ". Nothing was appended", e);
        }
    }

    private Option<String> whyNot(SaveParts stored) {
        SaveParts expected = Save.of(earlier).parts();
        int shared = Math.min(stored.log().size(), expected.log().size());
        if (!expected.save().get("game").equals(stored.save().get("game"))
                || !expected.save().get("setUp").covers(stored.save().get("setUp"))
                || !expected.opening()
                        .map(Logged::untold)
                        .equals(stored.opening().map(Logged::untold))
                || !expected.log().take(shared).corresponds(stored.log().take(shared), this::same)) {
            return Option.some("holds another match, or another line of play");
        }
        if (stored.log().size() != earlier.decisions()) {
            return Option.some("is at decision " + stored.log().size() + ", not " + earlier.decisions());
        }
        Luck luck = Luck.of(SaveFormat.readDice(stored.latest().get("dice")));
        boolean sameDice = SaveFormat.isBorrowed(stored.latest().get("dice")) || luck.equals(earlier.luck);
        boolean sameRoll =
                stored.latest().find("waiting").equals(expected.latest().find("waiting"));
        return Option.when(!sameDice || !sameRoll, "is at the same decision but on other dice");
    }

    private boolean same(Logged expected, Logged stored) {
        return expected.seat().equals(stored.seat())
                && expected.correction().equals(stored.correction())
                && expected.rolls()
                        .flatMap(Logged.Throw::faces)
                        .equals(stored.rolls().flatMap(Logged.Throw::faces))
                && expected.draws().map(Logged.Card::card).equals(stored.draws().map(Logged.Card::card))
                && expected.action().map(earlier::parse).equals(stored.action().map(earlier::parse));
    }

    /** JSON has no NUL in UTF-8, and has many in UTF-16. */
    private static Option<String> notUtf8(byte[] bytes, int length) {
        return Option.when(Vector.ofAll(bytes).take(length).contains((byte) 0), "is not UTF-8 and must be saved whole");
    }
}
