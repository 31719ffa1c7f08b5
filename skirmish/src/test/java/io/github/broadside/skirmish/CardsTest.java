package io.github.broadside.skirmish;

import static io.github.broadside.core.table.Point.at;
import static io.github.broadside.skirmish.Scene.BLUE;
import static io.github.broadside.skirmish.Scene.ORANGE;
import static io.github.broadside.skirmish.Scene.SKY;
import static io.github.broadside.skirmish.Scene.man;
import static io.github.broadside.skirmish.Skirmish.card;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.Event;
import io.github.broadside.core.Game;
import io.github.broadside.dice.Dice;
import io.github.broadside.skirmish.SkirmishAction.Heave;
import io.github.broadside.skirmish.SkirmishAction.Pass;
import io.github.broadside.skirmish.cards.Card;
import io.github.broadside.skirmish.cards.Deck;
import io.github.broadside.skirmish.cards.Moment;
import io.github.broadside.skirmish.combat.Wound;
import io.vavr.collection.Vector;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Each card is played in a match, and refused in one. */
class CardsTest {
    private static Scene with(Card card) {
        return new Scene().holding(ORANGE, card);
    }

    @Test
    void theDeckIsTheAuthors() {
        assertThat(Deck.standard().cards().size()).isEqualTo(38);
        assertThat(Deck.standard().cards().distinct().size()).isEqualTo(20);
    }

    @Test
    void aaahJimLadLooksAndMayShow() {
        Scene scene = with(card("aaah-jim-lad"));
        var kept = scene.play("play aaah-jim-lad on Sky leader; pass");
        assertThat(kept.view(ORANGE).leaderOf(SKY).get().name()).isEqualTo("Sam");
        assertThat(kept.view(BLUE).leaderOf(SKY)).isEmpty();
        assertThat(man(scene.after("play aaah-jim-lad on Sky pirate; show"), "Fay")
                        .owner())
                .contains(SKY);
        assertThat(scene.play("play aaah-jim-lad on map; pass").view(ORANGE).map())
                .contains(Site.OLD_TREE);
        assertThat(scene.refusal("play aaah-jim-lad on Sky hand")).contains("nothing there");
        assertThat(scene.holding(SKY, card("trap"))
                        .play("play aaah-jim-lad on Sky hand; show")
                        .view(BLUE)
                        .handOf(SKY))
                .containsExactly(card("trap"));
    }

    @Test
    void theParrotEmptiesEveryHand() {
        Scene scene = new Scene(rules ->
                        rules.withDeck(Deck.empty().with(card("parrot"), 1).with(card("trap"), 1)))
                .holding(SKY, card("trap"));
        var drawn = scene.play("end; pass; first");
        assertThat(drawn.state().moment()).contains(Moment.PARROT);
        SkirmishState after = drawn.then(new Pass()).state();
        assertThat(after.handOf(SKY)).isEmpty();
        assertThat(after.discards()).isEmpty();
    }

    @Test
    void rumStopsAGroupUntilASix() {
        Scene scene = with(card("rum")).put("Ned", 30, 30).put("Hal", 32, 30);
        SkirmishState after = scene.after("play rum on Hal group sober");
        assertThat(man(after, "Hal").drink()).isEqualTo(Drink.RUM);
        assertThat(man(after, "Ned").drink()).isEqualTo(Drink.SOBER);
        assertThat(man(scene.after("play rum on Hal; end; first", 5), "Hal").drink())
                .isEqualTo(Drink.RUM);
        assertThat(man(scene.after("play rum on Hal; end; first", 6), "Hal").drink())
                .isEqualTo(Drink.SOBER);
        assertThat(scene.put("Cap", 34, 30).refusal("play rum on Hal group")).contains("only the Captain");
    }

    @Test
    void aTrapKillsTheLeadFigure() {
        Scene scene =
                with(card("trap")).put("Hal", 30, 30).put("Ike", 32, 30).party(Duty.LOOK_OUT, ORANGE, "Hal", "Ike");
        assertThat(man(scene.after("march Hal; play trap on Ike", 2, 2), "Ike").isAlive())
                .isFalse();
        assertThat(scene.refusal("march Hal; play trap on Hal", 2, 2)).contains("lead figure");
        assertThat(scene.holding(BLUE, card("trap")).refusal("march Hal; end; play trap on Ike", 2, 2))
                .contains("Treasure Party");
    }

    @Test
    void pirateAlignsDrawsOneFaceDown() {
        var match = with(card("pirate-aligns")).play("play pirate-aligns");
        assertThat(match.view(ORANGE).hiddenPiratesOf(ORANGE).map(Figure::name)).containsExactly("Ann", "Dan", "Eli");
        assertThat(match.view(SKY).hiddenPiratesOf(ORANGE)).isEmpty();
        assertThat(with(card("pirate-aligns")).refusal("play pirate-aligns on Cap"))
                .contains("no such target");
    }

    @Test
    void aBlankIsOnlyDiscarded() {
        SkirmishState after = with(card("blank")).after("play blank");
        assertThat(after.discards()).containsExactly(card("blank"));
        assertThat(after.figures()).isEqualTo(new Scene().after("").figures());
        assertThat(new Scene().refusal("play blank")).contains("hold no card");
    }

    @Test
    void makeHasteDoublesTheLeadersMove() {
        Scene scene = with(card("make-haste")).put("Ned", 30, 29).party(Duty.LOOK_OUT, ORANGE, "Ned");
        Figure ned = man(scene.after("move Ned; play make-haste", 1, 2, 3, 4), "Ned");
        assertThat(ned.at()).isEqualTo(at(40, 29));
        assertThat(ned.standing()).isEqualTo(Standing.LEADER);
        assertThat(ned.duty()).isEqualTo(Duty.LOOK_OUT);
        assertThat(scene.refusal("play make-haste")).contains("not about to move");
    }

    @Test
    void abandonTaskTakesAllButARivalWhoRefuses() {
        Scene scene =
                with(card("abandon-task")).put("Ned", 30, 30).put("Hal", 32, 30).put("Fay", 34, 30);
        assertThat(scene.refusal("play abandon-task")).contains("not with a party");
        SkirmishState after = scene.party(Duty.FRUIT, SKY, "Ned", "Hal", "Fay")
                .after("play abandon-task on all; reveal Fay; pass; pass");
        assertThat(Vector.of("Ned", "Hal", "Fay").map(name -> man(after, name).duty()))
                .containsExactly(Duty.NONE, Duty.FOLLOWER, Duty.FRUIT);
        assertThat(after.moverOf(man(after, "Hal"))).isEqualTo(ORANGE);
    }

    @Test
    void theMaroonedPirateAppearsOnce() {
        SkirmishState after = with(card("marooned-pirate")).after("play marooned-pirate on freshwater-cove");
        assertThat(man(after, "Marooned Tom").owner()).contains(ORANGE);
        assertThat(after.discards()).isEmpty();
        assertThat(with(card("marooned-pirate")).refusal("play marooned-pirate on waterfall"))
                .contains("within 12");
    }

    @Test
    void aTreacherousActKillsTheNearestUnlessALeaderSaves() {
        Scene scene = with(card("treacherous-act")).put("Ned", 30, 30).put("Cap", 32, 30);
        assertThat(scene.after("play treacherous-act", 3).captain()).contains(ORANGE);
        assertThat(man(scene.after("play treacherous-act; pass; pass", 4), "Cap")
                        .at())
                .isEqualTo(at(34, 30));
        assertThat(man(scene.after("play treacherous-act; pass; insist", 4, 1, 4), "Ned")
                        .wound())
                .isEqualTo(Wound.RED);
        assertThat(man(scene.put("Hal", 29, 30).after("play treacherous-act"), "Hal")
                        .isAlive())
                .isFalse();
        assertThat(new Scene(rules -> rules.with("treachery-reach", "2"))
                        .holding(ORANGE, card("treacherous-act"))
                        .refusal("play treacherous-act"))
                .contains("within reach");
    }

    @Test
    void theEmptyChestHoldsAnotherMap() {
        var match = with(card("empty-chest")).turnOf(BLUE).put("Cap", 25, 42).play("dig with Cap; play empty-chest", 6);
        assertThat(match.state().chest()).isEmpty();
        assertThat(match.view(BLUE).map()).contains(Site.CAVE);
        assertThat(match.view(ORANGE).map()).isEmpty();
        assertThat(with(card("empty-chest")).refusal("play empty-chest")).contains("no chest");
    }

    @Test
    void themThatDiesSplitsTheGroup() {
        Scene scene = with(card("them-that-dies"))
                .put("Ned", 30, 30)
                .put("Hal", 32, 30)
                .put("Ike", 28, 30)
                .put("Jem", 26, 30)
                .put("Fay", 30, 32);
        SkirmishState after = scene.after("play them-that-dies on Hal; reveal Fay; pass; pass; go 30,40", 2, 3, 4, 3);
        assertThat(man(after, "Hal").isAlive()).isFalse();
        assertThat(man(after, "Fay").at()).isEqualTo(at(30, 37));
        assertThat(Vector.of("Fay", "Ike", "Jem")
                        .flatMap(name -> man(after, name).owner()))
                .containsExactly(SKY, ORANGE, BLUE);
        assertThat(scene.refusal("play them-that-dies on Jem")).contains("within 2");
    }

    @Test
    void yoHoHoSendsTheBoatGuardHome() {
        Scene scene = with(card("yo-ho-ho")).put("Hal", 35, 21).put("Ike", 37, 21);
        assertThat(scene.refusal("play yo-ho-ho")).contains("no party");
        var match = scene.party(Duty.BOAT_GUARD, ORANGE, "Hal", "Ike").play("play yo-ho-ho");
        assertThat(man(match.state(), "Hal").place()).isEqualTo(Place.IN_BOAT);
        match = match.withDice(Dice.seeded(1));
        while (match.state().round() < 5) {
            match = match.timeOut().get();
        }
        assertThat(man(match.state(), "Hal").place()).isEqualTo(Place.ABOARD);
        assertThat(man(match.state(), "Hal").duty()).isEqualTo(Duty.SHIP_GUARD);
    }

    @Test
    void atEightBellsTheWatchDrinksFallsAndIsThrownOverboard() {
        Scene scene = with(card("when-eight-bells-toll"))
                .put("Ned", 30, 5)
                .put("Dan", 33, 5)
                .put("Hal", 31, 5);
        assertThat(scene.refusal("play when-eight-bells-toll")).contains("no watch");
        var match = scene.party(Duty.SHIP_GUARD, Game.NOBODY, "Ned", "Dan", "Hal")
                .play("play when-eight-bells-toll on Ned, Dan", 4, 1, 1);
        SkirmishState after = match.state();
        assertThat(Vector.of("Ned", "Dan", "Hal").map(name -> man(after, name).drink()))
                .containsExactly(Drink.SOBER, Drink.SOBER, Drink.GROG);
        var heave = new Heave("Hal", "Ned");
        match = match.withDice(Dice.seeded(1));
        while (match.check(heave).isDefined()) {
            match = match.timeOut().get();
        }
        assertThat(match.state().round()).isEqualTo(4);
        assertThat(man(match.then(heave).state(), "Hal").isAlive()).isFalse();
    }

    @Test
    void areYouWithMeRevealsAndRecruits() {
        Scene scene = with(card("are-you-with-me")).put("Ned", 30, 30);
        assertThat(scene.refusal("play are-you-with-me")).contains("alone");
        SkirmishState after =
                scene.put("Hal", 32, 30).put("Ike", 28, 30).put("Fay", 30, 32).after("play are-you-with-me", 4, 3);
        assertThat(Vector.of("Fay", "Hal", "Ike")
                        .flatMap(name -> man(after, name).owner()))
                .containsExactly(SKY, ORANGE, BLUE);
    }

    @Test
    void theBarrelKillsAndWoundsByDistance() {
        Scene scene = with(card("barrel-of-fun"))
                .put("Dan", 29.5, 30)
                .put("Hal", 37.5, 30)
                .put("Ike", 38.5, 30)
                .put("Jem", 39.5, 30);
        SkirmishState after =
                scene.after("play barrel-of-fun on Dan at 40,30; go 10,30; pass; pass; pass", 3, 3, 3, 1, 1, 1);
        assertThat(Vector.of("Dan", "Hal", "Ike", "Jem")
                        .map(name -> man(after, name).wound()))
                .containsExactly(Wound.NONE, Wound.DEAD, Wound.RED, Wound.YELLOW);
        assertThat(scene.refusal("play barrel-of-fun on Hal at 40,30")).contains("your own");
    }

    @Test
    void harMeHeartyJamsAGunForOneMove() {
        Scene scene =
                with(card("har-me-hearty")).turnOf(BLUE).put("Cap", 30, 30).put("Hal", 35, 30);
        String jam = "shoot Hal with Cap; play har-me-hearty";
        assertThat(man(scene.after(jam), "Cap").loaded()).isTrue();
        assertThat(scene.refusal(jam + "; shoot Hal with Cap")).contains("already acted");
        assertThat(with(card("har-me-hearty")).refusal("play har-me-hearty")).contains("nobody is about to shoot");
    }

    @Test
    void shiverMeTimbersTakesARivalsCard() {
        Scene scene = with(card("shiver-me-timbers")).put("Ned", 30, 30).put("Fay", 43, 30);
        assertThat(man(scene.after("play shiver-me-timbers on Fay", 4), "Fay").owner())
                .contains(ORANGE);
        assertThat(man(scene.after("play shiver-me-timbers on Fay", 3), "Fay").owner())
                .isEmpty();

        assertThat(scene.refusal("play shiver-me-timbers on Hal")).contains("12 inches");
    }

    @Test
    void cannibalsAppearSixInchesOff() {
        Scene scene = new Scene(rules -> rules.withCannibals(true))
                .holding(ORANGE, card("cannibals"))
                .put("Hal", 36, 26)
                .put("Ike", 36, 5);
        SkirmishState after = scene.after("play cannibals on Hal", 3);
        assertThat(after.figures().filter(figure -> figure.standing() == Standing.CANNIBAL))
                .hasSize(3)
                .allMatch(cannibal -> cannibal.gapTo(man(after, "Hal")) > 5.999 && after.moverOf(cannibal) == ORANGE);
        assertThat(scene.refusal("play cannibals on Ike")).contains("ashore");
    }

    @Test
    void theBlackSpotSetsAPirateOnTheCaptainAtOnceAndInEachTurnOfItsPlayer() {
        Scene scene = Scene.quiet()
                .holding(ORANGE, card("black-spot"))
                .put("Cap", 30, 30)
                .put("Hal", 35, 30);

        assertThat(scene.after("play black-spot on Hal; reveal Ned", 3, 3, 6, 1).captain())
                .contains(ORANGE);
        assertThat(scene.woundOf("Cap", "play black-spot on Hal; end; pass; end", 3, 3, 3, 3, 4, 3))
                .isEqualTo(Wound.YELLOW);
        assertThat(scene.refusal("play black-spot on Cap")).contains("not a revealed Important Pirate");
        assertThat(scene.turnOf(BLUE).woundOf("Cap", "end; play black-spot on Hal", 3, 3, 4, 3))
                .as("out of turn")
                .isEqualTo(Wound.YELLOW);
    }

    @Test
    void inTheHavocAPirateMayStayHiddenAndBeRolledForAndTheMeleeFollowsAtOnce() {
        Scene scene = Scene.quiet()
                .holding(ORANGE, card("them-that-dies"))
                .turnOf(SKY)
                .put("Ned", 30, 30)
                .put("Hal", 32, 30)
                .put("Dan", 30, 28)
                .put("Fay", 30, 32);
        String havoc = "end; play them-that-dies on Hal";

        assertThat(man(scene.after(havoc), "Dan").owner()).contains(ORANGE);
        assertThat(man(scene.after(havoc), "Fay").standing()).isEqualTo(Standing.UNKNOWN);
        assertThat(man(scene.after(havoc + "; pass; pass", 4), "Fay").owner()).contains(ORANGE);
        String fight = havoc + "; pass; pass; attack Fay with Ned; attack Ned with Fay";
        assertThat(scene.woundOf("Fay", fight, 3, 4, 3, 6, 1)).isEqualTo(Wound.YELLOW);
        assertThat(scene.woundOf("Ned", fight, 3, 4, 3, 6, 1)).isEqualTo(Wound.RED);
    }

    @Test
    void deadMansChestLeavesAFoundChestFoundButUntouchedUntilTheCaptainShoots() {
        Scene scene = Scene.quiet()
                .holding(ORANGE, card("dead-mans-chest"))
                .turnOf(BLUE)
                .put("Cap", 25, 42)
                .put("Hal", 27, 42);
        String bones = "dig with Hal; play dead-mans-chest; ";

        assertThat(scene.after(bones, 6).chest()).contains(at(27, 42));
        assertThat(scene.refusal(bones + "take chest with Hal", 6)).contains("bones");
        assertThat(scene.story(bones + "end; first; shoot Hal with Cap", 6, 6))
                .contains("The diggers fear the living more than the dead.");
        assertThat(scene.after(bones + "end; first; shoot Hal with Cap; take chest with Hal", 6, 6)
                        .carrier())
                .isNotEmpty();
        assertThat(with(card("dead-mans-chest")).refusal("play dead-mans-chest"))
                .contains("nobody is digging");
    }

    @Test
    void aTrapMayBeThrownForAndCatchesAGroupThatHasYetToMove() {
        Scene scene = new Scene(rules -> rules.with("trap", "wound-roll"))
                .holding(ORANGE, card("trap"))
                .put("Hal", 36, 24)
                .put("Ike", 36, 26);

        assertThat(Vector.of(2, 3, 5).map(face -> scene.woundOf("Ike", "play trap on Ike", face)))
                .containsExactly(Wound.DEAD, Wound.RED, Wound.YELLOW);
        assertThat(scene.refusal("play trap on Hal")).contains("lead figure");
    }

    @Test
    void rumStopsAPirateMovingAndNothingElse() {
        Scene scene =
                Scene.quiet().shown("Dan").put("Dan", 25, 42).put("Hal", 27, 42).drunk("Dan", Drink.RUM);

        assertThat(scene.refusal("move Dan")).contains("too drunk");
        assertThat(scene.woundOf("Hal", "shoot Hal with Dan", 1, 3)).isEqualTo(Wound.RED);
        assertThat(scene.woundOf("Hal", "attack Hal with Dan", 4, 3)).isEqualTo(Wound.YELLOW);
        assertThat(scene.after("dig with Dan", 6).chest()).isNotEmpty();
    }

    @Test
    void abandonTaskLeadsMenOffTheTreasurePartyToo() {
        Scene scene = Scene.quiet()
                .holding(ORANGE, card("abandon-task"))
                .put("Ned", 30, 30)
                .put("Hal", 32, 30)
                .party(Duty.TREASURE, Game.NOBODY, "Ned", "Hal");

        assertThat(man(scene.after("play abandon-task on Hal; pass; pass"), "Hal")
                        .duty())
                .isEqualTo(Duty.FOLLOWER);
    }

    @Test
    void aHiddenLeaderCancelsShiverMeTimbersByRevealingOrChancesTheThrow() {
        Scene scene = with(card("shiver-me-timbers"))
                .put("Ned", 30, 30)
                .put("Sam", 25, 30)
                .put("Ann", 35, 30);
        String call = "play shiver-me-timbers on Sam; ";

        assertThat(man(scene.after(call + "reveal Sam"), "Sam").owner()).contains(SKY);
        assertThat(man(scene.after(call + "pass", 3), "Sam").standing()).isEqualTo(Standing.UNKNOWN);
        assertThat(man(scene.after(call + "pass", 4), "Sam").owner()).contains(SKY);
        assertThat(scene.play("play shiver-me-timbers on Ann").toAct())
                .as("for any titled pirate")
                .contains(SKY);
    }

    @Test
    void aaahJimLadMayTurnUpACardThatItsPlayerHasSeen() {
        Scene scene = Scene.quiet()
                .holding(ORANGE, card("aaah-jim-lad"))
                .holding(ORANGE, card("aaah-jim-lad"))
                .holding(SKY, card("trap"));
        Function<String, SkirmishState> shownToBlue =
                aim -> scene.play("play aaah-jim-lad on " + aim + "; pass; play aaah-jim-lad on " + aim + "; show")
                        .view(BLUE);

        assertThat(shownToBlue.apply("Sky leader").leaderOf(SKY).map(Figure::name))
                .contains("Sam");
        assertThat(man(shownToBlue.apply("Sky pirate"), "Fay").owner()).contains(SKY);
        assertThat(shownToBlue.apply("Sky hand").handOf(SKY)).containsExactly(card("trap"));
        assertThat(scene.play("play aaah-jim-lad on map; pass; play aaah-jim-lad on map; show")
                        .view(SKY)
                        .map())
                .contains(Site.OLD_TREE);
        assertThat(scene.refusal("play aaah-jim-lad on Blue leader")).contains("nothing there");
    }

    @Test
    void theAssassinTakesTheBoatToGetAtTheCaptain() {
        Scene out = Scene.quiet()
                .holding(ORANGE, card("black-spot"))
                .put("Cap", 36, 5)
                .put("Hal", 36, 24);
        Scene back = Scene.quiet()
                .holding(ORANGE, card("black-spot"))
                .put("Cap", 36, 26)
                .put("Hal", 36, 7)
                .afloat(36, 10);

        for (Scene scene : Vector.of(out, back)) {
            var match = scene.play("")
                    .withDice(Dice.seeded(1))
                    .playText("play black-spot on Hal")
                    .get();
            assertThat(man(match.state(), "Hal").place()).isEqualTo(Place.IN_BOAT);
            while (match.state().round() < 15 && !match.isOver()) {
                match = match.timeOut().get();
            }
            assertThat(match.events().map(Event::sentence)).contains("Hal goes for Cap with his cutlass.");
        }
    }

    @Test
    void anAssassinAtSeaRowsAtOnce() {
        Scene scene = Scene.quiet()
                .holding(ORANGE, card("black-spot"))
                .put("Cap", 36, 5)
                .afloat(36, 15, "Hal");

        assertThat(scene.after("play black-spot on Hal")
                        .rowingBoat()
                        .get()
                        .centre()
                        .rounded())
                .isEqualTo(at(36, 13.5));
    }
}
