package io.github.broadside.skirmish;

import static io.github.broadside.core.table.Length.inches;
import static io.github.broadside.core.table.Point.at;
import static io.github.broadside.skirmish.Scene.BLUE;
import static io.github.broadside.skirmish.Scene.ORANGE;
import static io.github.broadside.skirmish.Scene.SKY;
import static io.github.broadside.skirmish.Scene.man;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.Event;
import io.github.broadside.core.Game;
import io.github.broadside.core.Result;
import io.github.broadside.core.box.ScenarioFile;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Fraction;
import io.github.broadside.skirmish.SkirmishAction.Dig;
import io.github.broadside.skirmish.SkirmishAction.GoFirst;
import io.github.broadside.skirmish.SkirmishAction.Row;
import io.github.broadside.skirmish.SkirmishAction.Shoot;
import io.github.broadside.skirmish.combat.Gun;
import io.github.broadside.skirmish.combat.Wound;
import io.github.broadside.skirmish.setup.SkirmishBox;
import io.vavr.collection.Vector;
import java.nio.file.Paths;
import org.junit.jupiter.api.Test;

class HuntTest {
    @Test
    void theDealGivesEverySeatItsCards() {
        SkirmishState state = Skirmish.game().seats(6).start(Dice.seeded(1)).state();
        assertThat(state.figures()).hasSize(50);
        assertThat(state.suspectsOf(state.captain().get())).hasSize(10);
        assertThat(Vector.range(0, 6))
                .allMatch(seat -> state.hiddenPiratesOf(seat).size() == 5
                        && state.leaderOf(seat).isDefined());
    }

    @Test
    void aPartyMustMarchThrowsASixAndIsFreeAtTheBeach() {
        Scene scene = new Scene().put("Hal", 60, 29).party(Duty.LOOK_OUT, ORANGE, "Hal");
        assertThat(man(scene.after("end", 1, 1, 5), "Hal").at())
                .as("the end of the turn makes the march")
                .isEqualTo(at(62, 29));
        assertThat(scene.play("move Hal; end", 1, 1, 6).events().map(Event::kind))
                .contains("task-done")
                .doesNotContain("freed");
        scene = new Scene().put("Hal", 40, 23).party(Duty.WOOD, ORANGE, "Hal");
        assertThat(man(scene.after("end", 5), "Hal").duty()).isEqualTo(Duty.WOOD);
        assertThat(man(scene.after("end", 6), "Hal").duty()).isEqualTo(Duty.NONE);
    }

    @Test
    void theWaterPartyMayTakeOnlyAnUnguardedBoat() {
        Scene scene = new Scene().put("Hal", 34, 22).party(Duty.WATER, ORANGE, "Hal");
        assertThat(man(scene.after("move Hal; board", 2, 2), "Hal").place()).isEqualTo(Place.IN_BOAT);
        assertThat(scene.put("Ike", 38, 21).party(Duty.BOAT_GUARD, SKY, "Ike").refusal("move Hal; board", 2, 2))
                .contains("cannot be done now");
    }

    @Test
    void aLoneRowerSpendsHisWholeAllowanceOnAQuarterTurn() {
        var match = new Scene()
                .shown("Dan")
                .put("Dan", 36, 21)
                .play("move Dan; board; end", 1, 1)
                .withDice(Dice.seeded(1));
        var row = new Row(Point.at(20, 17.5));
        while (match.toAct().get() != ORANGE || match.check(row).isDefined()) {
            match = match.timeOut().get();
        }
        Hull boat = match.then(row)
                .follow(Skirmish.passUntil())
                .state()
                .rowingBoat()
                .get();
        assertThat(boat.heading()).isEqualTo(Angle.WEST);
        assertThat(boat.centre()).isEqualTo(at(36, 17.5));
    }

    @Test
    void aDigsOddsAreThoseOfTheDiggersKnowledge() {
        var blind = new Scene().shown("Dan").put("Dan", 25, 42).play("");
        assertThat(blind.odds(new Dig("Dan"), view -> view.chest().isDefined())
                        .get()
                        .of(true))
                .isEqualTo(Fraction.of(1, 42));
        var captain = new Scene().turnOf(BLUE).put("Cap", 25, 42).play("");
        assertThat(captain.odds(new Dig("Cap"), view -> view.chest().isDefined())
                        .get()
                        .of(true))
                .isEqualTo(Fraction.of(1, 6));
        assertThat(new Scene()
                        .shown("Dan")
                        .put("Dan", 10, 43)
                        .after("dig with Dan", 6)
                        .emptySites())
                .containsExactly(Site.CAVE);
    }

    @Test
    void theKillerTakesTheCaptainsPlaceAndMayTakeHisMap() {
        var match = new Scene()
                .shown("Dan")
                .put("Dan", 30, 30)
                .put("Cap", 31, 30)
                .play("attack Cap with Dan; reveal Ned; promote Gus; take map with Dan", 6, 1);
        assertThat(match.state().captain()).contains(ORANGE);
        assertThat(match.view(BLUE).leaderOf(BLUE).get().name()).isEqualTo("Gus");
        assertThat(match.view(ORANGE).map()).contains(Site.OLD_TREE);
    }

    @Test
    void theChestAboardWinsUnlessAGuardOrRivalHoldsTheShip() {
        assertThat(new Scene()
                        .shown("Dan")
                        .put("Dan", 30, 5)
                        .carrying("Dan")
                        .play("end")
                        .result())
                .contains(Result.win(ORANGE, Skirmish.CHEST_ABOARD));
        Scene guarded = new Scene()
                .shown("Dan")
                .put("Dan", 30, 5)
                .carrying("Dan")
                .put("Hal", 40, 5)
                .party(Duty.SHIP_GUARD, Game.NOBODY, "Hal");
        assertThat(guarded.play("end; pass; pass; pass").result()).isEmpty();
        Scene captain = new Scene()
                .put("Cap", 30, 5)
                .carrying("Cap")
                .put("Fay", 40, 5)
                .party(Duty.SHIP_GUARD, Game.NOBODY, "Fay");
        assertThat(captain.play("end; pass; pass; pass").result()).contains(Result.win(BLUE, Skirmish.CHEST_ABOARD));
        assertThat(captain.play("end; pass; reveal Fay").result()).isEmpty();
    }

    @Test
    void onlyRevealedFreePiratesStartFights() {
        assertThat(new Scene()
                        .turnOf(BLUE)
                        .shown("Dan")
                        .put("Dan", 30, 30)
                        .put("Hal", 31, 30)
                        .refusal("attack Dan with Hal"))
                .contains("may not attack");
    }

    @Test
    void aCannonKillsWhatItsSleeveTouchesAndTakesGrapeOnTop() {
        Scene scene =
                new Scene().shown("Dan").put("Dan", 40, 7).put("Hal", 40, 22).put("Ike", 40, 26);
        SkirmishState over = scene.after("fire Bess at Hal with Dan", 6);
        assertThat(man(over, "Hal").isAlive()).isTrue();
        assertThat(man(over, "Ike").isAlive()).isFalse();
        assertThat(scene.after("load Bess grape with Dan").cannon().head().charge())
                .isEqualTo(Charge.BOTH);
    }

    @Test
    void aMoveIsLimitedByItsRollAndByWounds() {
        Scene scene = new Scene().shown("Dan").put("Dan", 30, 30);
        assertThat(scene.refusal("move Dan; walk Dan 36,30", 2, 3)).contains("Dan moves up to 5");
        assertThat(man(scene.after("move Dan; walk Dan 33,30 33,32", 2, 3), "Dan")
                        .at())
                .isEqualTo(at(33, 32));
        assertThat(Skirmish.pace().wounded(Wound.RED).given(1)).isZero();
        assertThat(Skirmish.pace().wounded(Wound.RED).furthest()).isEqualTo(4);
        assertThat(Skirmish.strain(Wound.YELLOW).given(1)).isEqualTo(Wound.RED);
        assertThat(Skirmish.strain(Wound.RED).odds().of(Wound.DEAD)).isEqualTo(Fraction.of(1, 6));
    }

    @Test
    void aBlunderbussTakesFriendsInItsCone() {
        var match = Skirmish.game()
                .table(inches(24), inches(24))
                .side(
                        "A",
                        side -> side.pirate(Pirate.named("Ned").with(Gun.BLUNDERBUSS), at(2, 12))
                                .pirate(Pirate.named("Sam"), at(11, 13))
                                .pirate(Pirate.named("Tom"), at(5, 14)))
                .side("B", side -> side.pirate(Pirate.named("Bob"), at(8, 12)))
                .start(Dice.given(5, 3, 5).drawing("A"));
        SkirmishState after =
                match.then(new GoFirst()).then(new Shoot("Bob", "Ned")).state();
        assertThat(after.figures().map(Figure::wound)).containsExactly(Wound.NONE, Wound.YELLOW, Wound.NONE, Wound.RED);
    }

    @Test
    void theSampleScenarioLoadsAndPlays() {
        var setup = ScenarioFile.read(Paths.get("../examples/scenarios/skirmish.json"))
                .setUp(new SkirmishBox());
        assertThat(setup.start(Dice.seeded(1))
                        .playOut(Skirmish.heuristic())
                        .result()
                        .get()
                        .reason())
                .isEqualTo(Skirmish.LAST_ALIVE);
    }

    @Test
    void theWaterPartyMayMakeForTheBoatFromAnywhereOnTheBeach() {
        Scene scene = new Scene().put("Hal", 26, 20).party(Duty.WATER, ORANGE, "Hal");

        assertThat(man(scene.after("move Hal; board", 1, 1), "Hal").at().rounded())
                .isEqualTo(at(28, 20));
    }
}
