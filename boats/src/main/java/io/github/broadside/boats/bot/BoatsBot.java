package io.github.broadside.boats.bot;

import static io.github.broadside.boats.rules.BoatsReferee.ifAllowed;

import io.github.broadside.boats.BoatsAction;
import io.github.broadside.boats.BoatsState;
import io.github.broadside.boats.BoatsState.Status;
import io.github.broadside.boats.forms.Places;
import io.github.broadside.boats.forms.ShipMenu;
import io.github.broadside.boats.rules.BoatsReferee;
import io.github.broadside.boats.rules.figures.Footwork;
import io.github.broadside.boats.rules.gunnery.Firing;
import io.github.broadside.boats.rules.towing.TowingTheShip;
import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.seamanship.End;
import io.github.broadside.boats.seamanship.Gunnery;
import io.github.broadside.boats.seamanship.Lift;
import io.github.broadside.boats.seamanship.Ship.Way;
import io.github.broadside.boats.seamanship.Towing;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.boats.state.Muster;
import io.github.broadside.boats.state.Side;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.dice.Dice;
import io.vavr.collection.Array;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** The game's own bot. Two boats fetch the loads and then tow; a third raids with its gun, and stands by to replace one. */
public final class BoatsBot {
    private static final double[] TOW_HEADINGS = {0, 20, -20, 45, -45, 70, -70, 90, -90, 135, -135};
    private static final int GUNNERS = 2;

    private final BoatsPosition race;
    private final Dice dice;
    private final int shortfall;
    private final FigureErrands errands;
    private final Array<Craft> tugs;

    /** The bot for one decision. */
    public BoatsBot(BoatsPosition race, Dice dice) {
        this.race = race;
        this.dice = dice;
        this.shortfall = Math.max(0, race.loadsNeeded() - Muster.loadsInHand(race, race.seat()));
        this.errands = new FigureErrands(race, shortfall);
        this.tugs = race.boatsOf(race.seat())
                .filter(Craft::couldTow)
                .sortBy(this::unfitness)
                .take(Towing.BOATS);
    }

    /** The first thing that is left to do this turn. */
    public BoatsAction choose() {
        BoatsAction action = errands.next();
        for (Craft craft : tugs) {
            action = action != null ? action : tug(craft);
        }
        action = action != null ? action : tow();
        for (Craft craft : race.boatsOf(race.seat())) {
            action = action != null || tugs.contains(craft) ? action : spare(craft);
        }
        return action != null ? action : new BoatsAction.EndTurn();
    }

    /** A boat that nobody can get to is the last choice for a tug, and one with a gun the next to last. */
    private int unfitness(Craft craft) {
        boolean adrift = craft.isOnTable()
                && crew(craft) < craft.boat().minimumCrew()
                && !(craft.isUpright() && race.side().ship().isAlongside(craft.hull()));
        return (adrift ? 2 : 0) + (Gunnery.check(craft.boat()).isEmpty() ? 1 : 0);
    }

    private int crew(Craft craft) {
        return craft.boat().figures() + errands.crewOf(craft).size();
    }

    private @Nullable BoatsAction tug(Craft craft) {
        if (craft.status() == Status.STOWED) {
            int reserved = (stowedTugs() - 1) * Towing.ROWERS;
            int spare = Math.max(Towing.ROWERS, race.side().freeHands() - reserved - 1);
            return launch(craft, Math.min(craft.boat().oars(), spare), false);
        }
        if (!craft.isUpright()) {
            return null;
        }
        if (race.partnerOf(craft) != null) {
            return new BoatsAction.CastOff(craft.name());
        }
        BoatsAction work = first(shot(craft), workAlongside(craft));
        if (work != null) {
            return work;
        }
        var goals = new Goals(race, craft);
        BoatsState.Heap heap = Places.nearestGoods(race, craft.centre());
        boolean empty = craft.cargo().goods() == 0;
        if (heap != null && errands.wanted(craft) > 0 && (empty || race.waters().isByShore(craft.hull()))) {
            return craft.isTied()
                    ? new BoatsAction.CastOff(craft.name())
                    : fetch(craft, goals.landing(heap.at()), heap);
        }
        if (isWaitingForCrew(craft)) {
            return null;
        }
        if (!Goals.isAtTowingBerth(race, craft, craft.hull())) {
            BoatsAction row = steer(craft, goals.towingBerth(tugs.remove(craft).headOption()));
            return craft.isTied() && craft.canMove() && row == null ? new BoatsAction.CastOff(craft.name()) : row;
        }
        return shortfall == 0 ? ifAllowed(race, new BoatsAction.FixLines(craft.name())) : null;
    }

    private boolean isWaitingForCrew(Craft craft) {
        return errands.crewOf(craft)
                .exists(figure -> figure.swimming()
                        ? craft.hull().gapTo(figure.at()) < 4
                        : race.waters().isByShore(craft.hull()));
    }

    private @Nullable BoatsAction launch(Craft craft, int wanted, boolean atOnce) {
        Hull ship = race.side().hull();
        int figures =
                Math.min(wanted, Math.min(race.side().freeHands(), craft.boat().roomForFigures()));
        BoatsState.Heap heap = Places.nearestGoods(race, ship.centre());
        boolean fetching = shortfall > 0 && heap != null;
        boolean ahead = heap == null || !fetching || End.nearest(ship, heap.at()) == End.PROW;
        Angle heading = ahead ? ship.heading() : ship.heading().opposite();
        Point enemy = race.sides().get(1 - race.seat()).hull().centre();
        boolean enemyToPort = ship.heading().turnTo(ship.centre().directionTo(enemy)) > 0;
        for (int berth = 0; berth < 4 && figures >= craft.boat().minimumCrew(); berth++) {
            Point at =
                    Places.berth(ship, craft.boat(), enemyToPort == (berth % 2 == 0), (ahead != atOnce) == (berth < 2));
            BoatsAction action = atOnce
                    ? new BoatsAction.AbandonShip(craft.name(), at, ship.heading(), figures)
                    : new BoatsAction.Lower(craft.name(), at, heading, figures);
            if (BoatsReferee.allows(race, action)) {
                return action;
            }
        }
        return null;
    }

    /** Unloads, and evens out the hands between a tug and the ship. */
    private @Nullable BoatsAction workAlongside(Craft craft) {
        Side side = race.side();
        if (!side.ship().isAlongside(craft.hull())) {
            return null;
        }
        int each = race.rules().stevedoreLoads();
        int forLines = shortfall == 0 && !craft.isTied() && Goals.isAtTowingBerth(race, craft, craft.hull()) ? 1 : 0;
        int stevedores = Math.max(0, craft.freeHands() - forLines) + Math.max(0, side.freeHands() - forLines);
        int goods = Math.min(
                craft.cargo().goods(),
                Math.min(stevedores * each, race.loadsNeeded() - side.hold().goods()));
        if (goods > 0) {
            BoatsAction lines = forLines == 0 ? null : ifAllowed(race, new BoatsAction.FixLines(craft.name()));
            int needed = Lift.of(Cargo.loads(goods)).stevedoresToFinish(each);
            return first(lines, ifAllowed(race, new BoatsAction.Unload(craft.name(), Cargo.loads(goods), needed)));
        }
        boolean linesToFix = tugs.exists(tug -> !tug.isTied()) || side.ship().way() == Way.ANCHORED;
        if (side.crew() == 0
                && linesToFix
                && shortfall == 0
                && craft.boat().figures() > craft.boat().minimumCrew()) {
            return ifAllowed(race, new BoatsAction.Disembark(craft.name(), 1));
        }
        int surplus = craft.boat().figures() - Towing.ROWERS;
        if (surplus > 0 && handsLacking() > 0) {
            return ifAllowed(race, new BoatsAction.Disembark(craft.name(), Math.min(surplus, craft.freeHands())));
        }
        int lacking = Math.min(Towing.ROWERS - crew(craft), side.freeHands() - (linesToFix ? 1 : 0));
        return lacking > 0 ? ifAllowed(race, new BoatsAction.Embark(craft.name(), lacking)) : null;
    }

    /** How many more figures the tugs need than the ship can give them. */
    private int handsLacking() {
        int lacking = tugs.foldLeft(0, (sum, tug) -> sum + Math.max(0, Towing.ROWERS - crew(tug)));
        return lacking == 0 ? 0 : lacking + 1 - race.side().crew();
    }

    /** Rows to the goods, and takes them by a chain if there are hands for one, or else figure by figure. */
    private @Nullable BoatsAction fetch(Craft craft, Steering.Goal landing, BoatsState.Heap heap) {
        Cargo goods = Cargo.loads(Math.min(errands.wanted(craft), heap.cargo().goods()));
        BoatsAction chain = ifAllowed(race, new BoatsAction.ChainAboard(craft.name(), heap.at(), goods, End.PROW));
        if (chain != null || isWaitingForCrew(craft)) {
            return first(chain, porter(craft, heap));
        }
        if (!landing.reached().test(craft.hull())) {
            return steer(craft, landing);
        }
        return craft.freeHands() == craft.boat().figures() ? porter(craft, heap) : null;
    }

    private @Nullable BoatsAction porter(Craft craft, BoatsState.Heap heap) {
        int fetching = errands.crewOf(craft).count(figure -> !figure.laden());
        if (craft.boat().figures() <= craft.boat().minimumCrew() || fetching >= errands.wanted(craft)) {
            return null;
        }
        Point side = craft.hull().nearestPointTo(heap.at());
        for (double bearing : TOW_HEADINGS) {
            Point to = side.moved(side.directionTo(heap.at()).turned(bearing), Footwork.DOORSTEP)
                    .rounded();
            var out = new BoatsAction.GetOut(craft.name(), to, false);
            if (race.waters().hasFooting(to) && BoatsReferee.allows(race, out)) {
                return out;
            }
        }
        return null;
    }

    private @Nullable BoatsAction tow() {
        Side side = race.side();
        if (side.ship().way() == Way.ANCHORED) {
            return shortfall == 0 && stowedTugs() == 0 ? ifAllowed(race, new BoatsAction.WeighAnchor()) : null;
        }
        if (race.canSail(side)) {
            return side.hold().goods() < race.loadsNeeded() ? null : sail();
        }
        Array<Craft> pulling = TowingTheShip.tugs(race);
        if (side.hold().goods() < race.loadsNeeded() || pulling.size() < Towing.BOATS) {
            return null;
        }
        return new TowSteering(race, pulling, dice).choose();
    }

    /** The course that leaves the ship's bow furthest east. */
    private @Nullable BoatsAction sail() {
        return ShipMenu.courses(race)
                .toVector()
                .map(BoatsAction.Sail.class::cast)
                .maxBy(sail -> sail.course().end(race.side().hull()).bow().x())
                .getOrNull();
    }

    /** A boat that is not a tug brings back hands and goods that are needed, and otherwise goes raiding if it can. */
    private @Nullable BoatsAction spare(Craft craft) {
        boolean armed = Gunnery.check(craft.boat()).isEmpty();
        if (craft.status() == Status.STOWED && craft.cargo().goods() > 0) {
            int goods = Math.min(craft.cargo().goods(), race.side().freeHands());
            return ifAllowed(race, new BoatsAction.Unload(craft.name(), Cargo.loads(goods), goods));
        }
        if (craft.status() == Status.STOWED) {
            int figures = Math.min(craft.boat().oars() + GUNNERS, race.side().freeHands() - 1);
            boolean canSpare = figures > GUNNERS && stowedTugs() == 0;
            return armed && canSpare && shortfall > 0 ? launch(craft, figures, true) : null;
        }
        BoatsAction shot = shot(craft);
        if (shot != null || !craft.isUpright() || isWaitingForCrew(craft)) {
            return shot;
        }
        if (race.isOnALine(craft)) {
            return new BoatsAction.CastOff(craft.name());
        }
        var goals = new Goals(race, craft);
        boolean goodsWanted = craft.cargo().goods() > 0 && race.side().hold().goods() < race.loadsNeeded();
        if (handsLacking() > 0 || goodsWanted || !armed) {
            return race.side().ship().isAlongside(craft.hull())
                    ? ifAllowed(race, new BoatsAction.Hoist(craft.name()))
                    : steer(craft, goals.astern());
        }
        Option<Craft> quarry = race.boatsOf(1 - race.seat())
                .filter(Craft::isUpright)
                .minBy(target -> target.boat().strength() + target.centre().distanceTo(craft.centre()) / 2);
        return quarry.isEmpty() ? null : steer(craft, goals.attack(quarry.get()));
    }

    /** A shot at the weakest boat that the gun bears on, if the gunners are not wanted at the oars. */
    private @Nullable BoatsAction shot(Craft craft) {
        if (Gunnery.check(craft.boat()).isDefined() || (tugs.contains(craft) && craft.canMove())) {
            return null;
        }
        return race.boatsOf(1 - race.seat())
                .filter(target -> canHarm(craft, target))
                .sortBy(target -> target.boat().strength())
                .<BoatsAction>map(target -> new BoatsAction.Fire(craft.name(), target.name()))
                .find(action -> BoatsReferee.allows(race, action))
                .getOrNull();
    }

    private boolean canHarm(Craft craft, Craft target) {
        boolean changed = Firing.isChangedBy(race.rules());
        return !changed
                || Firing.shot(race, craft, target.name()).odds().outcomes().exists(damage -> damage > 0);
    }

    private int stowedTugs() {
        return tugs.count(tug -> tug.status() == Status.STOWED);
    }

    private @Nullable BoatsAction steer(Craft craft, Steering.Goal goal) {
        return new Steering(race, craft, dice).steer(goal);
    }

    private static @Nullable BoatsAction first(@Nullable BoatsAction one, @Nullable BoatsAction other) {
        return one != null ? one : other;
    }
}
