package io.github.broadside.skirmish.combat;

/** The four things that each make a shot harder by 1. */
public enum Handicap {
    /** The target moved in its latest turn. */
    TARGET_MOVED("target moved"),
    /** The firer moved this turn. */
    FIRER_MOVED("firer moved"),
    /** The target is in cover. */
    COVER("cover"),
    /** The firer has a yellow or red wound. */
    FIRER_WOUNDED("firer wounded");

    private final String reason;

    Handicap(String reason) {
        this.reason = reason;
    }

    String reason() {
        return reason;
    }
}
