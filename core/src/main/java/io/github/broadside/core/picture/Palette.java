package io.github.broadside.core.picture;

import java.util.Locale;

/** The colours of the inks. The seats' are from Okabe and Ito's set for colour-blind readers. */
final class Palette {
    static final String DARK = "#1d1a16";
    static final String LIGHT = "#fffaf0";

    private Palette() {}

    /** The flat colour, which for terrain is that of its edge. */
    static String colour(Ink ink) {
        return switch (ink) {
            case GRASS -> "#6c8a45";
            case SEA -> "#2a6478";
            case SHALLOWS -> "#8cc7c9";
            case SAND, ISLAND -> "#e6d3a0";
            case PLANKS -> "#5a3d22";
            case FIELD -> "#8d7440";
            case MARSH -> "#566b45";
            case WOODS, HEDGE -> "#27451f";
            case WALL, ROCK -> "#4d4a45";
            case BUILDING -> "#4f2a1e";
            case CHALK -> LIGHT;
            case SEAT_0 -> "#0072b2";
            case SEAT_1 -> "#d55e00";
            case SEAT_2 -> "#56b4e9";
            case SEAT_3 -> "#f0e442";
            case SEAT_4 -> "#009e73";
            case SEAT_5 -> "#cc79a7";
            case NEUTRAL -> "#a39e93";
            case GOLD -> "#f2bd2c";
            case SHOT -> "#ffd98a";
            case SMOKE -> "#e4e4e0";
            case GRAZE -> "#ffe14d";
            case WOUND -> "#c81e1e";
            case DEATH -> DARK;
        };
    }

    /** A colour that can be read on this ink. */
    static String writing(Ink ink) {
        return switch (ink) {
            case CHALK, SAND, SHALLOWS, SEAT_2, SEAT_3, SEAT_5, NEUTRAL, GOLD, SHOT, SMOKE, GRAZE -> DARK;
            default -> LIGHT;
        };
    }

    static boolean isTerrain(Ink ink) {
        return ink.compareTo(Ink.CHALK) < 0;
    }

    static boolean castsShadow(Ink ink) {
        return ink.compareTo(Ink.WOODS) >= 0 && isTerrain(ink);
    }

    /** The texture of terrain, or the flat colour of anything else. */
    static String fill(Ink ink) {
        return isTerrain(ink) ? "url(#bs-" + ink.name().toLowerCase(Locale.ROOT) + ")" : colour(ink);
    }
}
