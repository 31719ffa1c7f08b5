package io.github.broadside.musket.state;

import io.github.broadside.core.table.Point;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A figure, and the living figures that it could meet in one move, in order of id.
 *
 * @param move how many centimetres it may go
 */
public record Surroundings(
        MusketPosition field, Soldier mover, int move, List<Soldier> friends, List<Soldier> enemies) {
    /** Covers the tolerance of both the move and the contact. */
    private static final double SPARE = 0.01;

    public static Surroundings of(MusketPosition field, int id) {
        Soldier mover = field.soldier(id);
        int move = field.rules().move(mover);
        return new Surroundings(
                field, mover, move, near(field, id, mover.seat(), move), near(field, id, 1 - mover.seat(), move));
    }

    private static List<Soldier> near(MusketPosition field, int id, int seat, int move) {
        Ranks ranks = field.ranks();
        Point place = ranks.get(id).at();
        var near = new ArrayList<Soldier>();
        for (int other = ranks.from(seat); other < ranks.until(seat); other++) {
            if (ranks.get(other).isWithin(move + SPARE, place) && other != id) {
                near.add(ranks.get(other));
            }
        }
        return near;
    }

    /** A friend whose base the mover's would overlap at a place within its move, or null. */
    public @Nullable Soldier friendUnderfoot(Point place) {
        for (int i = 0; i < friends.size(); i++) {
            if (friends.get(i).overlaps(place)) {
                return friends.get(i);
            }
        }
        return null;
    }

    /** An enemy that it would touch there, or null. */
    public @Nullable Soldier enemyTouching(Point place) {
        for (int i = 0; i < enemies.size(); i++) {
            if (enemies.get(i).touches(place)) {
                return enemies.get(i);
            }
        }
        return null;
    }
}
