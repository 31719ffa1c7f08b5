package io.github.broadside.musket.rules.shooting;

import io.github.broadside.core.Refusal;
import io.github.broadside.core.Refusals;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.table.Length;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.musket.Cover;
import io.github.broadside.musket.Feature;
import io.github.broadside.musket.Figure;
import io.github.broadside.musket.Musket;
import io.github.broadside.musket.MusketRefusal;
import io.github.broadside.musket.Shot;
import io.github.broadside.musket.rules.targets.Targets;
import io.github.broadside.musket.state.MusketPosition;
import io.github.broadside.musket.state.Soldier;
import io.vavr.collection.Array;
import io.vavr.control.Either;
import org.jspecify.annotations.Nullable;

/** What lies between two figures: the range, whatever hides the target, and its cover. */
public final class LineOfFire {
    private LineOfFire() {}

    public static Either<Refusal, Shot> aim(MusketPosition field, String figure, String target) {
        int firer = field.ranks().idOf(figure);
        int aimedAt = field.ranks().idOf(target);
        if (firer < 0 || aimedAt < 0) {
            return Either.left(new Refusals.NoSuchPiece(firer < 0 ? figure : target));
        }
        Refusal refusal = check(field, firer, aimedAt);
        return refusal != null ? Either.left(refusal) : Either.right(shot(field, firer, aimedAt));
    }

    /** Why one figure has no shot at another, whatever the state of its musket, or null. */
    public static @Nullable Refusal check(MusketPosition field, int firerId, int targetId) {
        Soldier firer = field.soldier(firerId);
        Soldier target = field.soldier(targetId);
        Refusal refusal = Targets.check(firer, target);
        if (refusal != null) {
            return refusal;
        }
        double distance = firer.gapTo(target);
        int range = field.rules().range(firer);
        if (!Tolerance.atMost(distance, range)) {
            return new MusketRefusal.OutOfRange(target.name(), distance, range);
        }
        refusal = engaged(field, firer);
        refusal = refusal != null ? refusal : engaged(field, target);
        if (refusal != null) {
            return refusal;
        }
        String screen = screen(field, firerId, targetId);
        return screen == null ? null : new MusketRefusal.OutOfSight(target.name(), screen);
    }

    static @Nullable Refusal engaged(MusketPosition field, Soldier soldier) {
        Soldier enemy = field.ranks().enemyTouching(soldier.seat(), soldier.at());
        return enemy == null ? null : new MusketRefusal.Engaged(soldier.name(), enemy.name());
    }

    /** A building or standing figure, of either side, on the line between the centres of the two bases. */
    private static @Nullable String screen(MusketPosition field, int firerId, int targetId) {
        Point from = field.soldier(firerId).at();
        Point to = field.soldier(targetId).at();
        Feature building = building(field, from, to);
        if (building != null) {
            return "a " + Kinds.of(building.terrain());
        }
        for (int id = 0; id < field.ranks().size(); id++) {
            Soldier other = field.soldier(id);
            boolean couldScreen = other.isNear(from, to, Figure.BASE / 2) && id != firerId && id != targetId;
            if (couldScreen && other.standing() && other.base().crosses(from, to)) {
                return other.name();
            }
        }
        return null;
    }

    /** Terrain that hides one place from another, or null. */
    public static @Nullable Feature building(MusketPosition field, Point from, Point to) {
        Array<Feature> terrain = field.ground().terrain();
        for (int piece = 0; piece < terrain.size(); piece++) {
            Feature feature = terrain.get(piece);
            if (feature.terrain().blocksSight() && feature.shape().crosses(from, to)) {
                return feature;
            }
        }
        return null;
    }

    /** The best cover that a base at {@code to} touches and that the line to it crosses. */
    public static Cover cover(MusketPosition field, Point from, Point to) {
        Cover best = Cover.OPEN;
        Array<Feature> terrain = field.ground().terrain();
        for (int piece = 0; piece < terrain.size(); piece++) {
            Feature feature = terrain.get(piece);
            boolean better = feature.terrain().cover().compareTo(best) > 0;
            if (better
                    && feature.shape().touches(Soldier.baseAt(to))
                    && feature.shape().crosses(from, to)) {
                best = feature.terrain().cover();
            }
        }
        return best;
    }

    public static Shot shot(MusketPosition field, int firerId, int targetId) {
        Soldier firer = field.soldier(firerId);
        Soldier target = field.soldier(targetId);
        return Musket.shot()
                .in(field)
                .between(firer, target)
                .at(Length.cm(firer.gapTo(target)))
                .against(cover(field, firer.at(), target.at()));
    }
}
