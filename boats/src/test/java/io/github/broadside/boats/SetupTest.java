package io.github.broadside.boats;

import static io.github.broadside.boats.Harbour.afloat;
import static io.github.broadside.boats.Harbour.nextRound;
import static io.github.broadside.boats.Harbour.play;
import static io.github.broadside.boats.Harbour.refusal;
import static io.github.broadside.core.table.Angle.EAST;
import static io.github.broadside.core.table.Angle.NORTH_EAST;
import static io.github.broadside.core.table.Length.inches;
import static io.github.broadside.core.table.Point.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.broadside.boats.BoatsState.Status;
import io.github.broadside.boats.seamanship.BoatRefusal;
import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.seamanship.Conditions;
import io.github.broadside.boats.seamanship.Conditions.Current;
import io.github.broadside.boats.seamanship.Conditions.Wind;
import io.github.broadside.boats.setup.BoatsBox;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Refusals;
import io.github.broadside.core.RefusedException;
import io.github.broadside.core.Result;
import io.github.broadside.core.Setup;
import io.github.broadside.core.box.NamedResolver;
import io.github.broadside.core.box.ScenarioFile;
import io.github.broadside.core.table.Shape;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Odds;
import io.vavr.collection.List;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SetupTest {
    static Setup<BoatsState, BoatsAction> sample() {
        return ScenarioFile.read(Path.of("../examples/scenarios/boats.json")).setUp(new BoatsBox());
    }

    private static Refusal refusal(BoatsSetup setup) {
        return setup.layOut().getLeft();
    }

    @Test
    void eachBadSetUpHasItsOwnRefusal() {
        assertThat(refusal(Harbour.with(side -> side.boat("Ark", inches(7)))))
                .isEqualTo(new BoatRefusal.SmallShip(7, 6));
        assertThat(refusal(Harbour.with(afloat("Gig", 4, at(20, 20), EAST, 9))))
                .isEqualTo(new BoatRefusal.Overloaded(9, 0, 8));
        assertThat(refusal(Harbour.with(afloat("Gig", 4, at(30, 11), EAST, 1))))
                .isEqualTo(new BoatsRefusal.Overlap("Gig", "Anne", 1));
        assertThat(refusal(Harbour.with(afloat("Gig", 4, at(8, 20), EAST, 1))))
                .isEqualTo(new BoatsRefusal.Aground("Gig"));
        assertThat(refusal(Harbour.with(side -> side.boat("mary", inches(4)))))
                .isEqualTo(new Refusals.RepeatedName("mary"));
        assertThat(refusal(Harbour.with(side -> side.hands(5_000))).kind()).isEqualTo("too-many-pieces");
        assertThat(refusal(Boats.game().finish(inches(30), 1))).isEqualTo(new BoatsRefusal.BadLine(30, 37, 60));
        assertThat(refusal(Boats.game().heap(at(30, 18), Cargo.loads(1))))
                .isEqualTo(new BoatsRefusal.NoFooting(at(30, 18)));
        assertThat(refusal(Boats.game().side("Alone", side -> side))).isEqualTo(new BoatsRefusal.TwoSides(1));
    }

    @Test
    void aSideHasOneShip() {
        assertThat(refusal(Harbour.with(side -> side.ship("Jane", at(30, 20), EAST))))
                .isEqualTo(new BoatsRefusal.OneShip("Us", 2));
        assertThat(refusal(Boats.game().side("Us", side -> side).side("Them", side -> side)))
                .isEqualTo(new BoatsRefusal.OneShip("Us", 0));
    }

    @Test
    void moreCargoThanAHoldCanCountIsRefusedAtOnce() {
        var setup = Harbour.with(side -> side.hold(Cargo.loads(1_000_000)));

        assertThat(refusal(setup)).isEqualTo(new BoatsRefusal.TooMuchCargo(1_000_030, 1_000_000));
    }

    @Test
    void noCallUndoesAnEarlierOne() {
        Shape isle = Shape.circle(at(10, 18), 3);
        BoatsState state = Boats.game()
                .land(isle)
                .heap(at(10, 18), Cargo.loads(5))
                .conditions(Conditions.CALM)
                .finish(inches(50), 5)
                .openSea()
                .scenario("salvage-race")
                .layOut()
                .get();
        var twoLots = Harbour.with(side -> side.hold(Cargo.loads(2)).hold(Cargo.LIGHT_CANNON));

        assertThat(state.land()).containsExactly(isle);
        assertThat(state.heaps()).containsExactly(new BoatsState.Heap(at(10, 18), Cargo.loads(5)));
        assertThat(state.conditions()).isEqualTo(Conditions.CALM);
        assertThat(state.line()).isEqualTo(50);
        assertThat(twoLots.layOut().get().ship(0).hold()).isEqualTo(new Cargo(2, 1, 0));
    }

    @Test
    void figuresPassOverNamesThatVesselsHave() {
        var match = Harbour.with(afloat("Anne 1", 4, at(9.5, 20), EAST, 2)).start(Dice.given());

        assertThat(play(match, "get-out Anne-1 6,20").state().figures(0).map(BoatsState.FigurePiece::name))
                .containsExactly("Anne-2");
    }

    @Test
    void aShipMayHaveTheLongestName() {
        var setup = Boats.game()
                .side("Us", side -> side.ship("A".repeat(100), at(30, 9), EAST).hands(20))
                .side(
                        "Them",
                        side -> side.ship("A".repeat(99), at(30, 27), EAST).hands(20));

        assertThat(setup.layOut().get().ship(0).name()).hasSize(100);
    }

    @Test
    void aForceIsResizedByItsHands() {
        BoatsState state = Boats.game().forceSize(1, 14).layOut().get();

        assertThat(state.ship(0).crew()).isEqualTo(20);
        assertThat(state.ship(1).crew()).isEqualTo(14);
    }

    @Test
    void anUnknownBoatIsNamed() {
        BoatsState state = Boats.game().layOut().get();

        assertThatThrownBy(() -> state.boat("Ark"))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining("Ark");
    }

    @Test
    void theSampleFileIsReadAsWritten() {
        BoatsState state = sample().layOut().get();

        assertThat(state.rules().gunRange()).isEqualTo(9);
        assertThat(state.conditions()).isEqualTo(new Conditions(Wind.LIGHT, NORTH_EAST, Current.STRONG, EAST));
        assertThat(state.boat("Yawl").boat().capacity()).isEqualTo(9);
        assertThat(state.boat("Pirogue").boat().strength()).isEqualTo(16);
        assertThat(state.boat("Wherry").status()).isEqualTo(Status.AFLOAT);
        assertThat(state.ship(1).hold()).isEqualTo(Cargo.loads(2));
    }

    @Test
    void aSideThatCannotMusterLosesAtTheEndOfTheRound() {
        var sevenHands =
                Harbour.with(side -> side.hands(7)).rule("ending", "muster").start(Dice.given());
        var tooFewLoads = Harbour.with(side -> side)
                .finish(inches(54), 31)
                .rule("ending", "muster")
                .start(Dice.given());

        assertThat(play(sevenHands, "end").isOver()).isFalse();
        assertThat(play(sevenHands, "end", "end").result()).containsExactly(Result.win(1, "cannot-muster"));
        assertThat(play(tooFewLoads, "end", "end").result()).containsExactly(Result.draw("cannot-muster"));
    }

    @Test
    void eachRoundHasARollOffUntilTheCap() {
        var match =
                Harbour.with(side -> side).rules(rules -> rules.withRoundCap(2)).start(Dice.given(3, 3, 2, 5));

        assertThat(play(match, "end", "end").toAct()).containsExactly(1);
        assertThat(play(nextRound(match), "end", "end").result().get().capped()).isTrue();
    }

    @Test
    void theCompassPointMakesTurnsFourTimesAsDear() {
        var match = Harbour.with(afloat("Gig", 4, at(20, 20), EAST, 4))
                .rule("point", "11.25")
                .start(Dice.given());

        assertThat(match.playText("row Gig port 90").isRight()).isTrue();
        assertThat(match.playText("row Gig port 91").isLeft()).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            boats.lower    | hove-to=false                  | capsized=1/6 launched=5/6
            boats.lower    | hove-to=true                   | launched=1
            boats.lower    | hove-to=true abandon-ship=true | capsized=1/6 launched=5/6
            boats.hoist    | hove-to=false                  | capsized=1/6 hoisted=5/6
            boats.flotilla | figures=12                     | obeys=1
            boats.flotilla | figures=13                     | obeys=2/3 squabbles=1/3
            boats.flotilla | figures=13 captain=true        | obeys=1
            boats.ship-tow | ma=3                           | 0=2/3 1=1/6 2=1/6
            boats.swim     |                                | afloat=5/6 drowned=1/6
            boats.shot     |                                | damage-1=1/12 damage-2=1/12 damage-3=1/12 damage-4=1/12 damage-5=1/12 damage-6=1/12 miss=1/2
            """)
    void resolversHaveExactOdds(String name, @Nullable String keys, String expected) {
        NamedResolver resolver = new BoatsBox()
                .resolvers()
                .find(known -> known.name().equals(name))
                .get();

        Odds<String> odds = resolver.with(keys == null ? List.empty() : List.of(keys.split(" ", -1)))
                .odds();

        assertThat(odds.outcomes()
                        .sorted()
                        .map(label -> label + "=" + odds.of(label))
                        .mkString(" "))
                .isEqualTo(expected);
    }
}
