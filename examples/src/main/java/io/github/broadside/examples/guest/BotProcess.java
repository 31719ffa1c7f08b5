package io.github.broadside.examples.guest;

import io.github.broadside.core.bot.Forfeit;
import io.github.broadside.core.bot.ForfeitException;
import io.github.broadside.core.json.Json;
import io.github.broadside.examples.terminal.Input;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Try;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** A running bot program, spoken to a line at a time. Its errors go to this process's own. */
final class BotProcess {
    private static final int SECONDS_TO_LEAVE = 1;

    private final Process process;
    private final InputStream replies;

    /** Noted while it lives, since its children are nobody's once it has died. */
    private volatile Vector<ProcessHandle> family = Vector.empty();

    BotProcess(Seq<String> command) throws IOException {
        process = new ProcessBuilder(command.toJavaList())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        replies = process.getInputStream();
    }

    /** Sends a line, and gives the one that answers it. */
    String exchange(Json message) throws InterruptedException {
        try {
            if (replies.available() > 0 && family.nonEmpty()) {
                throw new ForfeitException(
                        Forfeit.Cause.ILLEGAL,
                        "it wrote more than one line in reply; its own messages belong on standard error");
            }
            process.getOutputStream().write((message + "\n").getBytes(StandardCharsets.UTF_8));
            process.getOutputStream().flush();
            String reply = readLine();
            if (family.isEmpty()) {
                noteFamily();
            }
            return reply;
        } catch (IOException e) {
            boolean exited = process.waitFor(SECONDS_TO_LEAVE, TimeUnit.SECONDS);
            throw new ForfeitException(
                    Forfeit.Cause.THREW,
                    exited ? "it exited with status " + process.exitValue() : "it closed its input or its output");
        }
    }

    private String readLine() throws IOException {
        var line = new ByteArrayOutputStream();
        for (int next = replies.read(); next != '\n'; next = replies.read()) {
            if (next < 0) {
                throw new EOFException();
            }
            if (line.size() == Input.LONGEST_LINE) {
                throw new ForfeitException(Forfeit.Cause.ILLEGAL, "it wrote a line of over 1 MB");
            }
            line.write(next);
        }
        return line.toString(StandardCharsets.UTF_8);
    }

    private void noteFamily() {
        family = family.appendAll(process.descendants().toList())
                .append(process.toHandle())
                .distinct();
    }

    /** Ends its input, gives it a moment to finish, and then kills whatever is left. */
    void dismiss() {
        noteFamily();
        // Closing waits for any write that the program is not reading.
        CompletableFuture.runAsync(() -> Try.run(process.getOutputStream()::close), Guests::start)
                .thenCompose(closed -> process.onExit())
                .completeOnTimeout(process, SECONDS_TO_LEAVE, TimeUnit.SECONDS)
                .join();
        kill();
    }

    /** Kills it, and all that it has started. */
    void kill() {
        noteFamily();
        family.forEach(ProcessHandle::destroyForcibly);
        process.onExit().join();
    }
}
