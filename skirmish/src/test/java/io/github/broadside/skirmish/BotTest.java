package io.github.broadside.skirmish;

import static io.github.broadside.skirmish.Scene.BLUE;
import static io.github.broadside.skirmish.Scene.ORANGE;
import static io.github.broadside.skirmish.Scene.SKY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.broadside.core.Game;
import io.github.broadside.core.Match;
import io.github.broadside.core.bot.Analysis;
import io.github.broadside.core.bot.Bots;
import io.github.broadside.core.bot.TreeSearch;
import io.github.broadside.dice.Dice;
import io.github.broadside.skirmish.SkirmishAction.Rally;
import io.github.broadside.skirmish.SkirmishAction.Visit;
import io.github.broadside.skirmish.combat.Gun;
import io.github.broadside.skirmish.combat.Weapon;
import io.github.broadside.skirmish.combat.Wound;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import org.junit.jupiter.api.Test;

/** Positions, and what any player would do in them. */
class BotTest {
    private static final Game<SkirmishState, SkirmishAction> GAME = Skirmish.GAME;

    private static String choice(Match<SkirmishState, SkirmishAction> match) {
        return GAME.text(Skirmish.heuristic().choose(match.decision(1)));
    }

    /** The heuristic plays out the turn, for the seat whose turn it is and for any that are asked in it. */
    private static Match<SkirmishState, SkirmishAction> afterTheTurn(Scene scene) {
        var match = scene.play("").withDice(Dice.seeded(1));
        int seat = match.state().activeSeat();
        while (!match.isOver()
                && match.state().activeSeat() == seat
                && match.state().round() == 1) {
            match = match.then(Skirmish.heuristic().choose(match.decision(1)));
        }
        return match;
    }

    private static Seq<String> turn(Scene scene) {
        return afterTheTurn(scene).history().flatMap(move -> move.action()).map(GAME::text);
    }

    @Test
    void aPistolStepsBackToItsBestRangeAndFires() {
        Scene scene = Scene.fight().armed("Ned", ned -> ned.with(Gun.PISTOL)).put("Bob", 13, 20);
        var match = scene.play("move Ned", 3, 3);
        match = match.then(Skirmish.heuristic().choose(match.decision(1)));

        assertThat(match.state().figure("Ned").gapTo(match.state().figure("Bob")))
                .isCloseTo(6, within(1e-6));
        assertThat(turn(scene)).contains("shoot Bob with Ned");
    }

    @Test
    void aPikeStrikesFromWhereACutlassCannotAnswer() {
        var match = Scene.fight()
                .armed("Ned", ned -> ned.with(Weapon.HALF_PIKE))
                .put("Bob", 16, 20)
                .play("move Ned", 3, 3);
        match = match.then(Skirmish.heuristic().choose(match.decision(1)));

        assertThat(match.state().figure("Ned").gapTo(match.state().figure("Bob")))
                .isCloseTo(2, within(1e-6));
    }

    @Test
    void theCaptainTrustsTheShipToHisOwnMenAndKeepsHisSuspectsAtTheBoat() {
        var match = Skirmish.game().start(Dice.seeded(1));
        while (match.state().round() == 0) {
            match = match.then(Skirmish.heuristic().choose(match.decision(1)));
        }
        SkirmishState state = match.state();
        int captain = state.captain().get();

        assertThat(state.hiddenPiratesOf(captain)).allMatch(own -> own.duty() == Duty.SHIP_GUARD);
        assertThat(state.suspectsOf(captain).count(suspect -> suspect.duty() == Duty.BOAT_GUARD))
                .isGreaterThanOrEqualTo(4);
    }

    /** Blue's map is of the Old Tree. */
    private static Scene treasureParty() {
        return Scene.quiet().turnOf(BLUE).party(Duty.TREASURE, Game.NOBODY, "Cap", "Ann", "Bob", "Cal", "Hal", "Ike");
    }

    @Test
    void twoStrangersAreSentToADecoyWhileTheRestMakeForTheChest() {
        Seq<Rally> orders = afterTheTurn(treasureParty().put("Ann", 36, 30).put("Bob", 37, 30))
                .history()
                .flatMap(move -> move.action())
                .filter(Rally.class::isInstance)
                .map(Rally.class::cast);

        assertThat(orders).contains(new Rally(Vector.of("Ann", "Bob"), new Visit(Site.WINDY_HILL)));
        assertThat(orders)
                .anyMatch(order ->
                        order.figures().contains("Cal") && order.destination().equals(new Visit(Site.OLD_TREE)));
    }

    @Test
    void andDigThereThoughTheCaptainKnowsBetter() {
        assertThat(turn(treasureParty().put("Ann", 47, 44).put("Bob", 48, 44))).contains("dig with Ann");
    }

    @Test
    void aLastBlankIsKeptAsABluffOnceTheDiggingHasBegun() {
        Scene scene = Scene.quiet().shown("Dan").put("Dan", 25, 42).holding(ORANGE, Skirmish.card("blank"));

        assertThat(choice(scene.play("reveal Ned"))).isEqualTo("play blank");
        assertThat(choice(scene.play("reveal Ned; dig with Dan", 1))).isNotEqualTo("play blank");
    }

    /** The Captain has a bodyguard, and Orange's three pirates stand among them. */
    private static Scene infiltrated() {
        return Scene.quiet()
                .put("Cap", 40, 28)
                .put("Hal", 41, 28)
                .put("Ike", 39, 28)
                .put("Ned", 40, 35)
                .put("Dan", 47, 28)
                .put("Eli", 33, 28);
    }

    @Test
    void aSleeperPassesForOneOfTheCompanyWhileABlowWouldFail() {
        Scene alone = infiltrated().put("Ned", 14, 30).put("Eli", 62, 30);

        assertThat(turn(alone)).doesNotContain("reveal Dan").noneMatch(action -> action.startsWith("shoot"));
    }

    @Test
    void andShowsHimselfWhenItWouldNot() {
        assertThat(turn(infiltrated().wounded("Cap", Wound.RED)))
                .contains("reveal Dan")
                .anyMatch(action -> action.startsWith("shoot Cap"));
    }

    @Test
    void aTrapIsKeptUntilTheCaptainWalksInFront() {
        Scene behind = Scene.quiet().put("Cap", 36, 30).put("Ann", 36, 32);
        Scene inFront = Scene.quiet().put("Cap", 36, 32).put("Ann", 36, 30);

        assertThat(turn(behind.holding(ORANGE, Skirmish.card("trap")))).noneMatch(action -> action.contains("trap"));
        assertThat(turn(inFront.holding(ORANGE, Skirmish.card("trap"))))
                .containsSequence("reveal Ned", "play trap on Cap");
    }

    @Test
    void aMisfireIsKeptForAShotThatWouldHurt() {
        Scene scene = Scene.quiet().shown("Dan", "Fay").holding(BLUE, Skirmish.card("har-me-hearty"));
        scene.put("Dan", 30, 30).put("Cap", 37, 30).put("Fay", 30, 37);

        assertThat(choice(scene.play("shoot Fay with Dan"))).isEqualTo("pass");
        assertThat(choice(scene.play("shoot Cap with Dan"))).isEqualTo("play har-me-hearty");
    }

    @Test
    void yoHoHoIsKeptUntilTheChestNeedsTheBoat() {
        Scene scene = Scene.quiet()
                .put("Hal", 36, 21)
                .party(Duty.BOAT_GUARD, BLUE, "Hal")
                .holding(ORANGE, Skirmish.card("yo-ho-ho"));

        assertThat(turn(scene)).doesNotContain("play yo-ho-ho");
        assertThat(turn(scene.carrying("Cap"))).contains("play yo-ho-ho");
    }

    @Test
    void theCaptainsOwnManTakesTheChestFromAStranger() {
        Scene scene = Scene.quiet().turnOf(BLUE).put("Ann", 30, 30).put("Gus", 31, 30);

        assertThat(choice(scene.carrying("Ann").play(""))).isEqualTo("take chest with Gus");
    }

    @Test
    void theGuardsTurnACannonOnASeatThatHasAttackedTheCompany() {
        var match = Scene.quiet()
                .shown("Dan")
                .put("Dan", 40, 30)
                .put("Ann", 42, 30)
                .put("Gus", 40, 7)
                .party(Duty.SHIP_GUARD, Game.NOBODY, "Gus")
                .play("shoot Ann with Dan", 6)
                .withDice(Dice.seeded(1));
        while (match.state().round() < 3 && match.state().cannon().head().charge() == Charge.BALL) {
            match = match.then(
                    match.toAct().contains(BLUE)
                            ? Skirmish.heuristic().choose(match.decision(1))
                            : match.decision(1).menu().first());
        }

        assertThat(match.history().flatMap(move -> move.action()).map(GAME::text))
                .contains("fire Bess at Dan with Gus");
    }

    @Test
    void theSearchWeighsWholePlansInAHuntAndSpendsNothingOnAWindowThatItPasses() {
        TreeSearch<SkirmishState, SkirmishAction> search = Bots.treeSearch(100);
        var ambush = infiltrated().wounded("Cap", Wound.RED).play("");
        var window = Scene.quiet().holding(SKY, Skirmish.card("trap")).play("reveal Dan; move Dan");

        assertThat(search.analyse(ambush.decision(1)).considered().map(Analysis.Line::plan))
                .contains("bide our time");
        assertThat(search.analyse(window.decision(1)).iterations()).isZero();
    }
}
