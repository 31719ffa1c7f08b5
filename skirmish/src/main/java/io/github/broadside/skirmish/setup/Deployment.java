package io.github.broadside.skirmish.setup;

import io.github.broadside.core.Game;
import io.github.broadside.core.NameIndex;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Refusals;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Shape.Circle;
import io.github.broadside.skirmish.Duty;
import io.github.broadside.skirmish.Island;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.Site;
import io.github.broadside.skirmish.SkirmishRefusal.BadSetup;
import io.github.broadside.skirmish.SkirmishRefusal.WrongSideCount;
import io.github.broadside.skirmish.SkirmishRules;
import io.github.broadside.skirmish.Standing;
import io.github.broadside.skirmish.rules.orders.CaptainsOrders;
import io.github.broadside.skirmish.rules.orders.Dealing;
import io.github.broadside.skirmish.rules.orders.Parties;
import io.github.broadside.skirmish.state.Battery;
import io.github.broadside.skirmish.state.Boating;
import io.github.broadside.skirmish.state.Chore.Deal;
import io.github.broadside.skirmish.state.Chore.NewRound;
import io.github.broadside.skirmish.state.Clock;
import io.github.broadside.skirmish.state.Field;
import io.github.broadside.skirmish.state.Footing;
import io.github.broadside.skirmish.state.Hunt;
import io.github.broadside.skirmish.state.Muster;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Seat;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.ArrayList;

/** Turns a scenario into its first position, or says what is wrong with it. */
public final class Deployment {
    private static final Vector<String> SEATS = Vector.of("Blue", "Orange", "Sky", "Gold", "Green", "Pink");

    private Deployment() {}

    public static Either<Refusal, SkirmishPosition> of(Scenario scenario, SkirmishRules rules) {
        boolean hunt = scenario.island().isDefined();
        Vector<String> seats =
                hunt ? SEATS.take(rules.seats()) : scenario.sides().map(Scenario.Side::name);
        Array<Piece> pieces = hunt ? crew(scenario) : forces(scenario);
        var field = new Field(rules, scenario.table(), scenario.terrain().toArray());
        return NameIndex.of(seats)
                .flatMap(ok -> NameIndex.of(scenario.cannon().map(Battery::name)))
                .flatMap(ok -> NameIndex.of(pieces.map(Piece::name)))
                .map(names -> new SkirmishPosition(
                        field,
                        names,
                        Muster.of(pieces),
                        seats.map(Seat::named).toArray(),
                        scenario.cannon().toArray(),
                        scenario.island().map(Deployment::hunt).getOrNull(),
                        Clock.START,
                        List.of(hunt ? new Deal() : new NewRound()),
                        null))
                .flatMap(state -> hunt ? land(state) : checkFight(state));
    }

    private static Array<Piece> crew(Scenario scenario) {
        return scenario.crew()
                .zipWithIndex((pirate, id) -> Piece.of(id, pirate, Point.at(0, 0), Piece.Loyalty.UNKNOWN)
                        .placed(Point.at(0, 0), Place.IN_BOAT))
                .toArray();
    }

    private static Array<Piece> forces(Scenario scenario) {
        var pieces = new ArrayList<Piece>();
        scenario.sides()
                .forEachWithIndex((side, seat) -> side.pirates()
                        .forEach(placed -> pieces.add(Piece.of(
                                pieces.size(), placed.pirate(), placed.at(), new Piece.Loyalty(Standing.CREW, seat)))));
        return Array.ofAll(pieces);
    }

    private static Hunt hunt(Island island) {
        return new Hunt(
                island,
                Game.NOBODY,
                Game.NOBODY,
                Vector.empty(),
                new Hunt.TreasureMap(null, Vector.empty(), Dealing.CAPTAIN),
                Hunt.Digging.NOT_BEGUN,
                null,
                Boating.moored(island),
                new Hunt.Piles(Vector.empty(), Vector.empty()));
    }

    private static Either<Refusal, SkirmishPosition> bad(String name, String why) {
        return Either.left(new BadSetup(name, why));
    }

    private static Either<Refusal, SkirmishPosition> checkFight(SkirmishPosition state) {
        if (state.seats().size() < 2 || state.seats().size() > SEATS.size()) {
            return Either.left(new WrongSideCount(state.seats().size(), 2, SEATS.size()));
        }
        for (int seat : state.clockwiseFrom(0)) {
            if (!state.any(piece -> piece.seat() == seat)) {
                return bad(state.seat(seat).name(), "has no pirates");
            }
        }
        return placed(state);
    }

    private static Either<Refusal, SkirmishPosition> placed(SkirmishPosition state) {
        return Refusals.allOf(SkirmishInspection.misplaced(state))
                .toEither(state)
                .swap();
    }

    /** Checks the crew and the island, and stands everyone on the beach. */
    private static Either<Refusal, SkirmishPosition> land(SkirmishPosition state) {
        int seats = state.seats().size();
        int fewest = Math.max(
                seats * (Dealing.PIRATES_A_SEAT + 1),
                1 + CaptainsOrders.FEWEST_GUARDS + Duty.tasks().size());
        if (state.pieces().size() < fewest
                || state.pieces().all().tail().count(piece -> piece.pirate().important()) < 2 * (seats - 1)) {
            return bad(
                    "The crew",
                    "needs " + fewest + " pirates for " + seats + " seats, and " + 2 * (seats - 1)
                            + " important ones besides the Captain");
        }
        for (Refusal unfit : Refusals.allOf(unfitIsland(state))) {
            return Either.left(unfit);
        }
        Island island = state.hunt().island();
        Shape coast = island.coast();
        Circle berth = Boating.berth(state);
        if (Boating.beside(state) != Place.ASHORE
                || berth.overlaps(coast)
                || !state.table().holds(berth)) {
            return bad("The mooring", "must leave the boat room to turn, within 1 inch of the land");
        }
        SkirmishPosition landed =
                Footing.gathered(state, state.pieces().all(), Place.ASHORE, Parties.waitingPlace(island));
        Piece left = landed.first(piece -> piece.place() != Place.ASHORE);
        return left != null ? bad(left.name(), "finds no room on the beach") : placed(landed);
    }

    /** All that is wrong with an island and its ship. */
    static Vector<Refusal> unfitIsland(SkirmishPosition state) {
        Island island = state.hunt().island();
        Shape coast = island.coast();
        boolean clear = isConvex(coast)
                && state.table().holds(coast)
                && state.table().holds(island.ship())
                && !coast.touches(island.ship());
        return Vector.of(Site.values())
                .reject(site -> island.sites().get(site).exists(ground -> coast.contains(ground.centre())))
                .<Refusal>map(site -> new BadSetup(Kinds.of(site), "is not on the island"))
                .appendAll(Option.when(
                        !clear,
                        new BadSetup("The island", "must be convex and on the table, with the ship clear of it")))
                .appendAll(Option.when(
                        Footing.placesOnDeck(state, 2 * CaptainsOrders.FEWEST_GUARDS)
                                < 2 * CaptainsOrders.FEWEST_GUARDS,
                        new BadSetup("The ship", "needs room on deck for three guards and three boarders")));
    }

    /** A polygon is convex if it holds the middle of the line that cuts off each corner. */
    private static boolean isConvex(Shape coast) {
        Vector<Point> corners = coast instanceof Shape.Polygon polygon
                ? Vector.ofAll(polygon.corners().corners())
                : Vector.empty();
        return corners.zip(corners.rotateLeft(2))
                .forAll(pair ->
                        coast.contains(pair._1().towards(pair._2(), pair._1().distanceTo(pair._2()) / 2)));
    }
}
