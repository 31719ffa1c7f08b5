package io.github.broadside.examples.serve;

import io.github.broadside.core.FileKind;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.github.broadside.examples.sitting.Outputs;
import io.vavr.collection.Vector;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.stream.Stream;

/** The folder that a server keeps its tables in: for each a save and a booking, and the host's link. */
final class Folder implements AutoCloseable {
    private static final int VERSION = 1;
    private static final String BOOKING = "broadside-table";
    private static final String HOST = "broadside-host";
    private static final String BOOKING_ENDING = ".table.json";

    private final Path path;
    private final FileChannel lock;

    private Folder(Path path, FileChannel lock) {
        this.path = path;
        this.lock = lock;
    }

    /** Makes the folder if need be, and keeps other servers out of it until this is closed. */
    static Folder open(Path path) {
        try {
            Files.createDirectories(path);
            var lock =
                    FileChannel.open(path.resolve("server.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (lock.tryLock() == null) {
                lock.close();
                throw new BadInputException(
                        "Another server is using the folder " + path + "; stop it, or give another --dir");
            }
            return new Folder(path, lock);
        } catch (IOException e) {
            throw new BadInputException(
                    "Tables cannot be kept in " + path + ", which must be a folder that you may write in", e);
        }
    }

    /** The host's token, which is made at the first start and then kept. */
    String hostToken() {
        Path file = path.resolve("host.json");
        if (!Files.exists(file)) {
            write(file, HOST, Json.object().with("token", Tokens.fresh()));
        }
        Json token = read(file, HOST).get("token");
        return token.reading(() -> Tokens.checked(token.text()));
    }

    Vector<String> ids() {
        try (Stream<Path> files = Files.list(path)) {
            return Vector.ofAll(files.map(file -> file.getFileName().toString()))
                    .filter(name -> name.endsWith(BOOKING_ENDING))
                    .map(name -> name.substring(0, name.length() - BOOKING_ENDING.length()))
                    .sorted();
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot list " + path, e);
        }
    }

    Path save(String id) {
        return path.resolve(id + ".json");
    }

    Booking booking(String id) {
        return read(path.resolve(id + BOOKING_ENDING), BOOKING).as(Booking.class);
    }

    void keep(String id, Booking booking) {
        write(path.resolve(id + BOOKING_ENDING), BOOKING, Json.of(booking));
    }

    /** The booking goes first, so that a crash leaves no table without its save. */
    void delete(String id) throws IOException {
        Files.deleteIfExists(path.resolve(id + BOOKING_ENDING));
        Files.deleteIfExists(save(id));
    }

    private static Json read(Path file, String format) {
        Json json = Json.read(file);
        if (!Names.same(json.get("format").text(), format)) {
            throw json.error("Its \"format\" is not \"" + format + "\"");
        }
        json.get("version").version(VERSION);
        return json.without("format", "version");
    }

    private static void write(Path file, String format, Json body) {
        Json head = Json.object().with("format", format).with("version", VERSION);
        try {
            FileKind.ofJson(
                            "the server's own",
                            keys -> keys.find("format").exists(found -> Names.same(found.text(), format)))
                    .write(
                            file,
                            body.keys()
                                            .foldLeft(head, (json, key) -> json.with(key, body.find(key)))
                                            .pretty() + "\n");
        } catch (IOException e) {
            throw Outputs.failed(file, e);
        }
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }
}
