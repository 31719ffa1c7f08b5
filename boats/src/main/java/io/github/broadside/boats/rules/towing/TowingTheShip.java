package io.github.broadside.boats.rules.towing;

import static io.github.broadside.boats.rules.general.Checks.or;

import io.github.broadside.boats.BoatsAction;
import io.github.broadside.boats.BoatsRefusal;
import io.github.broadside.boats.VesselEvent;
import io.github.broadside.boats.rules.general.Checks;
import io.github.broadside.boats.rules.general.Order;
import io.github.broadside.boats.rules.rowing.Passage;
import io.github.broadside.boats.seamanship.Allowance;
import io.github.broadside.boats.seamanship.BoatRefusal;
import io.github.broadside.boats.seamanship.Flotilla;
import io.github.broadside.boats.seamanship.Towing;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.boats.state.Craft.Lines;
import io.github.broadside.boats.state.Craft.Motion;
import io.github.broadside.boats.state.Side;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Path;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.table.Tolerance;
import io.vavr.Function3;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Boats tow their ship. At each pull the tugs turn to its heading, the ship swings about her far end to match, and all
 * go ahead. Every boat on the lines keeps its station, whether it pulls or not. See {@link Haul} for the cost.
 */
public record TowingTheShip(BoatsPosition race, Seq<BoatsAction.Pull> pulls) implements Order {
    /** A swing is tested for collisions at steps of this many degrees. */
    private static final double SWING_STEP = 2;

    /** The boats of the side to play that can pull: on the lines since an earlier turn, unmoved, with four rowers. */
    public static Array<Craft> tugs(BoatsPosition race) {
        return race.boats()
                .filter(craft -> craft.seat() == race.seat()
                        && craft.berth().lines() == Lines.READY
                        && craft.canMove()
                        && craft.freeHands() >= Towing.ROWERS);
    }

    /** The longest pull on a heading that the tugs could pay for after these; none if they could not even swing to it. */
    public Option<Double> reach(Angle heading) {
        Array<Haul> hauls = new TowingTheShip(race, pulls.append(new BoatsAction.Pull(heading, 0))).hauls();
        return hauls.exists(haul -> haul.cost() > haul.allowance().ma())
                ? Option.none()
                : hauls.map(haul -> Math.max(0, haul.inchesLeft())).min();
    }

    /** The race with the ship and her boats where the pulls would leave them. */
    public BoatsPosition moved() {
        Array<Craft> tugs = tugs(race);
        return pulls.foldLeft(race, (now, pull) -> pulled(swung(now, pull.heading(), tugs), pull));
    }

    private Array<Haul> hauls() {
        return tugs(race).map(tug -> Haul.of(race, tug, pulls));
    }

    @Override
    public @Nullable Refusal check() {
        Array<Craft> tugs = tugs(race);
        Option<BoatRefusal> refusal =
                Towing.checkRowboats(race.side().ship(), race.conditions(), tugs.map(Craft::freeHands));
        if (refusal.isDefined()) {
            return refusal.get();
        }

        for (Haul haul : hauls()) {
            if (haul.cost() > haul.allowance().ma()) {
                return new BoatRefusal.TooFar(haul.cost(), haul.allowance());
            }
        }
        BoatsPosition now = race;
        for (BoatsAction.Pull pull : pulls) {
            BoatsPosition swung = swung(now, pull.heading(), tugs);
            Refusal fouled = or(checkSwing(now, pull.heading()), () -> checkRun(swung, pull));
            if (fouled != null) {
                return fouled;
            }
            now = pulled(swung, pull);
        }
        boolean moved = !now.side().hull().equals(race.side().hull());
        return moved ? null : new BoatsRefusal.NothingToDo("the ship would not move");
    }

    @Override
    public BoatsPosition apply(Umpire umpire) {
        Array<Craft> tugs = tugs(race);
        Array<Haul> hauls = hauls();
        BoatsPosition now = race;
        Path track = Path.of(race.side().hull().centre());
        double distance = 0;
        for (BoatsAction.Pull pull : pulls) {
            BoatsPosition swung = swung(now, pull.heading(), tugs);
            now = pulled(swung, pull);
            track = track.then(swung.side().hull().centre())
                    .then(now.side().hull().centre());
            distance += pull.inches();
        }
        Allowance pace = Flotilla.pace(hauls.map(Haul::allowance)).get();
        umpire.tell(new VesselEvent.Towed(
                race.seat(),
                race.side().name(),
                tugs.map(Craft::name),
                new Path(track.points().distinct()),
                distance,
                pace));
        for (Craft craft : onTheLines(now)) {
            int rowers = hauls.find(haul -> haul.tug().id() == craft.id())
                    .map(Haul::rowers)
                    .getOrElse(0);
            Craft moved = craft.at(craft.hull(), race.waters().statusAt(craft.hull()));
            now = now.with(moved.with(Motion.MOVED).employing(rowers));
        }
        return now.with(now.side().underWay());
    }

    private static BoatsPosition swung(BoatsPosition race, Angle heading, Array<Craft> tugs) {
        Side side = race.side();
        boolean inLine = side.lines().outward(side.hull()).equals(heading);
        BoatsPosition after =
                inLine ? race : race.withShipAt(race.seat(), Towing.swung(side.hull(), side.lines(), heading));
        for (Craft craft : onTheLines(after)) {
            if (isAmong(tugs, craft)) {
                after = after.with(craft.at(craft.boat().hull(craft.centre(), heading), craft.status()));
            }
        }
        return after;
    }

    private static BoatsPosition pulled(BoatsPosition race, BoatsAction.Pull pull) {
        Hull ship = race.side().hull();
        return race.withShipAt(race.seat(), ship.at(ship.centre().moved(pull.heading(), pull.inches())));
    }

    private static @Nullable Refusal checkSwing(BoatsPosition race, Angle heading) {
        Side side = race.side();
        Angle start = side.lines().outward(side.hull());
        double swing = start.turnTo(heading);
        int steps = Tolerance.ceil(Math.abs(swing) / SWING_STEP);
        Refusal refusal = null;
        for (int step = 1; step < steps && refusal == null; step++) {
            BoatsPosition partWay = race.withShipAt(
                    race.seat(), Towing.swung(side.hull(), side.lines(), start.turned(swing * step / steps)));
            refusal = Checks.shipAndBoatsClear(partWay, race.seat());
        }
        return refusal;
    }

    private static @Nullable Refusal checkRun(BoatsPosition race, BoatsAction.Pull pull) {
        Array<Craft> tied = onTheLines(race);
        IntPredicate inTheTow = id -> id == race.seat() || tied.exists(craft -> craft.id() == id);
        return checkEach(race, (name, id, hull) -> {
            Refusal refusal = Checks.clearWater(race, name, hull, other -> other == id);
            if (refusal != null) {
                return refusal;
            }
            Hull ship = race.side().hull();
            if (!ship.isWithin(Towing.LINE, hull)) {
                return new BoatRefusal.LinesTooShort(ship.gapTo(hull), Towing.LINE);
            }
            if (Passage.roomToLand(race, hull, pull.heading(), pull.inches()) < pull.inches()) {
                return new BoatsRefusal.Aground(name);
            }
            Hull end = hull.at(hull.centre().moved(pull.heading(), pull.inches()));
            return Passage.checkRun(race, name, hull, end, inTheTow);
        });
    }

    private static @Nullable Refusal checkEach(
            BoatsPosition race, Function3<String, Integer, Hull, @Nullable Refusal> check) {
        Refusal refusal =
                check.apply(race.side().name(), race.seat(), race.side().hull());
        for (Craft craft : onTheLines(race)) {
            refusal = refusal != null ? refusal : check.apply(craft.name(), craft.id(), craft.hull());
        }
        return refusal;
    }

    private static Array<Craft> onTheLines(BoatsPosition race) {
        return race.onTheLines(race.seat());
    }

    private static boolean isAmong(Array<Craft> tugs, Craft craft) {
        return tugs.exists(tug -> tug.id() == craft.id());
    }
}
