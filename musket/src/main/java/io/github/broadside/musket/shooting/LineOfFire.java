package io.github.broadside.musket.shooting;

import io.github.broadside.core.Refusal;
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
import io.github.broadside.musket.field.Field;
import io.github.broadside.musket.field.Soldier;
import io.github.broadside.musket.field.Targets;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** What lies between two figures: the range, whatever hides the target, and its cover. */
public final class LineOfFire {
    private LineOfFire() {}

    /** Why one figure has no shot at another, whatever the state of its musket, or null. */
    public static @Nullable Refusal check(Field field, int firerId, int targetId) {
        Soldier firer = field.soldier(firerId);
        Soldier target = field.soldier(targetId);
        Refusal refusal = Targets.check(firer, target);
        if (refusal != null) {
            return refusal;
        }
        double distance = firer.gapTo(target);
        if (!Tolerance.atMost(distance, Shot.RANGE)) {
            return new MusketRefusal.OutOfRange(target.name(), distance, Shot.RANGE);
        }
        refusal = engaged(field, firer);
        refusal = refusal != null ? refusal : engaged(field, target);
        if (refusal != null) {
            return refusal;
        }
        String screen = screen(field, firerId, targetId);
        return screen == null ? null : new MusketRefusal.OutOfSight(target.name(), screen);
    }

    /** Every enemy that {@link #check} would allow. In a large army this is far quicker than asking of each. */
    public static Seq<Soldier> targets(Field field, Soldier firer) {
        if (engaged(field, firer) != null) {
            return Vector.empty();
        }
        // Only a figure within range can be in the way, and the nearest hide the most.
        Seq<Soldier> near = field.ranks().all().filter(other -> firer.gapTo(other) <= Shot.RANGE + Figure.BASE);
        Seq<Soldier> screens = near.filter(other -> other.standing() && !other.equals(firer))
                .sorted(Comparator.comparingDouble(firer::gapTo));
        return near.filter(target -> Targets.check(firer, target) == null
                && Tolerance.atMost(firer.gapTo(target), Shot.RANGE)
                && !screens.exists(other -> hides(other, firer.at(), target.at()) && !other.equals(target))
                && building(field, firer.at(), target.at()) == null
                && engaged(field, target) == null);
    }

    static @Nullable Refusal engaged(Field field, Soldier soldier) {
        Soldier enemy = field.ranks().enemyTouching(soldier.seat(), soldier.at());
        return enemy == null ? null : new MusketRefusal.Engaged(soldier.name(), enemy.name());
    }

    /** A building or standing figure, of either side, on the line between the centres of the two bases. */
    private static @Nullable String screen(Field field, int firerId, int targetId) {
        Point from = field.soldier(firerId).at();
        Point to = field.soldier(targetId).at();
        String building = building(field, from, to);
        if (building != null) {
            return building;
        }
        for (int id = 0; id < field.ranks().size(); id++) {
            Soldier other = field.soldier(id);
            if (id != firerId && id != targetId && other.standing() && hides(other, from, to)) {
                return other.name();
            }
        }
        return null;
    }

    private static @Nullable String building(Field field, Point from, Point to) {
        for (Feature feature : field.terrain()) {
            if (feature.terrain().blocksSight() && feature.shape().crosses(from, to)) {
                return "a " + Kinds.of(feature.terrain());
            }
        }
        return null;
    }

    private static boolean hides(Soldier other, Point from, Point to) {
        return other.isNear(from, to, Figure.BASE) && other.base().crosses(from, to);
    }

    /** The best cover that a base at {@code to} touches and that the line to it crosses. */
    public static Cover cover(Field field, Point from, Point to) {
        Cover best = Cover.OPEN;
        for (Feature feature : field.terrain()) {
            boolean better = feature.terrain().cover().compareTo(best) > 0;
            if (better
                    && feature.shape().touches(Soldier.baseAt(to))
                    && feature.shape().crosses(from, to)) {
                best = feature.terrain().cover();
            }
        }
        return best;
    }

    public static Shot shot(Field field, int firerId, int targetId) {
        Soldier firer = field.soldier(firerId);
        Soldier target = field.soldier(targetId);
        return Musket.shot()
                .at(Length.cm(firer.gapTo(target)))
                .against(cover(field, firer.at(), target.at()))
                .under(field.rules().effectTable())
                .by(firer.seat(), firer.name());
    }
}
