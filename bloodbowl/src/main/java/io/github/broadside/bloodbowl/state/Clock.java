package io.github.broadside.bloodbowl.state;

import io.github.broadside.bloodbowl.Weather;

/** How far the match has come. {@code firstKicker} kicked off the first half. */
public record Clock(int half, Phase phase, int kicking, int firstKicker, Weather weather) {
    /** The turns of each crew in a half. */
    public static final int TURNS = 8;

    public static final Clock BEFORE_THE_MATCH = new Clock(0, Phase.PRE_MATCH, 0, 0, Weather.BECALMED);

    /** The parts of a drive. */
    public enum Phase {
        PRE_MATCH,
        SET_UP,
        KICK_OFF,
        PLAY,
        TOUCHDOWN
    }

    public Clock in(Phase next) {
        return new Clock(half, next, kicking, firstKicker, weather);
    }

    public Clock kickedBy(int seat) {
        return new Clock(half, phase, seat, firstKicker, weather);
    }

    public Clock under(Weather changed) {
        return new Clock(half, phase, kicking, firstKicker, changed);
    }

    public Clock nextHalf(int kicker) {
        return new Clock(half + 1, Phase.SET_UP, kicker, half == 0 ? kicker : firstKicker, weather);
    }
}
