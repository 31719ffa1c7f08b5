package io.github.broadside.core;

import io.github.broadside.core.json.Json;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/** Writes files so that a failure loses nothing that was there before, and never makes one too large to open. */
public final class SafeFiles {
    private SafeFiles() {}

    /** Writes a file in one step, as UTF-8. Only its owner may read it. */
    public static void replace(Path file, String text) throws IOException {
        Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        Path folder = target.getParent();
        if (folder == null || (Files.exists(target) && !Files.isRegularFile(target))) {
            throw new IOException(file + " is not an ordinary file");
        }
        if (!Files.isDirectory(folder)) {
            throw new IOException("There is no folder " + folder);
        }
        Path draft = Files.createTempFile(folder, ".save", ".tmp");
        try {
            append(draft, text);
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    static void append(Path file, String text) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(text.getBytes(StandardCharsets.UTF_8));
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            long before = channel.size();
            if (before + bytes.remaining() > Json.MAX_BYTES) {
                throw new IOException("The save would be over the limit of 64 MB");
            }
            channel.position(before);
            try {
                while (bytes.hasRemaining()) {
                    channel.write(bytes);
                }
                channel.force(true);
            } catch (IOException e) {
                channel.truncate(before);
                throw e;
            }
        }
    }
}
