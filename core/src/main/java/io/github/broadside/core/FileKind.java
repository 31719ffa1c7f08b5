package io.github.broadside.core;

import io.github.broadside.core.json.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Predicate;

/** A kind of file that Broadside writes. It is written over nothing but an empty file or another of its kind. */
public final class FileKind {
    private static final int HEAD_BYTES = 1_024;

    /** What writes a file that is too large to hold as text. */
    @FunctionalInterface
    public interface Content {
        /** Writes all of it. */
        void writeTo(OutputStream out) throws IOException;
    }

    private interface Test {
        boolean passes(Path file) throws IOException;
    }

    private final String name;
    private final Test recognised;

    private FileKind(String name, Test recognised) {
        this.name = name;
        this.recognised = recognised;
    }

    /** A kind of JSON file, such as "a save", that is known by its {@linkplain Json#skim outermost keys}. */
    public static FileKind ofJson(String name, Predicate<Json> keys) {
        return new FileKind(name, file -> keys.test(Disk.alone(file, () -> Json.skim(file))));
    }

    /** A kind of text file, such as "a replay page", that is known by how it begins. */
    public static FileKind ofText(String name, Predicate<String> head) {
        return new FileKind(name, file -> {
            try (InputStream in = Files.newInputStream(file)) {
                return head.test(new String(in.readNBytes(HEAD_BYTES), StandardCharsets.UTF_8));
            }
        });
    }

    /** Throws, with the reason, if a file of this kind may not be written here. */
    public void check(Path file) throws IOException {
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || (Files.exists(file) && !Files.isRegularFile(file))) {
            throw refused(file, "it is not an ordinary file");
        }
        if (!Files.isDirectory(folder)) {
            throw refused(file, "there is no folder " + folder);
        }
        if (Files.exists(file) && Files.size(file) > 0 && !recognised.passes(file)) {
            throw refused(file, "a file of that name is there already, and is not " + name);
        }
    }

    private static IOException refused(Path file, String reason) {
        return new FileSystemException(file.toString(), null, reason);
    }

    /** Writes a file in one step, as UTF-8: a failure leaves the old one whole. Only its owner may read it. */
    public void write(Path file, String text) throws IOException {
        check(file);
        Disk.replace(file, text.getBytes(StandardCharsets.UTF_8));
    }

    /** The same for bytes, of which there may be any number. */
    public void stream(Path file, Content content) throws IOException {
        check(file);
        Disk.replace(file, content);
    }

    /**
     * Writes as {@link #write} does, provided that the file still holds these bytes, or is not there if there are none. Of
     * two writers that began from the same bytes, one throws. They are kept apart by an empty file, {@code .NAME.lock}.
     */
    public void replace(Path file, byte[] expected, String text) throws IOException {
        check(file);
        Disk.replace(file, expected, text.getBytes(StandardCharsets.UTF_8));
    }
}
