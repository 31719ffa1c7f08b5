package io.github.broadside.bloodbowl.crew;

import io.github.broadside.core.json.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** The data files inside this module. */
final class Shipped {
    private Shipped() {}

    static Json read(String name) {
        try (InputStream file = Objects.requireNonNull(Shipped.class.getResourceAsStream(name), name)) {
            return Json.parse(new String(file.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
