package io.github.broadside.core.learn;

import io.github.broadside.core.json.Json;
import io.github.broadside.dice.DiceStream;
import io.vavr.collection.Array;
import io.vavr.control.Try;

/** Any view as numbers. Its JSON may grow and shrink, so each value is added to a place that its path hashes to. */
final class PlainObservation {
    private static final int PLACES = 1_024;

    /** A number of this size comes to a half. */
    private static final double USUAL = 4;

    private final double[] sums = new double[PLACES];

    private PlainObservation() {}

    static Observation of(Json view, int seat, int seats) {
        var plain = new PlainObservation();
        plain.add(0, view);
        var cells = new Cells(1, PLACES);
        for (int place = 0; place < PLACES; place++) {
            cells.put(0, place, Features.squeezed(plain.sums[place], USUAL));
        }
        cells.endBand(PLACES);
        Sheet sheet = Sheet.blank();
        sheet.one("globals", seat).oneOf("seat", seats, String::valueOf, same -> same);
        return sheet.observation()
                .and(new Observation.Part(
                        "view", Array.of(PLACES), () -> Array.tabulate(PLACES, place -> "hash " + place), cells));
    }

    private void add(long path, Json json) {
        if (json.isObject()) {
            json.keys().forEach(key -> json.find(key).forEach(value -> add(then(path, key.hashCode()), value)));
        } else if (json.isArray()) {
            json.items().forEachWithIndex((item, place) -> add(then(path, place), item));
        } else if (!json.isNull()) {
            // A number is there both as its size and as a word, since a die's 3 may be a face and not an amount.
            sums[Math.floorMod(then(path, json.text().hashCode()), PLACES)] += USUAL;
            sums[Math.floorMod(path, PLACES)] += Try.of(json::number).getOrElse(0.0);
        }
    }

    private static long then(long path, int step) {
        return DiceStream.derive(path, Integer.toUnsignedLong(step));
    }
}
