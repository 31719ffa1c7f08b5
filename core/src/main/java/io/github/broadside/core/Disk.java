package io.github.broadside.core;

import io.github.broadside.core.json.Json;
import io.vavr.collection.Vector;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;

/** Changes files so that neither a failure, an interrupt nor another writer loses anything. */
final class Disk {
    /** A lock on a file keeps other processes out, but not other threads, and is lost if one of them closes the file. */
    private static final Vector<Object> MONITORS = Vector.fill(64, Object::new);

    interface Change {
        void make(Locked file) throws IOException;
    }

    private interface Use {
        void with(Path draft) throws IOException;
    }

    private interface Job {
        void run() throws IOException;
    }

    /** An open file that nobody else is changing. */
    record Locked(FileChannel channel) {
        long size() throws IOException {
            return channel.size();
        }

        byte[] bytesFrom(long place) throws IOException {
            return Channels.newInputStream(channel.position(place)).readNBytes(Json.MAX_BYTES + 1);
        }

        /** Ends the file with these bytes, in place of all from here on. They are on the disk when this returns. */
        void writeFrom(long place, byte[] bytes) throws IOException {
            if (place + bytes.length > Json.MAX_BYTES) {
                throw new IOException("The file would be over the limit of 64 MB");
            }
            channel.truncate(place).position(place);
            try {
                for (ByteBuffer rest = ByteBuffer.wrap(bytes); rest.hasRemaining(); ) {
                    channel.write(rest);
                }
                channel.force(true);
            } catch (IOException e) {
                channel.truncate(place);
                throw e;
            }
        }
    }

    private Disk() {}

    static void replace(Path file, byte[] bytes) throws IOException {
        Path target = real(file);
        drafting(target, bytes, draft -> Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE));
    }

    static void replace(Path file, FileKind.Content content) throws IOException {
        Path target = real(file);
        drafting(target, new byte[0], draft -> {
            try (var out = new BufferedOutputStream(Files.newOutputStream(draft))) {
                content.writeTo(out);
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        });
    }

    /** A file that is replaced cannot hold a lock for its successor, so one beside it does. */
    static void replace(Path file, byte[] expected, byte[] bytes) throws IOException {
        Path target = real(file);
        Path lock = target.resolveSibling("." + target.getFileName() + ".lock");
        try {
            Files.createFile(lock);
        } catch (FileAlreadyExistsException madeBefore) {
            // It is never deleted, for another writer may be waiting on it.
        }
        drafting(
                target,
                bytes,
                draft -> change(lock, held -> {
                    if (!Arrays.equals(Files.exists(target) ? Files.readAllBytes(target) : new byte[0], expected)) {
                        String reason =
                                expected.length == 0 ? "it is there already" : "it has been changed since it was read";
                        throw new FileSystemException(file.toString(), null, reason);
                    }
                    Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
                }));
    }

    private static void drafting(Path target, byte[] bytes, Use use) throws IOException {
        Path draft = Files.createTempFile(target.resolveSibling("."), ".save", ".tmp");
        try {
            change(draft, empty -> empty.writeFrom(0, bytes));
            use.with(draft);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    static void change(Path file, Change change) throws IOException {
        uninterrupted(() -> {
            synchronized (monitor(file)) {
                try (var channel = FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
                    // Closing the channel lets the lock go.
                    channel.lock();
                    change.make(new Locked(channel));
                } catch (OverlappingFileLockException e) {
                    throw new IOException(file + " is being written under another name", e);
                }
            }
        });
    }

    /** Reads a file while no other thread is changing it. */
    static <T> T alone(Path file, Supplier<T> reading) {
        synchronized (monitor(file)) {
            return reading.get();
        }
    }

    private static Object monitor(Path file) {
        return MONITORS.get(Math.floorMod(real(file).hashCode(), MONITORS.size()));
    }

    private static Path real(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException notThereYet) {
            return file.toAbsolutePath();
        }
    }

    /** An interrupt would close a channel half way through a write, so the job has a thread that nobody can reach. */
    private static void uninterrupted(Job job) throws IOException {
        Runnable unchecked = () -> {
            try {
                job.run();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
        try {
            CompletableFuture.runAsync(unchecked, work -> new Thread(work, "broadside-disk").start())
                    .join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof UncheckedIOException failure) {
                throw failure.getCause();
            }
            throw e.getCause() instanceof RuntimeException fault ? fault : e;
        }
    }
}
