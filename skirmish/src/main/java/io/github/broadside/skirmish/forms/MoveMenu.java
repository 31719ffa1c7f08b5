package io.github.broadside.skirmish.forms;

import io.github.broadside.core.Menu;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.skirmish.Site;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.Approach;
import io.github.broadside.skirmish.SkirmishAction.Board;
import io.github.broadside.skirmish.SkirmishAction.Go;
import io.github.broadside.skirmish.SkirmishAction.Pass;
import io.github.broadside.skirmish.SkirmishAction.Scatter;
import io.github.broadside.skirmish.SkirmishAction.Stand;
import io.github.broadside.skirmish.SkirmishAction.Visit;
import io.github.broadside.skirmish.rules.treasure.Loot;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Question.Moving;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Array;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Where figures that have rolled might go: at someone, to a landmark, or any way of the compass. */
record MoveMenu(SkirmishPosition state, Moving move, Piece first) {
    private static final int FIGURES = 3;
    private static final Array<Angle> COMPASS = Array.ofAll(Angle.compass());
    private static final Array<Site> SITES = Array.of(Site.values());

    /** Each way at the full roll, then cover, the chest, the map and the ship. */
    private static final int PLACES = COMPASS.size() + 4;

    Menu<SkirmishAction> menu() {
        if (move.isOrdered(state)) {
            return Menu.ofAll(Vector.of(new Visit(Site.FRESHWATER_COVE), new Board()));
        }
        Menu<SkirmishAction> menu = Menu.<SkirmishAction>of(new Pass())
                .and(SkirmishMenu.offer(state, FIGURES, this::approach).alikeFor(1))
                .and(SkirmishMenu.offer(state, PLACES, this::go).alikeFor(1));
        if (!state.isHunt()) {
            return menu;
        }
        if (move.fleeing()) {
            menu = menu.and(new Stand()).and(SkirmishMenu.offer(state, 1, slot -> new Scatter()));
        }
        return menu.and(SkirmishMenu.offer(state, 1, slot -> new Board()))
                .and(SkirmishMenu.offer(state, SITES.size(), slot -> new Visit(SITES.get(slot)))
                        .alikeFor(1));
    }

    /** The nearest figures of other sides, enemies before the rest. */
    private @Nullable SkirmishAction approach(int rank) {
        var passedOver = new BitSet();
        Piece found = null;
        for (int i = 0; i <= rank; i++) {
            found = state.nearest(
                    first.at(), other -> !passedOver.get(other.id()) && Sides.areEnemies(state, first, other));
            if (found == null) {
                found = state.nearest(
                        first.at(), other -> !passedOver.get(other.id()) && Sides.of(other) != Sides.of(first));
            }
            if (found == null) {
                return null;
            }
            passedOver.set(found.id());
        }
        return found == null ? null : new Approach(found.name());
    }

    private @Nullable SkirmishAction go(int slot) {
        Point place = place(slot);
        for (int earlier = 0; place != null && slot >= COMPASS.size() && earlier < slot; earlier++) {
            if (place.equals(place(earlier))) {
                return null;
            }
        }
        return place == null ? null : new Go(place);
    }

    private @Nullable Point place(int slot) {
        if (slot < COMPASS.size()) {
            return first.at().moved(COMPASS.get(slot), move.inches()).rounded();
        }
        Option<Point> landmark = switch (slot - COMPASS.size()) {
            case 0 ->
                state.terrain()
                        .filter(feature -> feature.terrain().isCover())
                        .map(feature -> feature.shape().nearestPointTo(first.at()))
                        .minBy(point -> point.squaredDistanceTo(first.at()));
            case 1 -> state.chest();
            case 2 -> Option.of(state.isHunt() ? Loot.mapLiesOn(state) : null).map(Piece::at);
            default -> state.island().map(island -> island.ship().centre());
        };
        return landmark.map(Point::rounded).getOrNull();
    }
}
