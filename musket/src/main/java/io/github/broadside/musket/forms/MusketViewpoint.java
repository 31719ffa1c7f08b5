package io.github.broadside.musket.forms;

import io.github.broadside.core.form.Viewpoint;
import io.github.broadside.musket.MusketState;
import io.github.broadside.musket.state.MusketPosition;
import io.github.broadside.musket.state.Ranks;

/** The two sides face each other across the table. */
public final class MusketViewpoint {
    private MusketViewpoint() {}

    public static Viewpoint of(MusketState state, int seat) {
        Ranks ranks = MusketPosition.of(state).ranks();
        return (seat == 0 ? Viewpoint.AS_LAID : Viewpoint.OPPOSITE)
                .ownFirst(ranks.size(), id -> ranks.get(id).seat() == seat);
    }
}
