package io.github.broadside.examples.serve;

import io.github.broadside.core.json.Json;
import java.util.Base64;
import java.util.function.BiFunction;

/** A file that the host's browser has sent. It comes as its bytes, so that it is read just as one on the disk is. */
final class Upload {
    private static final int LONGEST_NAME = 100;

    private Upload() {}

    /** Gives a reader the bytes, and the name for its errors. */
    static <T> T read(Json file, BiFunction<byte[], String, T> reader) {
        String name = file.allowing("name", "base64").get("name").text();
        if (name.length() > LONGEST_NAME) {
            throw file.error("A file's name has at most " + LONGEST_NAME + " characters");
        }
        return reader.apply(
                file.reading(() -> Base64.getDecoder().decode(file.get("base64").text())), name);
    }
}
