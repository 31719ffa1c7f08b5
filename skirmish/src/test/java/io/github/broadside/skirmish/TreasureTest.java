package io.github.broadside.skirmish;

import static io.github.broadside.core.table.Point.at;
import static io.github.broadside.skirmish.Scene.BLUE;
import static io.github.broadside.skirmish.Scene.ORANGE;
import static io.github.broadside.skirmish.Scene.SKY;
import static io.github.broadside.skirmish.Scene.man;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.Event;
import io.github.broadside.core.Game;
import io.github.broadside.core.Result;
import io.github.broadside.core.table.Point;
import io.github.broadside.skirmish.combat.Wound;
import org.junit.jupiter.api.Test;

/** The map, the chest, the boat and the ship. */
class TreasureTest {
    private static Scene digging() {
        return Scene.quiet().shown("Dan").put("Dan", 25, 42);
    }

    private static Scene carrying() {
        return Scene.quiet().shown("Dan").put("Dan", 30, 30).carrying("Dan");
    }

    private static Point boat(SkirmishState state) {
        return state.rowingBoat().get().centre().rounded();
    }

    @Test
    void aFreeGroupDigsAtASiteOnceATurn() {
        assertThat(digging().after("dig with Dan", 5).chest()).isEmpty();
        assertThat(digging().after("dig with Dan", 6).chest()).contains(at(25, 42));
        assertThat(digging().refusal("dig with Dan; dig with Dan", 5)).contains("this turn");
        assertThat(digging().put("Dan", 25, 37.4).refusal("dig with Dan")).contains("not within 2 inches");
        assertThat(digging().party(Duty.BOAT_GUARD, ORANGE, "Dan").refusal("dig with Dan"))
                .contains("under orders");
    }

    @Test
    void theChestIsLiftedByTouchWithNoEnemyInReach() {
        String take = "dig with Dan; take chest with Dan";

        assertThat(digging().after(take, 6).carrier().map(Figure::name)).contains("Dan");
        assertThat(digging().shown("Fay").put("Fay", 27, 42).refusal(take, 6)).contains("enemy upon him");
        assertThat(digging().shown("Eli").put("Eli", 26.1, 42).refusal("dig with Dan; take chest with Eli", 6))
                .contains("not touching");
    }

    @Test
    void theCarriersKillerMayLiftItAtOnce() {
        Scene scene =
                Scene.quiet().shown("Dan").put("Dan", 30, 30).put("Hal", 31, 30).carrying("Hal");

        assertThat(scene.refusal("take chest with Dan")).contains("not touching a chest that he may take");
        assertThat(scene.after("attack Hal with Dan; take chest with Dan", 6, 1)
                        .carrier()
                        .map(Figure::name))
                .contains("Dan");
    }

    @Test
    void theChestTakesAPlaceInTheBoat() {
        Scene scene = Scene.quiet()
                .shown("Dan")
                .put("Dan", 36, 20.5)
                .carrying("Dan")
                .afloat(36, 17.5, "Hal", "Ike", "Jem", "Kit", "Lem", "Mat");

        assertThat(man(scene.after("move Dan; board", 1, 1), "Dan").place()).isEqualTo(Place.IN_BOAT);
        assertThat(scene.afloat(36, 17.5, "Nat").refusal("move Dan; board", 1, 1))
                .contains("full");
    }

    @Test
    void eachRowerPullsAnInchAndAHalfAndDoesNothingElse() {
        Scene scene =
                Scene.quiet().shown("Dan", "Eli").afloat(36, 17, "Dan", "Eli").put("Hal", 36, 21);

        assertThat(boat(scene.after("row 36,5"))).isEqualTo(at(36, 14));
        assertThat(scene.refusal("row 36,5; shoot Hal with Eli")).contains("already acted");
        assertThat(scene.refusal("row 36,5 with Dan; row 36,5 with Eli")).contains("rowed this round");
    }

    @Test
    void theSeatMayKeepSomeOffTheOarsToShoot() {
        Scene scene =
                Scene.quiet().shown("Dan", "Eli").afloat(36, 17, "Dan", "Eli").put("Hal", 36, 20.5);
        SkirmishState after = scene.after("row 36,5 with Dan; shoot Hal with Eli", 1, 5);

        assertThat(boat(after)).isEqualTo(at(36, 15.5));
        assertThat(man(after, "Hal").wound()).isEqualTo(Wound.YELLOW);
        assertThat(scene.refusal("row 36,5 with Hal")).contains("not in the boat");
        assertThat(Skirmish.GAME.text(Skirmish.GAME.parse("row 36,5 with Dan Eli")))
                .isEqualTo("row 36,5 with Dan, Eli");
    }

    @Test
    void aChestLostAfloatWashesUpOnTheBeach() {
        Scene scene = Scene.quiet().shown("Dan").afloat(20, 12, "Dan", "Hal").carrying("Hal");

        assertThat(scene.after("attack Hal with Dan", 6, 1).chest()).contains(at(36, 20));
    }

    @Test
    void theChestWinsOnlyAboardAndAtTheRoundsEnd() {
        Scene scene = Scene.quiet().shown("Dan").afloat(36, 10, "Dan").carrying("Dan");

        assertThat(scene.play("end").result()).isEmpty();
        assertThat(scene.play("move Dan; go 36,5", 3).result()).isEmpty();
        assertThat(scene.play("move Dan; go 36,5; end", 3).result())
                .contains(Result.win(ORANGE, Skirmish.CHEST_ABOARD));
    }

    @Test
    void aCarrierCountsForTheCaptainUnlessHeIsRevealedAtTheLastChance() {
        Scene scene = Scene.quiet().put("Dan", 30, 5).carrying("Dan");

        assertThat(scene.play("end; pass; pass; pass").result()).contains(Result.win(BLUE, Skirmish.CHEST_ABOARD));
        assertThat(scene.play("end; reveal Dan").result()).contains(Result.win(ORANGE, Skirmish.CHEST_ABOARD));
    }

    @Test
    void theLastChanceFreesTheCaptainsGuardToFightAMutineer() {
        Scene scene = carrying().put("Dan", 30, 5).put("Gus", 31, 5).party(Duty.SHIP_GUARD, Game.NOBODY, "Gus");

        assertThat(scene.woundOf("Dan", "end; pass; pass; reveal Gus; first; attack Dan with Gus", 2, 1))
                .isEqualTo(Wound.YELLOW);
    }

    @Test
    void guardsWhoAreAttackedStillHoldTheShip() {
        Scene scene = carrying().put("Dan", 30, 5).put("Hal", 31, 5).party(Duty.SHIP_GUARD, Game.NOBODY, "Hal");

        assertThat(scene.play("attack Hal with Dan; end; pass; pass; pass", 3, 3)
                        .result())
                .isEmpty();
        assertThat(scene.play("attack Hal with Dan; end", 6, 1).result())
                .contains(Result.win(ORANGE, Skirmish.CHEST_ABOARD));
    }

    @Test
    void theRoundCapEndsTheGameWithNoWinner() {
        assertThat(new Scene(rules -> rules.withRoundCap(1)).play("end").result())
                .contains(Result.draw(Result.ROUND_CAP));
    }

    @Test
    void theMapStaysSecretUntilTheChestIsFoundSoADecoyFoolsEveryone() {
        Scene scene = Scene.quiet().turnOf(BLUE);

        assertThat(scene.put("Cap", 10, 43).play("dig with Cap", 5).view(SKY).map())
                .isEmpty();
        assertThat(scene.play("dig with Cap", 6).eventsFor(SKY).map(Event::sentence))
                .noneMatch(line -> line.contains("Old Tree"));
        assertThat(scene.put("Cap", 25, 42).play("dig with Cap", 5).view(SKY).map())
                .isEmpty();
        assertThat(scene.play("dig with Cap", 6).view(SKY).map()).contains(Site.OLD_TREE);
    }

    @Test
    void onlyAHeavyChestSlowsItsCarrierAndKeepsHimFromShooting() {
        Scene heavy = Scene.quiet(setup -> setup.rule("chest", "heavy"))
                .shown("Dan")
                .put("Dan", 30, 30)
                .put("Hal", 34, 30)
                .carrying("Dan");

        assertThat(carrying().after("move Dan; go 30,45", 4, 3).chest()).contains(at(30, 37));
        assertThat(carrying().put("Hal", 34, 30).woundOf("Hal", "shoot Hal with Dan", 1, 3))
                .isEqualTo(Wound.RED);
        assertThat(heavy.after("move Dan; go 30,45", 4).chest()).contains(at(30, 34));
        assertThat(heavy.refusal("shoot Hal with Dan")).contains("carrying");
    }

    @Test
    void takingOverAHeavyChestEndsTheTakersRound() {
        Scene heavy = Scene.quiet(setup -> setup.rule("chest", "heavy"))
                .shown("Dan", "Eli")
                .put("Dan", 30, 30)
                .put("Eli", 31, 30)
                .carrying("Dan");

        assertThat(heavy.refusal("take chest with Eli; move Eli")).contains("has had his move");
        assertThat(carrying()
                        .shown("Eli")
                        .put("Eli", 31, 30)
                        .after("take chest with Eli; move Eli; go 50,30", 1, 1)
                        .chest())
                .contains(at(33, 30));
    }

    @Test
    void rivalsAndGuardsHoldTheShipUntilTheyFallDownDrunk() {
        Scene rival = carrying().put("Dan", 30, 5).shown("Fay").put("Fay", 40, 5);
        Scene guard = carrying()
                .put("Dan", 30, 5)
                .put("Hal", 40, 5)
                .party(Duty.SHIP_GUARD, Game.NOBODY, "Hal")
                .drunk("Hal", Drink.RUM);

        assertThat(guard.play("end; pass; pass; pass").result()).isEmpty();
        assertThat(rival.drunk("Fay", Drink.RUM).play("end").result()).isEmpty();
        assertThat(rival.drunk("Fay", Drink.GROG).play("end").result()).isEmpty();
        assertThat(rival.drunk("Fay", Drink.FALLEN).play("end").result())
                .contains(Result.win(ORANGE, Skirmish.CHEST_ABOARD));
    }

    @Test
    void aMannedBoatStaysAndAnEmptyOneDriftsAnInchARoundToTheBeach() {
        String round = "; first; end; end; end";

        assertThat(boat(Scene.quiet().shown("Dan").afloat(20, 12, "Dan").after("end" + round.repeat(4))))
                .isEqualTo(at(20, 12));
        assertThat(boat(Scene.quiet().afloat(36, 12).after("end" + round))).isEqualTo(at(36, 14));
        assertThat(boat(Scene.quiet().afloat(36, 12).after("end" + round.repeat(8))))
                .isEqualTo(at(36, 17));
    }

    @Test
    void aFigureUnderOrdersMayTakeTheChestOrTheMapAndKeepsHisOrders() {
        Scene scene = Scene.quiet()
                .shown("Dan")
                .put("Dan", 25, 42)
                .put("Hal", 26, 42)
                .party(Duty.BOAT_GUARD, ORANGE, "Hal")
                .afloat(36, 12);
        SkirmishState lifted = scene.after("dig with Dan; take chest with Hal", 6);
        var searched = scene.put("Cap", 27, 42).play("shoot Cap with Dan; pass; promote Gus; take map with Hal", 1, 1);

        assertThat(lifted.carrier().map(Figure::name)).contains("Hal");
        assertThat(man(lifted, "Hal").duty()).isEqualTo(Duty.BOAT_GUARD);
        assertThat(searched.view(ORANGE).map()).contains(Site.OLD_TREE);
        assertThat(searched.view(SKY).map()).isEmpty();
    }
}
