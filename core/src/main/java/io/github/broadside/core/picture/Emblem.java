package io.github.broadside.core.picture;

import io.github.broadside.core.table.Numbers;

/** The shape that goes with each seat's colour, so that sides differ by more than that. */
final class Emblem {
    private Emblem() {}

    static boolean isFor(Ink ink) {
        return ink.compareTo(Ink.SEAT_0) >= 0 && ink.compareTo(Ink.SEAT_5) <= 0;
    }

    /** A seat's emblem, round a circle of this diameter. */
    static String of(Ink ink, double x, double y, double diameter) {
        return Tag.use("emblem" + (ink.ordinal() - Ink.SEAT_0.ordinal()))
                .set("color", Palette.colour(ink))
                .set("transform", "translate(" + Tag.pair(x, y) + ")scale(" + Numbers.rounded(diameter / 100, 3) + ")")
                .empty();
    }
}
