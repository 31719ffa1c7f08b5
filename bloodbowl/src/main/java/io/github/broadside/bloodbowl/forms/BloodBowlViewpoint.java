package io.github.broadside.bloodbowl.forms;

import io.github.broadside.bloodbowl.Player;
import io.github.broadside.core.form.Viewpoint;

/** Each coach plays from the west, and his players' numbers come before his rival's. */
public final class BloodBowlViewpoint {
    /** A crew has sixteen, and may hire or raise more. */
    private static final int NUMBERS_A_CREW = 32;

    public static final int ROWS = 2 * NUMBERS_A_CREW;

    private static final Viewpoint AWAY = Viewpoint.OPPOSITE.ownFirst(ROWS, id -> id >= NUMBERS_A_CREW);

    private BloodBowlViewpoint() {}

    public static Viewpoint of(int seat) {
        return seat == 0 ? Viewpoint.AS_LAID : AWAY;
    }

    public static int idOf(Player player) {
        return player.seat() * NUMBERS_A_CREW + (player.member().number() - 1) % NUMBERS_A_CREW;
    }
}
