package io.github.broadside.boats.bot;

import io.github.broadside.boats.BoatsState;
import io.github.broadside.boats.BoatsState.Status;
import io.github.broadside.boats.forms.Places;
import io.github.broadside.boats.rules.gunnery.Firing;
import io.github.broadside.boats.seamanship.Gunnery;
import io.github.broadside.boats.seamanship.Ship.Way;
import io.github.broadside.boats.seamanship.Towing;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.boats.state.Muster;
import io.github.broadside.boats.state.Side;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape.Hull;

/** A quick guess at who will win, from how far each side has come and how much it has left. */
public final class BoatsEvaluation {
    /** It measures distances and not turns, so smaller leads than this are mostly false. */
    public static final double MARGIN = 0.03;

    /** What a load is worth, as a share of one in the hold, when room for it is afloat, by the goods, and aboard. */
    private static final double LAUNCHED = 0.1;

    private static final double AT_THE_GOODS = 0.4;
    private static final double FETCHED = 0.5;
    private static final double BROUGHT_BACK = 0.9;

    /** What the means are worth, where all the loads in the hold are worth 2. */
    private static final double A_HAND = 0.08;

    private static final double A_GUNBOAT = 0.3;

    private static final double USUAL_HARM = harm(Gunnery.shot());

    /** A figure within so many inches of his boat counts for so much of a hand. */
    private static final double WITHIN_HAIL = 6;

    private static final double WAITED_FOR = 0.9;

    /** The lead that is worth three games in four. The curve flattens slowly, so that a side far ahead still presses on. */
    private static final double CLEAR_LEAD = 1.5;

    private BoatsEvaluation() {}

    /** A seat's likely score, from 0 to 1. */
    public static double of(BoatsPosition race, int seat) {
        if (race.turn().result().isDefined()) {
            return race.turn().result().get().score(seat);
        }
        double lead = standing(race, seat) - standing(race, 1 - seat);
        return 0.5 + 0.5 * lead / (CLEAR_LEAD + Math.abs(lead));
    }

    private static double standing(BoatsPosition race, int seat) {
        double salvage = salvage(race, seat);
        if (!Muster.couldFinish(race, seat)) {
            return salvage - 1;
        }
        double means = A_HAND * hands(race, seat) + A_GUNBOAT * firepower(race, seat) + 0.4 * soundness(race, seat);
        return 2 * salvage + salvage * salvage * tow(race, seat) + means;
    }

    /** The figures that are afloat, and at a little less those for whom a boat is waiting. Others are as good as lost. */
    private static double hands(BoatsPosition race, int seat) {
        double hands = race.sides().get(seat).crew();
        for (Craft craft : race.boats()) {
            if (craft.seat() == seat && craft.isUpright()) {
                hands += craft.boat().figures() + WAITED_FOR * waitedFor(race, craft);
            }
        }
        return hands;
    }

    private static int waitedFor(BoatsPosition race, Craft craft) {
        int near = race.outside()
                .count(figure -> figure.from() == craft.id() && craft.hull().gapTo(figure.at()) <= WITHIN_HAIL);
        return Math.min(near, craft.boat().roomForFigures());
    }

    /** The harm that a side's best gunboat does, as a share of the usual, where a caller's own rule changes that. */
    private static double firepower(BoatsPosition race, int seat) {
        boolean changed = Firing.isChangedBy(race.rules());
        double best = 0;
        for (Craft craft : race.boats()) {
            if (craft.seat() == seat
                    && craft.isUpright()
                    && Gunnery.check(craft.boat()).isEmpty()) {
                if (!changed) {
                    return 1;
                }
                best = Math.max(best, harm(Firing.shot(race, craft, "")) / USUAL_HARM);
            }
        }
        return best;
    }

    private static double harm(Gunnery shot) {
        return shot.odds().mean(damage -> damage).toDouble();
    }

    /** The share of the loads that is on its way or in the hold, each counted by how far it has come. */
    private static double salvage(BoatsPosition race, int seat) {
        Side side = race.sides().get(seat);
        Point ship = side.hull().centre();
        BoatsState.Heap heap = Places.nearestGoods(race, ship);
        double trip = heap == null ? race.table().width() : heap.at().distanceTo(ship);
        int wanted = race.loadsNeeded();
        double worth = Math.min(wanted, side.hold().goods());
        int unfetched = Math.max(0, wanted - Muster.loadsInHand(race, seat));
        int unstowed = Math.max(0, wanted - side.hold().goods());
        for (Craft craft : race.boats()) {
            if (craft.seat() != seat || !craft.isUpright()) {
                continue;
            }
            int carried = Math.min(unstowed, craft.cargo().goods());
            int rowers = craft.boat().figures() + waitedFor(race, craft);
            double slowness = (double) craft.boat().oars()
                    / Math.max(1, Math.min(rowers, craft.boat().oars()));
            worth += carried
                    * between(BROUGHT_BACK, FETCHED, slowness * craft.hull().gapTo(side.hull()) / trip);
            unstowed -= carried;
            if (heap != null && carried == 0 && craft.boat().isCrewed()) {
                int room = Math.min(unfetched, craft.boat().roomForLoads());
                worth += room * between(AT_THE_GOODS, LAUNCHED, craft.hull().gapTo(heap.at()) / trip);
                unfetched -= room;
            }
        }
        return wanted == 0 ? 1 : worth / wanted;
    }

    private static double tow(BoatsPosition race, int seat) {
        Side side = race.sides().get(seat);
        int tugs = race.boats()
                .count(craft -> craft.seat() == seat
                        && craft.isTied()
                        && craft.boat().figures() >= Towing.ROWERS
                        && Goals.isAtTowingBerth(race, craft, craft.hull()));
        double ready = 0.2 * Math.min(tugs, Towing.BOATS) + (side.ship().way() == Way.ANCHORED ? 0 : 0.05);
        // Swinging the ship round to face away from the line is no progress, though her stern may come nearer to it.
        Hull hull = side.hull();
        double toGo = Math.max(0, race.line() - hull.centre().x())
                + hull.length() * (1 - hull.heading().dx()) / 2;
        return ready + 4 * Math.max(0, 1 - toGo / race.line());
    }

    private static double soundness(BoatsPosition race, int seat) {
        double sum = 0;
        int boats = 0;
        for (Craft craft : race.boats()) {
            if (craft.seat() == seat) {
                double share = (double) craft.boat().strength() / craft.boat().fullStrength();
                sum += craft.status() == Status.CAPSIZED ? share / 2 : share;
                boats++;
            }
        }
        return sum / boats;
    }

    private static double between(double near, double far, double share) {
        return near + (far - near) * Math.min(2, share);
    }
}
