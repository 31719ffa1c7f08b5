package io.github.broadside.bloodbowl;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.bloodbowl.BloodBowlRefusal.BadTarget;
import io.github.broadside.bloodbowl.BloodBowlRefusal.NoneInStock;
import io.github.broadside.bloodbowl.BloodBowlRefusal.TurnUnderWay;
import io.github.broadside.bloodbowl.crew.CrewMember;
import io.github.broadside.bloodbowl.crew.Hire;
import io.github.broadside.dice.Fraction;
import io.vavr.collection.Vector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InjuriesTest {
    private static final String FELL_HIM = "H1 block; block A1; square 12,8; no";

    @Test
    void clawAndMightyBlowWorkTogether() {
        Scene scene = Scene.of("H1 at 10,8: claw, mighty blow; A1 at 11,8: 6/3/3/9");
        HarmRoll fall = BloodBowl.knockDown().against(9);

        assertThat(scene.play(FELL_HIM, "6 3+4 4+5")).hasToString("H1 10,8; A1 knocked-out");
        assertThat(scene.play(FELL_HIM, "6 4+4 4+5 1 1")).hasToString("H1 10,8; A1 casualty badly-hurt");
        assertThat(fall.by(Skills.CLAW, Skills.MIGHTY_BLOW).odds().of(Wound.CASUALTY))
                .isEqualTo(Fraction.of(31, 216));
        assertThat(fall.by(Skills.MIGHTY_BLOW).odds().of(Wound.CASUALTY)).isEqualTo(Fraction.of(7, 108));
        assertThat(fall.odds().of(Wound.CASUALTY)).isEqualTo(Fraction.of(1, 36));
    }

    @Test
    void pilingOnIsForOneRollAndNeedsHimBesideTheVictim() {
        Scene pushed = Scene.of("home: rerolls 1; H1 at 10,8: piling on, mighty blow; A1 at 11,8")
                .play("H1 block; block A1; no; square 12,8", "6");
        Scene piled = pushed.play("yes; yes", "2+3 4+5 3+4");

        assertThat(piled).hasToString("H1 prone 11,8; A1 knocked-out; rerolls 1-0");
        assertThat(piled.asks()).isEqualTo("home turn");
        assertThat(pushed.play("no", "2+3").asks()).isEqualTo("home turn");
    }

    @Test
    void aStuntyDodgesEasilyAndBreaksEasily() {
        String crowd = "A1 at 11,8; A2 at 12,7; A3 at 11,6; H1 at 10,8: 6/2/3/7";
        Scene stunty = Scene.of(crowd + ", stunty");
        String dodge = "H1 move; step 11,7";

        assertThat(stunty.chance(dodge, state -> state.player("H1").isStanding()))
                .isEqualTo(Fraction.of(2, 3));
        assertThat(Scene.of(crowd).chance(dodge, state -> state.player("H1").isStanding()))
                .isEqualTo(Fraction.of(1, 6));
        assertThat(stunty.play(dodge, "2 4+4 3+4").toString())
                .startsWith("H1 knocked-out;")
                .endsWith("turnover");
        assertThat(stunty.play(dodge, "2 4+4 3+3").toString()).startsWith("H1 stunned 11,7;");
        assertThat(stunty.play(dodge, "2 4+4 4+5").toString()).startsWith("H1 casualty badly-hurt;");
    }

    @Test
    void regenerationUndoesEvenDeathButNotTheAttackersCredit() {
        Scene scene = Scene.of("home: rerolls 1; away: rerolls 1; H1 at 10,8; A1 at 11,8: regeneration, pro")
                .play("H1 block; block A1; no; square 12,8", "6");
        Scene regenerated = scene.play("no", "5+5 5+6 6 1 4");
        Scene dead = scene.play("no", "5+5 5+6 6 1 3");

        assertThat(regenerated).hasToString("H1 10,8; A1 reserve; rerolls 1-1");
        assertThat(regenerated.player("H1").deeds().casualties()).isOne();
        assertThat(dead.player("A1").death()).contains(Death.INJURY);
        assertThat(dead.asks()).isEqualTo("home turn");
    }

    @Test
    void aFoulAddsOneToBothRollsAndSendsNobodyOff() {
        Scene scene = Scene.of("H1 at 10,8; A1 at 11,8: prone; H2 at 12,8; H3 at 12,9: guard; A2 at 13,10; A3 at 9,8")
                .play("H1 foul");

        assertThat(scene.play("foul A1", "4+4 3+4"))
                .hasToString("H1 10,8; H2 12,8; H3 12,9; A1 knocked-out; A2 13,10; A3 9,8");
        assertThat(scene.play("foul A1", "3+4").player("A1").status()).isEqualTo(PlayerStatus.PRONE);
        assertThat(scene.refusal("foul A3")).isInstanceOf(BadTarget.class);
    }

    @Test
    void theSurgeonsResultReplacesTheCasualty() {
        Scene dying = Scene.of("home: surgeon; H1 at 10,8; H2 at 10,9; A1 at 11,8")
                .play("H1 move; step 9,8", "1 5+5 5+5 6 1");
        Scene pegLeg = dying.play("yes", "5");
        CrewMember hooked = dying.player("H1")
                .member()
                .suffering(dying.play("yes", "4").player("H1").injuries().head());
        CrewMember lamed = dying.player("H1")
                .member()
                .suffering(pegLeg.player("H1").injuries().head());

        assertThat(dying.asks()).isEqualTo("home surgeon");
        assertThat(pegLeg.toString()).startsWith("H1 casualty peg-leg;");
        assertThat(Vector.of(lamed.ma(), hooked.ag())).containsExactly(4, 2);
        assertThat(lamed.missesNextGame() && hooked.missesNextGame() && hooked.has(Skills.CLAW))
                .isTrue();
        assertThat(dying.play("yes", "6").toString()).startsWith("H1 dead;");
        assertThat(dying.play("yes", "2 4+4").toString()).startsWith("H1 knocked-out;");
        assertThat(dying.play("yes", "2 3+4").toString()).startsWith("H1 stunned 9,8;");
        assertThat(pegLeg.play("A1 block; block H2; square 9,10; no", "6 5+5 5+5 6 1")
                        .player("H2")
                        .status())
                .isEqualTo(PlayerStatus.DEAD);
    }

    @Test
    void byHouseRuleTheSurgeonRollsOnlyTheCasualtyTableAgain() {
        Scene dying = Scene.of("home: surgeon; H1 at 10,8; A1 at 11,8", "surgeon-reroll", "casualty")
                .play("H1 move; step 9,8", "1 5+5 5+5 6 1");

        assertThat(dying.play("yes", "2 5 3").toString()).startsWith("H1 casualty smashed-hip;");
    }

    @Test
    void aCannonballHitsOnlyThoseStandingAndIsATurnoverOnlyForACarrier() {
        String crowd = "home: cannonball; A1 at 12,8; A2 at 13,9; A3 at 12,9: prone; A4 at 14,8; H1 at 11,7";
        String dice = "4 4+4 3+4 6 2+2 3";
        String after = "H1 prone 11,7; A1 stunned 12,8; A2 13,9; A3 prone 12,9; A4 14,8";

        assertThat(Scene.of(crowd).play("cannonball 12,8", dice)).hasToString(after);
        assertThat(Scene.of(crowd + ": ball").play("cannonball 12,8", dice + " N"))
                .hasToString(after + "; ball 11,6; turnover");
    }

    /** The victim's armour is 8, so the dice, the net assists and 1 for the foul must come to 9. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            H2 at 12,8             | 3+4 2+2 | STUNNED
            H2 at 12,8; H3 at 11,7 | 3+3 2+2 | STUNNED
            H2 at 12,8; H3 at 11,7 | 2+3     | PRONE
            H2 at 12,8: prone      | 3+4     | PRONE
            H2 at 12,8; A2 at 13,8 | 3+4     | PRONE
            A2 at 9,8              | 4+4     | PRONE
            A2 at 9,8; H2 at 8,8   | 4+4 2+2 | STUNNED
            """)
    void anUnmarkedFriendAssistsAFoulOrHindersIt(String others, String dice, PlayerStatus after) {
        Scene scene = Scene.of("H1 at 10,8; A1 at 11,8: 6/3/3/8, prone; " + others);

        assertThat(scene.play("H1 foul; foul A1", dice).player("A1").status()).isEqualTo(after);
    }

    @Test
    void theSniperHasOneShotAtAStandingPlayer() {
        Scene scene = Scene.of("home: sniper; H1 at 5,5; A1 at 12,8; A2 at 13,9: prone; A3 at 9,0");
        Scene hit = scene.play("snipe A1", "2 5+4 4+5 1 1");

        assertThat(hit.player("A1").status()).isEqualTo(PlayerStatus.CASUALTY);
        assertThat(hit.state().players().map(Player::deeds)).containsOnly(Deeds.NONE);
        assertThat(scene.play("snipe A1", "1").refusal("snipe A1")).isEqualTo(new NoneInStock(Contraband.SNIPER));
        assertThat(Vector.of(scene.refusal("snipe A2"), scene.refusal("snipe A3")))
                .hasOnlyElementsOfType(BadTarget.class);
        assertThat(BloodBowl.sniper().odds().of(Wound.CASUALTY)).isEqualTo(Fraction.of(325, 3888));
        assertThat(scene.chance(
                        "snipe A1", state -> !state.player("A1").injuries().isEmpty()))
                .isEqualTo(Fraction.of(325, 3888));
    }

    @Test
    void aShotWaitsForTheEndOfATurnThatHasBegun() {
        Scene begun = Scene.of("home: sniper; H1 at 5,5; A1 at 12,8").play("H1 move; done");

        assertThat(begun.refusal("snipe A1")).isEqualTo(new TurnUnderWay());
        assertThat(begun.play("end turn; snipe A1", "2 2+2")).hasToString("H1 5,5; A1 prone 12,8");
    }

    @Test
    void theUndeadRaiseOneBodyAMatch() {
        Scene killed = Scene.of("home: undead; H1 at 10,8; A1 at 11,8").play(FELL_HIM, "6 5+5 5+5 6 1");
        Scene raised = killed.play("yes");

        assertThat(killed.asks()).isEqualTo("home raise-dead");
        assertThat(raised).hasToString("H1 10,8; H2 reserve; A1 dead");
        assertThat(raised.player("H2").member().hire()).isEqualTo(Hire.RAISED);
        assertThat(raised.player("A1").isRaised()).isTrue();
    }

    @Test
    void aNigglingInjuryAddsToEveryInjuryRollButAStabs() {
        assertThat(Scene.of("H1 at 10,8; A1 at 11,8: niggle").play(FELL_HIM, "6 5+5 3+4"))
                .hasToString("H1 10,8; A1 knocked-out");
        assertThat(Scene.of("H1 at 10,8: stab; A1 at 11,8: niggle").play("H1 block; block A1; yes", "5+5 3+4"))
                .hasToString("H1 10,8; A1 stunned 11,8");
    }

    @Test
    void withNoCasualtyRollThereIsNoSurgeon() {
        Scene stunty = Scene.of("away: surgeon; H1 at 10,8; A1 at 11,8: stunty").play(FELL_HIM, "6 5+5 4+5");
        Scene bitten = Scene.of("home: surgeon; H1 at 10,8: blood lust; H2 at 9,8: thrall")
                .play("H1 move; done", "1 6+6");

        assertThat(stunty).hasToString("H1 10,8; A1 casualty badly-hurt");
        assertThat(bitten).hasToString("H1 10,8; H2 casualty badly-hurt");
        assertThat(Vector.of(stunty.asks(), bitten.asks())).containsOnly("home turn");
    }
}
