package io.github.broadside.skirmish;

import static io.github.broadside.core.table.Point.at;
import static io.github.broadside.skirmish.Scene.BLUE;
import static io.github.broadside.skirmish.Scene.ORANGE;
import static io.github.broadside.skirmish.Scene.SKY;
import static io.github.broadside.skirmish.Scene.man;
import static io.github.broadside.skirmish.Skirmish.card;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.Game;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.table.Shape;
import io.github.broadside.skirmish.cards.Aim;
import io.github.broadside.skirmish.cards.Card;
import io.github.broadside.skirmish.cards.Deck;
import io.github.broadside.skirmish.cards.Moment;
import io.github.broadside.skirmish.cards.Stage;
import io.github.broadside.skirmish.combat.Wound;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import org.junit.jupiter.api.Test;

/** Cards out of turn, and where one card meets another rule. */
class CardTimingTest {
    private static Scene with(int seat, Card card) {
        return Scene.quiet().holding(seat, card);
    }

    @Test
    void aWindowGoesClockwiseFromTheActiveSeatToAllWhoHoldCards() {
        Scene scene = with(BLUE, card("blank")).holding(SKY, card("blank")).shown("Dan");

        assertThat(scene.play("move Dan").state().moment()).contains(Moment.BEFORE_MOVE);
        assertThat(scene.play("move Dan").toAct()).contains(SKY);
        assertThat(scene.play("move Dan; pass").toAct()).contains(BLUE);
        assertThat(scene.after("end").moment()).contains(Moment.TURN_END);
        assertThat(scene.after("end; pass; pass; first").moment()).contains(Moment.TURN_START);
    }

    @Test
    void rumOrATrapStopsAMoveOrShotThatWasDeclared() {
        Scene rum = with(SKY, card("rum")).shown("Dan").put("Dan", 30, 30).put("Hal", 34, 30);
        Scene trap = with(SKY, card("trap")).shown("Dan").put("Dan", 29, 30).put("Hal", 35, 30);

        assertThat(rum.story("move Dan; play rum on Dan")).contains("Nothing comes of Dan's attempt.");
        assertThat(rum.woundOf("Hal", "shoot Hal with Dan; play rum on Dan", 1, 1))
                .as("rum stops no shot")
                .isEqualTo(Wound.DEAD);
        assertThat(trap.story("move Dan; pass; go 30,30; shoot Hal with Dan; play trap on Dan", 1, 1))
                .contains("Nothing comes of Dan's attempt.");
    }

    @Test
    void harMeHeartyJamsACannonToo() {
        Scene scene = with(SKY, card("har-me-hearty"))
                .shown("Dan", "Eli")
                .put("Dan", 40, 7)
                .put("Eli", 41, 7)
                .put("Hal", 40, 22);
        String jam = "fire Bess at Hal with Dan; play har-me-hearty";

        assertThat(scene.after(jam).cannon().head().charge()).isEqualTo(Charge.BALL);
        assertThat(scene.refusal(jam + "; fire Bess at Hal with Eli")).contains("used this round");
    }

    @Test
    void theParrotLetsHeldCardsBePlayedFirst() {
        Scene scene = new Scene(rules ->
                        rules.withDeck(Deck.empty().with(card("parrot"), 1).with(card("pirate-aligns"), 1)))
                .holding(SKY, card("pirate-aligns"));

        assertThat(scene.after("end; pass; first; play pirate-aligns").hiddenPiratesOf(SKY))
                .hasSize(2);
    }

    @Test
    void makeHasteThrowsTwiceToMoveAndOnceForTheWound() {
        Scene scene =
                with(ORANGE, card("make-haste")).shown("Ned").put("Ned", 30, 30).wounded("Ned", Wound.YELLOW);

        assertThat(man(scene.after("move Ned; play make-haste; go 50,30; go 50,30", 3, 4, 2), "Ned")
                        .at())
                .isEqualTo(at(35, 30));
    }

    @Test
    void abandonTaskMayTakeOnlyPartOfTheGroup() {
        Scene scene = with(ORANGE, card("abandon-task"))
                .put("Ned", 30, 30)
                .put("Hal", 32, 30)
                .put("Ike", 34, 30)
                .party(Duty.FRUIT, SKY, "Ned", "Hal", "Ike");

        assertThat(man(scene.after("play abandon-task on Hal; pass; pass"), "Ike")
                        .duty())
                .isEqualTo(Duty.FRUIT);
        assertThat(man(scene.after("play abandon-task"), "Ned").duty()).isEqualTo(Duty.NONE);
        assertThat(scene.refusal("play abandon-task on Jem")).contains("only those of his group");
    }

    @Test
    void aHiddenImportantPirateSavesAgainstTreacheryByRevealing() {
        Scene scene = with(ORANGE, card("treacherous-act")).put("Ned", 30, 30).put("Sam", 36, 30);

        assertThat(scene.story("play treacherous-act; reveal Sam", 4))
                .containsSubsequence("Sam stands revealed as Sky's Important Pirate!", "Sam turns the blow aside.");
        assertThat(scene.woundOf("Sam", "play treacherous-act; pass")).isEqualTo(Wound.DEAD);
    }

    @Test
    void afterAnEmptyChestEverySiteButThatOneMayHoldTheTreasure() {
        Scene scene = with(SKY, card("empty-chest"))
                .shown("Dan", "Eli")
                .put("Dan", 25, 42)
                .put("Eli", 62, 42);
        var match = scene.play("dig with Eli; dig with Dan; play empty-chest", 6, 6);

        assertThat(match.state().emptySites()).containsExactly(Site.OLD_TREE);
        assertThat(match.view(ORANGE).map()).contains(Site.CAVE);
        assertThat(match.view(BLUE).map()).isEmpty();
    }

    @Test
    void aNewcomerCannotDigForAFrightenedGroupButTheFearWearsOff() {
        Scene scene = with(SKY, card("dead-mans-chest"))
                .shown("Dan", "Eli")
                .put("Dan", 25, 42)
                .put("Eli", 25, 36);
        String bones = "dig with Dan; end; play dead-mans-chest; pass; ";
        String round = "end; end; end; pass; ";

        assertThat(scene.refusal(bones + "move Eli; approach Dan; dig with Eli", 1, 3, 3))
                .contains("bones");
        assertThat(scene.refusal(bones + round + "dig with Dan", 1)).contains("bones");
        assertThat(scene.after(bones + round + round + "dig with Dan", 1, 6).chest())
                .isNotEmpty();
    }

    @Test
    void theChestStaysInItsHoleWhenTheDiggerRuns() {
        Scene scene = with(ORANGE, card("barrel-of-fun")).shown("Dan").put("Dan", 25, 42);

        assertThat(scene.after("dig with Dan; play barrel-of-fun on Dan at 25,30; go 40,42", 6, 6, 6, 6)
                        .chest())
                .contains(at(25, 42));
    }

    @Test
    void theBarrelsRollerRunsTwoDiceEvenOnDeckAndDrunksStay() {
        Scene scene = with(ORANGE, card("barrel-of-fun"))
                .put("Dan", 38, 5)
                .put("Hal", 43, 5)
                .drunk("Hal", Drink.RUM);
        SkirmishState after = scene.after("play barrel-of-fun on Dan at 44,5; go 28,5", 2, 4, 4);

        assertThat(man(after, "Dan").at()).isEqualTo(at(30, 5));
        assertThat(man(after, "Hal").isAlive()).isFalse();
    }

    @Test
    void theWatchWakesFourDiceOfRoundsAfterItFalls() {
        Scene scene = with(ORANGE, card("when-eight-bells-toll"))
                .put("Dan", 30, 5)
                .party(Duty.SHIP_GUARD, Game.NOBODY, "Dan");
        String round = "; first; end; end; end";
        String fallen = "play when-eight-bells-toll on Dan; end" + round.repeat(2);

        assertThat(man(scene.after(fallen + round.repeat(3), 3, 1, 1, 1, 1, 1, 1), "Dan")
                        .drink())
                .isEqualTo(Drink.FALLEN);
        assertThat(man(scene.after(fallen + round.repeat(4), 3, 1, 1, 1, 1, 1, 1), "Dan")
                        .drink())
                .isEqualTo(Drink.SOBER);
    }

    @Test
    void yoHoHoTurnsBackTheWaterPartyInTheBoat() {
        Scene scene = with(SKY, card("yo-ho-ho")).afloat(30, 14, "Hal").party(Duty.WATER, BLUE, "Hal");

        assertThat(man(scene.after("end; play yo-ho-ho"), "Hal").duty()).isEqualTo(Duty.GROG);
    }

    @Test
    void onlyADeathLiftsTheBlackSpot() {
        Scene scene = with(ORANGE, card("them-that-dies"))
                .put("Ned", 30, 30)
                .put("Hal", 32, 30)
                .put("Dan", 28, 30)
                .party(Duty.ASSASSIN, SKY, "Dan");
        Scene duel = Scene.quiet()
                .put("Cap", 30, 30)
                .put("Hal", 31, 30)
                .put("Ike", 32, 30)
                .party(Duty.ASSASSIN, ORANGE, "Hal");

        assertThat(man(scene.after("play them-that-dies on Hal"), "Dan").duty()).isEqualTo(Duty.ASSASSIN);
        assertThat(duel.refusal("attack Ike with Hal")).contains("may not attack");
        assertThat(man(duel.put("Ike", 40, 30).after("attack Cap with Hal", 6, 1), "Hal")
                        .duty())
                .isEqualTo(Duty.NONE);
    }

    @Test
    void anAssassinWhoBecomesCaptainIsNotSetOnHimself() {
        Scene duel = Scene.quiet().put("Cap", 30, 30).put("Ned", 31, 30).party(Duty.ASSASSIN, ORANGE, "Ned");
        SkirmishState after = duel.after("attack Cap with Ned; reveal Ned", 6, 1);

        assertThat(after.leaderOf(after.captain().get()).get().name()).isEqualTo("Ned");
        assertThat(man(after, "Ned").duty()).isEqualTo(Duty.NONE);
    }

    @Test
    void cannibalsMustAttackTheNearestPirateWhoMayFightBack() {
        Scene scene = with(ORANGE, card("cannibals")).put("Hal", 36, 26);
        String arrive = "play cannibals on Hal; move Cannibal; ";

        assertThat(scene.story(arrive + "end", 1, 6, 6, 3, 3)).contains("Cannibal goes for Hal with his half pike.");
        assertThat(scene.play(arrive + "attack Hal with Cannibal; end; first", 1, 6, 6, 3, 3)
                        .menu()
                        .toVector()
                        .map(Skirmish.GAME::text))
                .contains("attack Cannibal with Hal");
    }

    /** A caller's card that kills a bystander, and then calls off what was about to happen. */
    private record Thunderbolt() implements Card {
        @Override
        public String id() {
            return "thunderbolt";
        }

        @Override
        public String title() {
            return "a Thunderbolt";
        }

        @Override
        public Seq<Aim> aims(SkirmishState state, int seat) {
            return Vector.of(Aim.NONE);
        }

        @Override
        public Option<Refusal> check(SkirmishState state, int seat, Aim aim) {
            return Option.none();
        }

        @Override
        public void play(Stage stage, Aim aim) {
            stage.wound(stage.state().figure("Eli"), Wound.DEAD);
            stage.callOff();
        }
    }

    @Test
    void aCallersCardCanCallOffAShotAfterKillingSomeone() {
        Scene scene =
                with(SKY, new Thunderbolt()).shown("Dan").put("Dan", 30, 30).put("Hal", 34, 30);

        assertThat(man(scene.after("shoot Hal with Dan; play thunderbolt"), "Dan")
                        .loaded())
                .isTrue();
    }

    @Test
    void aPlayIsToldInPlainWords() {
        assertThat(with(ORANGE, card("aaah-jim-lad")).story("play aaah-jim-lad on sky leader"))
                .contains("Orange plays Aaah Jim Lad on Sky's Important Pirate.");
        assertThat(with(ORANGE, card("rum")).story("play rum on hal group"))
                .contains("Orange plays Rum on Hal's group.");
        assertThat(with(ORANGE, card("black-spot")).story("play black-spot on hal", 1, 1))
                .contains("Orange plays the Black Spot on Hal.");
    }

    @Test
    void theDiggersWaitUntilTheirLeaderShootsAndABlowDoesOnlyForWantOfAGun() {
        Scene scene = with(SKY, card("dead-mans-chest"))
                .shown("Ned", "Dan")
                .put("Ned", 25, 42)
                .put("Dan", 26, 42);
        String waiting = "dig with Dan; end; play dead-mans-chest; pass; " + "end; end; end; pass; ".repeat(4);

        assertThat(scene.refusal(waiting + "dig with Dan", 1)).contains("bones");
        assertThat(scene.refusal(waiting + "attack Dan with Ned; dig with Dan", 1, 3, 3))
                .contains("bones");
        assertThat(scene.after(waiting + "shoot Dan with Ned; dig with Dan", 1, 6, 6)
                        .chest())
                .isNotEmpty();
        assertThat(scene.armed("Ned", ned -> Pirate.named("Ned"))
                        .after(waiting + "attack Dan with Ned; dig with Dan", 1, 3, 3, 6)
                        .chest())
                .isNotEmpty();
    }

    @Test
    void makeHasteRollsEachMoveForTheGoingWhereItStarts() {
        Scene scene = Scene.quiet(setup -> setup.terrain(Terrain.ROUGH, Shape.circle(at(36, 30), 2)))
                .holding(ORANGE, card("make-haste"))
                .shown("Ned")
                .put("Ned", 30, 30);

        assertThat(man(scene.after("lead Ned to 50,30; play make-haste", 6, 6, 4), "Ned")
                        .at()
                        .rounded())
                .isEqualTo(at(37.5, 30));
    }

    @Test
    void makeHasteDoublesAPullAtTheOars() {
        Scene scene = with(ORANGE, card("make-haste")).shown("Ned").afloat(36, 17, "Ned");

        assertThat(scene.after("row 36,5; play make-haste")
                        .rowingBoat()
                        .get()
                        .centre()
                        .rounded())
                .isEqualTo(at(36, 14));
    }

    @Test
    void makeHasteServesAHiddenLeaderWhomTheCaptainIsMoving() {
        Scene scene =
                with(ORANGE, card("make-haste")).turnOf(BLUE).put("Ned", 30, 30).put("Hal", 30, 32);
        SkirmishState after =
                scene.after("lead Hal to 60,32; play make-haste; go 10,30; go 10,30", 1, 1, 1, 1, 2, 2, 2, 2);

        assertThat(man(after, "Hal").at().rounded()).isEqualTo(at(34, 32));
        assertThat(man(after, "Ned").at().rounded()).isEqualTo(at(22, 30));
    }

    @Test
    void aCardCanForestallAnAttack() {
        Scene scene = with(SKY, card("trap")).shown("Dan").put("Dan", 30, 31).put("Fay", 30, 30);

        assertThat(scene.after("attack Fay with Dan").moment()).contains(Moment.BEFORE_MELEE);
        assertThat(scene.story("attack Fay with Dan; play trap on Dan"))
                .containsSubsequence("Dan is killed!", "Nothing comes of Dan's attempt.");
    }

    @Test
    void theCaptainMayForestallTheAssassinsFirstBlowEvenInHisOwnTurn() {
        Scene scene = new Scene(rules ->
                        rules.withDeck(Deck.empty().with(card("black-spot"), 1).with(card("treacherous-act"), 1)))
                .holding(ORANGE, card("black-spot"))
                .holding(BLUE, card("treacherous-act"))
                .turnOf(BLUE)
                .put("Cap", 30, 30)
                .put("Hal", 36, 30);
        String spot = "end; play black-spot on Hal";

        assertThat(scene.story(spot + "; play treacherous-act", 3, 3))
                .containsSubsequence("Hal is killed!", "Nothing comes of Hal's attempt.");
        assertThat(scene.after(spot, 1, 1).moment())
                .as("when he falls short")
                .isNotEqualTo(Option.some(Moment.BEFORE_MELEE));
    }

    @Test
    void inAGeneralMeleeOnlyTheSeatsOwnMenOfTheGroupAttack() {
        Scene scene = with(ORANGE, card("them-that-dies"))
                .shown("Dan", "Eli", "Fay")
                .put("Ned", 30, 32)
                .put("Hal", 32, 32)
                .put("Dan", 28, 30)
                .put("Fay", 30, 30);
        String melee = "play them-that-dies on Hal; stand; ";

        assertThat(scene.play(melee, 1, 1).menu().toVector().map(Skirmish.GAME::text))
                .contains("attack Fay with Ned", "attack Fay with Dan");
        assertThat(scene.play(melee, 1, 1).playText("shoot Fay with Ned").isLeft())
                .isTrue();
        assertThat(scene.refusal(melee + "attack Fay with Eli", 1, 1)).contains("Eli");
        assertThat(scene.play(melee, 1, 1).playText("attack Ned with Fay").isLeft())
                .isTrue();
    }

    @Test
    void aCardCanForestallAnAttackInAGeneralMelee() {
        Scene scene = with(ORANGE, card("them-that-dies"))
                .holding(SKY, card("trap"))
                .shown("Fay")
                .put("Ned", 30, 32)
                .put("Hal", 32, 32)
                .put("Fay", 30, 30);

        assertThat(scene.story(
                        "play them-that-dies on Hal; stand; attack Fay with Ned; play trap on Ned; promote Dan", 1, 1))
                .containsSubsequence("Ned is killed!", "Nothing comes of Ned's attempt.");
    }
}
