package io.github.broadside.examples.learn;

import io.vavr.collection.Seq;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.time.LocalDateTime;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes NumPy's archive: a zip with one {@code .npy} file for each array. */
final class Npz implements Closeable {
    private static final byte[] MAGIC = {(byte) 0x93, 'N', 'U', 'M', 'P', 'Y', 1, 0};
    private static final int ALIGNMENT = 64;

    /** So that the same games make the same file. */
    private static final LocalDateTime NO_DATE = LocalDateTime.of(2000, 1, 1, 0, 0);

    private final ZipOutputStream zip;

    Npz(OutputStream out) {
        this.zip = new ZipOutputStream(out);
        zip.setLevel(Deflater.BEST_SPEED);
    }

    /** An array with a row for each of some things. A type is as NumPy spells it, and a row is so many bytes. */
    <T> void add(
            String name, String type, Seq<Integer> rowShape, int rowBytes, Seq<T> rows, BiConsumer<T, ByteBuffer> fill)
            throws IOException {
        var entry = new ZipEntry(name + ".npy");
        entry.setTimeLocal(NO_DATE);
        zip.putNextEntry(entry);
        String shape = rowShape.prepend(rows.size()).mkString("(", ", ", ",)");
        String keys = "{'descr': '" + type + "', 'fortran_order': False, 'shape': " + shape + "}";
        String header =
                keys + " ".repeat(Math.floorMod(-(MAGIC.length + Short.BYTES + keys.length() + 1), ALIGNMENT)) + "\n";
        zip.write(MAGIC);
        write(Short.BYTES, to -> to.putShort((short) header.length()));
        zip.write(header.getBytes(StandardCharsets.US_ASCII));
        for (T row : rows) {
            write(rowBytes, to -> fill.accept(row, to));
        }
    }

    private void write(int size, Consumer<ByteBuffer> fill) throws IOException {
        byte[] bytes = new byte[size];
        fill.accept(ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN));
        zip.write(bytes);
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
