package io.github.broadside.fleet;

import static io.github.broadside.core.table.Angle.EAST;
import static io.github.broadside.core.table.Angle.NORTH;
import static io.github.broadside.core.table.Angle.SOUTH;
import static io.github.broadside.core.table.Angle.WEST;
import static io.github.broadside.core.table.Angle.facing;
import static io.github.broadside.core.table.Length.inches;
import static io.github.broadside.core.table.Point.at;
import static io.github.broadside.fleet.Battles.sea;
import static io.github.broadside.fleet.Battles.start;
import static io.github.broadside.fleet.Fleet.end;
import static io.github.broadside.fleet.Fleet.masts;
import static io.github.broadside.fleet.Fleet.ship;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.Hint;
import io.github.broadside.core.Refusals;
import io.github.broadside.core.picture.Ink;
import io.github.broadside.core.picture.Mark;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Length;
import io.github.broadside.core.table.Path;
import io.github.broadside.core.table.Shape;
import io.github.broadside.dice.Dice;
import io.github.broadside.fleet.FleetAction.Helm;
import io.github.broadside.fleet.FleetAction.Sail;
import io.github.broadside.fleet.FleetAction.Warp;
import io.vavr.collection.Vector;
import java.util.function.UnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SailingTest {
    private static FleetSetup with(UnaryOperator<Force> navy) {
        return sea().side("Navy", navy).side("Pirates", s -> s.ship("Gull", masts(2), at(44, 30), facing(WEST)));
    }

    private static FleetSetup resolute(int masts) {
        return with(s -> s.commandShip("Resolute", masts, at(10, 10), facing(EAST)));
    }

    @Test
    void aShipSailsAndTurnsAsOrdered() {
        var match = start(resolute(4))
                .then(ship("Resolute").sail(inches(4)).port().port().sail(inches(2)));

        assertThat(match.state().ship("Resolute").hull()).isEqualTo(Shape.hull(at(14, 12), NORTH, 3.5, 1.1));
        assertThat(match.latestEvents().head().sentence())
                .isEqualTo("Resolute sails 4 inches, turns 90° to port and sails 2 inches.");
        assertThat(match.latestEvents().head().marks())
                .containsExactly(Mark.arrow(Path.of(at(10, 10), at(14, 10), at(14, 12)), Ink.SEAT_0));
    }

    @Test
    void sixInchesInAllIsTheLimit() {
        var match = start(resolute(4));

        assertThat(match.check(ship("Resolute").sail(Length.cm(15.24)))).isEmpty();
        assertThat(match.check(ship("Resolute").sail(inches(4)).starboard().sail(inches(2.5))))
                .contains(new FleetRefusal.TooFar("Resolute", 6.5, 6));
    }

    @ParameterizedTest
    @CsvSource({"1, off, 5", "2, off, 4", "3, off, 3", "4, off, 2", "5, off, 1", "5, on, 2", "1, on, 6"})
    void turnsAreSixLessTheStartingMastsAndOneMoreInCommand(int masts, String commandShips, int turns) {
        var match = start(resolute(masts).rule("command-ships", commandShips));
        Sail allowed = new Sail("Resolute", Vector.fill(turns, Helm.PORT));

        assertThat(match.check(allowed)).isEmpty();
        assertThat(match.check(allowed.starboard()))
                .contains(new FleetRefusal.TooManyTurns("Resolute", turns + 1, turns));
    }

    @Test
    void aShipMayTouchAnotherButNotPassThroughIt() {
        var match = start(with(s -> s.ship("Wren", 1, at(10, 10), EAST).ship("Dart", 1, at(13, 10), EAST)));

        assertThat(match.check(ship("Wren").sail(inches(1)))).isEmpty();
        assertThat(match.check(ship("Wren").sail(inches(6))).get().message())
                .isEqualTo("Wren would run into Dart after 1 inch");
        assertThat(match.then(ship("Dart").sail(inches(6))).check(ship("Wren").sail(inches(6))))
                .isEmpty();
    }

    @Test
    void islandsAndTheEdgeStopAShip() {
        var match = start(with(s -> s.ship("Lynx", 3, at(10, 10), EAST).ship("Otter", 3, at(10, 3.5), SOUTH))
                .island(Shape.rectangle(at(13.5, 9), at(13.6, 11))));

        assertThat(match.check(ship("Lynx").sail(inches(6)))).contains(new FleetRefusal.Aground("Lynx", 2));
        assertThat(match.check(ship("Lynx").sail(inches(0.5)).sail(inches(5))))
                .contains(new FleetRefusal.Aground("Lynx", 2));
        assertThat(match.check(ship("Otter").sail(inches(3)))).contains(new FleetRefusal.OffTable("Otter", 2));
    }

    @Test
    void theSternSwingsInATurn() {
        var match = start(with(s -> s.ship("Lynx", 3, at(10, 10), EAST).ship("Otter", 3, at(8, 9), EAST)));

        assertThat(match.check(ship("Lynx").port())).contains(new FleetRefusal.Collision("Lynx", "Otter", 0));
        assertThat(match.check(ship("Lynx").starboard())).isEmpty();
    }

    @Test
    void eachShipOfTheSquadronMovesOnce() {
        var match = start(with(s -> s.ship("Lynx", 3, at(10, 10), EAST).ship("Otter", 3, at(10, 20), EAST)))
                .then(ship("otter").hold());

        assertThat(match.state().yetToAct().map(Ship::name)).containsExactly("Lynx");
        assertThat(match.check(ship("Otter").port()))
                .contains(new FleetRefusal.AlreadyOrdered("Otter", Phase.MOVEMENT));
        assertThat(match.check(ship("Gull").port())).contains(new FleetRefusal.NotInSquadron("Gull", "Navy"));
        assertThat(match.check(ship("Ghost").port())).contains(new Refusals.NoSuchPiece("Ghost"));
        assertThat(match.check(ship("Lynx").fireAt("Gull"))).contains(new FleetRefusal.WrongPhase(Phase.MOVEMENT));
    }

    /** Lynx lies along the south edge, with her bow in the corner. */
    private static FleetSetup cornered() {
        return with(s -> s.ship("Lynx", 3, at(46.5, 0.5), EAST));
    }

    @Test
    void aShipThatIsBoxedInWarpsUpToTwoInches() {
        var match = start(cornered());
        var warped = match.then(ship("Lynx").warpTo(at(46.5, 2.5)));

        assertThat(warped.state().ship("Lynx").hull()).isEqualTo(Shape.hull(at(46.5, 2.5), EAST, 3, 1));
        assertThat(warped.latestEvents()).hasAtLeastOneElementOfType(FleetEvent.Warped.class);
        assertThat(match.check(ship("Lynx").warpTo(at(44, 0.5)))).contains(new FleetRefusal.TooFar("Lynx", 2.5, 2));
        assertThat(match.check(ship("Lynx").warpTo(at(47, 0.5)))).contains(new FleetRefusal.OffTable("Lynx", 0));
        assertThat(match.menu()).hasAtLeastOneElementOfType(Warp.class);
        assertThat(Fleet.GAME.hints(match.state()))
                .contains(Hint.of("Lynx", "warp").upTo(2, "inches"));
    }

    @Test
    void theWarpIsAHouseRule() {
        assertThat(start(cornered().rule("warp", "3 in")).check(ship("Lynx").warpTo(at(44, 0.5))))
                .isEmpty();
        assertThat(start(cornered().rules(r -> r.withWarp(inches(0)))).menu())
                .containsExactly(ship("Lynx").hold(), end());
    }

    @Test
    void aWarpOfNothingForbidsWarping() {
        var match = start(cornered().rule("warp", "0in"));

        assertThat(match.check(ship("Lynx").warpTo(at(46.5, 0.5)))).contains(new FleetRefusal.NoWarping());
        assertThat(Fleet.GAME.hints(match.state()).map(Hint::verb))
                .contains("hold")
                .doesNotContain("warp");
        assertThat(Fleet.GAME.describe(match.state())).contains("to move").doesNotContain("warp");
    }

    @Test
    void aShipThatCanTurnClearMayNotWarp() {
        var match = start(with(s -> s.ship("Lynx", 3, at(46.5, 10), EAST)));

        assertThat(match.check(ship("Lynx").warpTo(at(45, 10)))).contains(new FleetRefusal.NotBoxedIn("Lynx"));
    }

    @Test
    void aShipIsNotBoxedInWhileAnyHeadingHasRoom() {
        var match = start(with(s -> s.ship("Lynx", 3, at(1.5, 1.5), SOUTH))
                .island(Shape.rectangle(at(3, 0), at(3.5, 3.5)))
                .island(Shape.rectangle(at(0, 3), at(3, 3.5))));

        // There is half an inch and more toward each corner of this dock, so she is not boxed in until she is in one.
        assertThat(match.state().isBoxedIn("Lynx")).isFalse();
        var inTheCorner = match.then(ship("Lynx").port().sail(inches(0.4)));
        assertThat(inTheCorner.state().isBoxedIn("Lynx")).isTrue();
    }

    @Test
    void absurdOrdersAreRefusedNotThrown() {
        var match = start(cornered());
        Length huge = inches(Double.MAX_VALUE);

        for (FleetAction order : Vector.<FleetAction>of(
                ship("Lynx").sail(huge).sail(huge),
                ship("Lynx").sail(Length.cm(Double.MAX_VALUE)),
                ship("Lynx").warpTo(at(-Double.MAX_VALUE, Double.MAX_VALUE)))) {
            assertThat(match.check(order).get().toJson().get("kind").text()).isEqualTo("too-far");
        }
    }

    @Property(seed = "1", tries = 300)
    void anyAcceptedMoveLeavesEveryHullClearAllTheWay(@ForAll long seed) {
        Dice dice = Dice.seeded(seed);
        var match = start(with(s -> s.ship("Wren", 1, at(3, 3), Angle.degrees(dice.below(360)))
                        .ship("Lynx", 3, at(6, 4), Angle.degrees(dice.below(360))))
                .island(Shape.circle(at(2, 7), 1.5)));
        Sail order = ship("Wren").hold();
        for (int part = 0; part < 4; part++) {
            order = dice.below(2) == 0 ? order.sail(inches(dice.below(300) / 100.0)) : order.port();
        }
        if (match.check(order).isEmpty()) {
            for (int parts = 0; parts <= 4; parts++) {
                assertThat(Battles.allClear(
                                match.then(new Sail("Wren", order.orders().take(parts)))
                                        .state()))
                        .isTrue();
            }
        }
    }
}
