package io.github.broadside.boats;

import static io.github.broadside.core.table.Angle.WEST;
import static io.github.broadside.core.table.Length.inches;
import static io.github.broadside.core.table.Point.at;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.boats.seamanship.Boat;
import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.seamanship.Conditions;
import io.github.broadside.boats.seamanship.Conditions.Current;
import io.github.broadside.boats.seamanship.Conditions.Wind;
import io.github.broadside.boats.seamanship.End;
import io.github.broadside.boats.seamanship.Ship.Way;
import io.github.broadside.core.Event;
import io.github.broadside.core.Match;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.dice.Dice;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** What holds in any race, in random play: each side has an armed boat by the beach, in any wind and current. */
class RacePropertiesTest {
    private static final int DECISIONS = 150;

    @Provide
    Arbitrary<Seq<Match<BoatsState, BoatsAction>>> races() {
        Arbitrary<Angle> bearings = Arbitraries.integers().between(0, 359).map(Angle::degrees);
        Arbitrary<Conditions> weather = Combinators.combine(
                        Arbitraries.of(Wind.class), bearings, Arbitraries.of(Current.class), bearings)
                .as(Conditions::new);
        return Combinators.combine(
                        weather,
                        Arbitraries.of(Way.class),
                        Arbitraries.integers().between(2, 8),
                        Arbitraries.longs())
                .as((conditions, way, figures, seed) -> played(
                        Harbour.with(
                                        side -> gunboat(side.way(way), "Cutter", at(10, 10), figures),
                                        side -> gunboat(side, "Pinnace", at(18, 10), figures))
                                .conditions(conditions),
                        seed));
    }

    private static Force gunboat(Force side, String name, Point place, int figures) {
        return side.hold(Cargo.loads(5))
                .boat(
                        name,
                        inches(5),
                        boat -> boat.afloat(place, WEST, figures)
                                .gun(End.PROW)
                                .carrying(Cargo.loads(2))
                                .damaged(16));
    }

    private static Seq<Match<BoatsState, BoatsAction>> played(BoatsSetup setup, long seed) {
        Dice choices = Dice.seeded(~seed);
        var matches = Vector.of(setup.start(Dice.seeded(seed)));
        while (matches.size() < DECISIONS && !matches.last().isOver()) {
            matches = matches.append(matches.last().then(matches.last().menu().pick(choices)));
        }
        return matches;
    }

    @Property(seed = "1", tries = 25)
    void everyFigureIsSomewhereUnlessItHasDrowned(@ForAll("races") Seq<Match<BoatsState, BoatsAction>> race) {
        int drowned = race.last().events().count(CrewEvent.Drowned.class::isInstance);

        assertThat(figures(race.last().state()) + drowned)
                .isEqualTo(figures(race.head().state()));
    }

    @Property(seed = "2", tries = 25)
    void allCargoIsSomewhereUnlessTheSeaHasTakenIt(@ForAll("races") Seq<Match<BoatsState, BoatsAction>> race) {
        Cargo lost = race.last().events().map(RacePropertiesTest::lostIn).fold(Cargo.NONE, Cargo::plus);

        assertThat(cargo(race.last().state()).plus(lost))
                .isEqualTo(cargo(race.head().state()));
    }

    @Property(seed = "3", tries = 25)
    void noBoatIsOverloadedOrMended(@ForAll("races") Seq<Match<BoatsState, BoatsAction>> race) {
        for (int step = 1; step < race.size(); step++) {
            for (BoatsState.BoatPiece piece : boats(race.get(step).state())) {
                Boat boat = piece.boat();
                assertThat(2 * boat.figures() + boat.cargo().weight()).isLessThanOrEqualTo(2 * boat.capacity());
                assertThat(piece.freeHands()).isBetween(0, boat.figures());
                assertThat(boat.strength())
                        .isBetween(
                                0,
                                Harbour.piece(race.get(step - 1), piece.name())
                                        .boat()
                                        .strength());
                assertThat(piece.status() == BoatsState.Status.SUNK).isEqualTo(boat.strength() == 0);
            }
        }
    }

    @Property(seed = "4", tries = 25)
    void positionsAndOrdersRoundTrip(@ForAll("races") Seq<Match<BoatsState, BoatsAction>> race) {
        var match = race.get(race.size() / 2);

        assertThat(JsonReader.plain().read(Json.of(match.state()), BoatsState.class))
                .isEqualTo(match.state());
        for (BoatsAction order : match.menu()) {
            assertThat(Boats.GAME.parse(Boats.GAME.text(order))).isEqualTo(order);
            assertThat(match.read(Json.of(order)).get()).isEqualTo(order);
        }
    }

    @Property(seed = "5", tries = 25)
    void nothingGoesFurtherThanIsPaidFor(@ForAll("races") Seq<Match<BoatsState, BoatsAction>> race) {
        for (int step = 1; step < race.size(); step++) {
            BoatsState before = race.get(step - 1).state();
            BoatsState after = race.get(step).state();
            double paid = race.get(step)
                    .latestEvents()
                    .map(RacePropertiesTest::inchesPaid)
                    .sum()
                    .doubleValue();
            hulls(before)
                    .forEach((name, from) -> hulls(after)
                            .get(name)
                            .forEach(to -> assertThat(from.centre().distanceTo(to.centre()))
                                    .as(name)
                                    .isLessThanOrEqualTo(paid + 1e-6)));
            for (BoatsState.FigurePiece figure : outside(after)) {
                Option<BoatsState.FigurePiece> was =
                        outside(before).find(other -> other.name().equals(figure.name()));
                // One that has just got out has 4 MA left after the inch and a half to the middle of its base.
                double gone = was.map(from -> from.at().distanceTo(figure.at()))
                        .getOrElse(() -> hulls(before)
                                .values()
                                .appendAll(hulls(after).values())
                                .map(hull -> hull.gapTo(figure.at()))
                                .min()
                                .get());
                assertThat(gone)
                        .isLessThanOrEqualTo(was.map(BoatsState.FigurePiece::ma).getOrElse(5.5) + 1e-6);
            }
        }
    }

    /** The most headway that the oars or the drift of an event pay for. */
    private static double inchesPaid(Event event) {
        if (event instanceof VesselEvent.Rowed rowed) {
            return 0.75 * rowed.allowance().ma();
        }
        if (event instanceof VesselEvent.Towed towed) {
            return 0.75 * towed.allowance().ma();
        }
        return event instanceof VesselEvent.Drifted ? 1 : 0;
    }

    private static Map<String, Hull> hulls(BoatsState state) {
        return boats(state)
                .filter(boat -> boat.place().isDefined())
                .toLinkedMap(BoatsState.BoatPiece::name, boat -> boat.place().get())
                .put(state.ship(0).name(), state.ship(0).ship().hull())
                .put(state.ship(1).name(), state.ship(1).ship().hull());
    }

    private static Seq<BoatsState.BoatPiece> boats(BoatsState state) {
        return state.boats(0).appendAll(state.boats(1));
    }

    private static Seq<BoatsState.FigurePiece> outside(BoatsState state) {
        return state.figures(0).appendAll(state.figures(1));
    }

    private static int figures(BoatsState state) {
        int inBoats = boats(state).map(piece -> piece.boat().figures()).sum().intValue();
        return state.ship(0).crew()
                + state.ship(1).crew()
                + inBoats
                + outside(state).size();
    }

    private static Cargo cargo(BoatsState state) {
        return boats(state)
                .map(piece -> piece.boat().cargo())
                .appendAll(state.heaps().map(BoatsState.Heap::cargo))
                .append(state.ship(0).hold())
                .append(state.ship(1).hold())
                .fold(Cargo.loads(outside(state).count(BoatsState.FigurePiece::laden)), Cargo::plus);
    }

    private static Cargo lostIn(Event event) {
        if (event instanceof VesselEvent.Capsized capsize) {
            return capsize.lost();
        }
        return event instanceof VesselEvent.Sank sinking ? sinking.lost() : Cargo.NONE;
    }
}
