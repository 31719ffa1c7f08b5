package io.github.broadside.musket.rules.movement;

import io.github.broadside.core.Refusal;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.table.Path;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Routes;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Table;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.musket.Feature;
import io.github.broadside.musket.Figure;
import io.github.broadside.musket.MusketEvent;
import io.github.broadside.musket.MusketRefusal;
import io.github.broadside.musket.state.MusketPosition;
import io.github.broadside.musket.state.Ranks;
import io.github.broadside.musket.state.Soldier;
import io.github.broadside.musket.state.Surroundings;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Move: up to 20 cm, or 30 mounted, through friends but not through enemies, walls or buildings. */
public final class Moving {
    private Moving() {}

    public static Path pathOf(Soldier mover, Seq<Point> places) {
        return new Path(places.prepend(mover.at()));
    }

    /** Why a figure may not take this path as a Move, or null. */
    public static @Nullable Refusal check(MusketPosition field, int id, Path path) {
        return check(Surroundings.of(field, id), path);
    }

    /** The same, for one of several paths. */
    public static @Nullable Refusal check(Surroundings round, Path path) {
        Soldier mover = round.mover();
        if (path.legs() == 0) {
            return new MusketRefusal.NowhereToGo(mover.name());
        }
        Refusal refusal = checkPath(round, path);
        if (refusal != null) {
            return refusal;
        }
        Soldier met = round.enemyTouching(path.end());
        return met == null ? null : new MusketRefusal.MustCharge(mover.name(), met.name());
    }

    /** Why a figure may not take this path at all, in a Move or a Charge, or null. */
    public static @Nullable Refusal checkPath(Surroundings round, Path path) {
        Soldier mover = round.mover();
        Table table = round.field().table();
        for (int leg = 1; leg <= path.legs(); leg++) {
            Point place = path.points().get(leg);
            if (!table.holds(Soldier.baseAt(place))) {
                return new MusketRefusal.OffTable(mover.name(), place, table);
            }
        }
        double distance = path.length();
        if (!Tolerance.atMost(distance, round.move())) {
            return new MusketRefusal.TooFar(mover.name(), distance, round.move());
        }
        for (int leg = 0; leg < path.legs(); leg++) {
            String obstacle =
                    obstacle(round, path.points().get(leg), path.points().get(leg + 1));
            if (obstacle != null) {
                return new MusketRefusal.Blocked(mover.name(), obstacle);
            }
        }
        Soldier friend = round.friendUnderfoot(path.end());
        return friend == null ? null : new MusketRefusal.Overlap(mover.name(), friend.name());
    }

    private static @Nullable String obstacle(Surroundings round, Point from, Point to) {
        for (int i = 0; i < round.enemies().size(); i++) {
            Soldier enemy = round.enemies().get(i);
            if (enemy.isNear(from, to, Figure.BASE) && Soldier.baseAt(from).hits(to, enemy.base())) {
                return enemy.name();
            }
        }
        Array<Feature> terrain = round.field().ground().terrain();
        for (int i = 0; i < terrain.size(); i++) {
            Feature feature = terrain.get(i);
            if (feature.terrain().blocksMovement() && Soldier.baseAt(from).hits(to, feature.shape())) {
                return "a " + Kinds.of(feature.terrain());
            }
        }
        return null;
    }

    public static MusketPosition move(MusketPosition field, int id, Path path, Umpire umpire) {
        Soldier mover = field.soldier(id);
        umpire.tell(new MusketEvent.Moved(mover.name(), mover.seat(), mover.troop(), path));
        return field.with(id, mover.movedTo(path.end()));
    }

    /** A way to a place round the walls, the buildings, and the enemies within some distance of the mover. */
    public static Option<Path> route(MusketPosition field, Soldier mover, Point goal, double shortBy, double within) {
        List<Shape> obstacles = new ArrayList<>();
        for (Feature feature : field.terrain()) {
            if (feature.terrain().blocksMovement()) {
                obstacles.add(feature.shape());
            }
        }
        Ranks ranks = field.ranks();
        for (int id = ranks.from(1 - mover.seat()); id < ranks.until(1 - mover.seat()); id++) {
            if (!ranks.get(id).dead() && mover.gapTo(ranks.get(id)) <= within) {
                obstacles.add(ranks.get(id).base());
            }
        }
        return Routes.on(field.table(), obstacles).findNear(mover.base(), goal, shortBy);
    }
}
