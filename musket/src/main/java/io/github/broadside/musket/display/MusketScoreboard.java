package io.github.broadside.musket.display;

import io.github.broadside.core.picture.Scoreboard;
import io.github.broadside.musket.state.MusketPosition;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** Who is winning the skirmish. */
public final class MusketScoreboard {
    private MusketScoreboard() {}

    public static Scoreboard of(MusketPosition field) {
        Scoreboard board = Scoreboard.of(field.rules().goal("Kill enough of the enemy to break their morale."));
        for (int seat = 0; seat < field.sides().size(); seat++) {
            Seq<String> has = Vector.of(field.casualties(seat) + " lost");
            int toAct = seat == field.activeSeat() ? field.yetToAct().size() : 0;
            board = board.side(
                    seat,
                    field.sides().get(seat),
                    field.ranks().living(seat) + " left",
                    toAct > 0 ? has.append(toAct + " yet to act") : has);
        }
        return board;
    }
}
