package io.github.broadside.boats.forms;

import io.github.broadside.boats.BoatsAction;
import io.github.broadside.boats.BoatsState.Status;
import io.github.broadside.boats.rules.BoatsReferee;
import io.github.broadside.boats.seamanship.Course;
import io.github.broadside.boats.seamanship.Flotilla;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.boats.state.Craft.Motion;
import io.github.broadside.core.Menu;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape.Hull;
import io.vavr.collection.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The orders on offer. Each part is made only for a piece that could use it, so that most slots are full. */
public final class BoatsMenu {
    private static final Menu<BoatsAction> END_TURN = Menu.of(new BoatsAction.EndTurn());
    private static final int BERTHS = 4;

    private BoatsMenu() {}

    public static Menu<BoatsAction> of(BoatsPosition race) {
        Menu<BoatsAction> menu = END_TURN;
        int rowable = 0;

        for (int i = 0; i < race.boats().size(); i++) {
            Craft craft = race.boats().get(i);
            if (craft.seat() != race.seat()) {
                continue;
            }
            if (craft.status() == Status.STOWED) {
                menu = craft.work().motion() == Motion.FREE ? menu.and(launchings(race, craft)) : menu;
                menu = menu.and(AlongsideMenu.onDeck(race, craft));
            } else if (craft.isUpright()) {
                menu = menu.and(AfloatMenu.of(race, craft).doneBy(craft.name()));
                rowable += craft.canRow() ? 1 : 0;
            }
        }
        if (rowable > 1) {
            menu = withFlotillas(menu, race);
        }
        return FigureMenu.after(ShipMenu.after(menu, race), race);
    }

    /** A lazy menu of those candidates that are allowed. */
    static Menu<BoatsAction> offer(BoatsPosition race, int slots, IntFunction<@Nullable BoatsAction> candidates) {
        return Menu.lazy(slots, slot -> BoatsReferee.ifAllowed(race, candidates.apply(slot)));
    }

    /** The same, when they are all one piece's. */
    static Menu<BoatsAction> offer(
            BoatsPosition race, String piece, int slots, IntFunction<@Nullable BoatsAction> candidates) {
        return offer(race, slots, candidates).doneBy(piece);
    }

    /** As {@link #offer}, for a few candidates of which two may turn out the same. */
    static Menu<BoatsAction> offerOnce(BoatsPosition race, int slots, IntFunction<@Nullable BoatsAction> candidates) {
        return offer(race, slots, slot -> {
            BoatsAction action = candidates.apply(slot);
            for (int earlier = 0; earlier < slot && action != null; earlier++) {
                if (action.equals(candidates.apply(earlier))) {
                    return null;
                }
            }
            return action;
        });
    }

    /** Each berth, facing either way, by either method, with a hand for each oar or as many as fit. */
    private static Menu<BoatsAction> launchings(BoatsPosition race, Craft craft) {
        Hull ship = race.side().hull();
        int most = Math.min(race.side().freeHands(), craft.boat().roomForFigures());
        int rowers = Math.min(most, craft.boat().oars());
        int crews = most > rowers ? 2 : 1;
        return offer(race, craft.name(), BERTHS * 4 * crews, slot -> {
            Point at = Places.berth(ship, craft.boat(), slot % 2 == 0, slot / 2 % 2 == 0);
            Angle heading = slot / 4 % 2 == 0 ? ship.heading() : ship.heading().opposite();
            int figures = slot / 16 == 0 ? rowers : most;
            return slot / 8 % 2 == 0
                    ? new BoatsAction.Lower(craft.name(), at, heading, figures)
                    : new BoatsAction.AbandonShip(craft.name(), at, heading, figures);
        });
    }

    /** Each boat with those near it, straight ahead or after a point of turn, at the pace of the slowest. */
    private static Menu<BoatsAction> withFlotillas(Menu<BoatsAction> before, BoatsPosition race) {
        Menu<BoatsAction> menu = before;
        for (int i = 0; i < race.boats().size(); i++) {
            Craft leader = race.boats().get(i);
            if (leader.seat() != race.seat() || !leader.canRow()) {
                continue;
            }
            List<Craft> followers = List.empty();
            for (int j = race.boats().size() - 1; j > i; j--) {
                Craft other = race.boats().get(j);
                if (other.seat() == race.seat()
                        && other.canRow()
                        && other.hull().isWithin(Flotilla.SPACING, leader.hull())) {
                    followers = followers.prepend(other);
                }
            }
            if (!followers.isEmpty()) {
                List<Craft> boats = followers.prepend(leader);
                menu = menu.and(offer(race, leader.name(), 3, slot -> together(race, boats, slot - 1)));
            }
        }
        return menu;
    }

    private static BoatsAction together(BoatsPosition race, List<Craft> boats, int points) {
        double turn = points * race.point();
        double run = Double.MAX_VALUE;
        for (Craft craft : boats) {
            run = Math.min(run, race.reach(craft, craft.heading().turned(turn)));
        }
        return new BoatsAction.RowTogether(
                boats.map(Craft::name), Course.START.port(turn).then(new Course.Run(run)));
    }
}
