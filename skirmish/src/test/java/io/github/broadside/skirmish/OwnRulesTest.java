package io.github.broadside.skirmish;

import static io.github.broadside.core.table.Length.inches;
import static io.github.broadside.skirmish.SkirmishParts.BALL;
import static io.github.broadside.skirmish.SkirmishParts.BLOW;
import static io.github.broadside.skirmish.SkirmishParts.GRAPE;
import static io.github.broadside.skirmish.SkirmishParts.MELEE;
import static io.github.broadside.skirmish.SkirmishParts.PACE;
import static io.github.broadside.skirmish.SkirmishParts.RANGE;
import static io.github.broadside.skirmish.SkirmishParts.REACH;
import static io.github.broadside.skirmish.SkirmishParts.STRAIN;
import static io.github.broadside.skirmish.SkirmishParts.TO_HIT;
import static io.github.broadside.skirmish.SkirmishParts.VICTORY;
import static io.github.broadside.skirmish.SkirmishParts.WOUND;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.Move;
import io.github.broadside.core.Result;
import io.github.broadside.core.contract.Contract;
import io.github.broadside.core.rules.OwnRule;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Fraction;
import io.github.broadside.skirmish.combat.Ball;
import io.github.broadside.skirmish.combat.Bout;
import io.github.broadside.skirmish.combat.Gun;
import io.github.broadside.skirmish.combat.Spread;
import io.github.broadside.skirmish.combat.Wound;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import org.junit.jupiter.api.Test;

class OwnRulesTest {
    private static final String SHOOT = "shoot Bob with Ned";

    private static OwnRule rule() {
        return OwnRule.named("ours", "A rule of the club.");
    }

    /** Ned has a pistol, and Bob is so many inches off. */
    private static Scene apart(double gap, OwnRule rule) {
        return Scene.fight(setup -> setup.rules(r -> r.with(rule)))
                .armed("Ned", ned -> ned.with(Gun.PISTOL))
                .put("Bob", 11 + gap, 20);
    }

    @Test
    void aGunOfOnesOwnHasItsRangeItsDieAndItsWound() {
        OwnRule duelling = rule().setting(RANGE, 10).modifying(WOUND, -2, "heavy ball");

        assertThat(apart(9, duelling.givenTo("Ned")).story(SHOOT, 9, 3))
                .contains("Ned, to hit: D10 shows 9, needing 9 or less: made");
        assertThat(apart(9, duelling.givenTo("Ned")).woundOf("Bob", SHOOT, 9, 1))
                .isEqualTo(Wound.DEAD);
        assertThat(apart(9, duelling.givenTo("Ned")).woundOf("Bob", SHOOT, 9, 5))
                .isEqualTo(Wound.RED);
        assertThat(apart(9, duelling.givenTo("Sam")).play("").playText(SHOOT).getLeft())
                .isInstanceOf(SkirmishRefusal.OutOfRange.class);
    }

    @Test
    void armourGuardsHimWhoWearsIt() {
        OwnRule cuirass = rule().modifying(WOUND.against(), 2, "cuirass");

        assertThat(apart(4, cuirass.givenTo("Bob")).woundOf("Bob", SHOOT, 4, 1)).isEqualTo(Wound.RED);
        assertThat(apart(4, cuirass.givenTo("Ned")).woundOf("Bob", SHOOT, 4, 1)).isEqualTo(Wound.DEAD);
    }

    @Test
    void aWeaponOfOnesOwnHasItsReachAndItsEdge() {
        OwnRule whip = rule().setting(REACH, 3).modifying(BLOW, 3, "whip", Bout.Blow::attacking);

        assertThat(apart(3, whip.givenTo("Ned")).woundOf("Bob", "attack Bob with Ned", 2, 2))
                .isEqualTo(Wound.RED);
    }

    @Test
    void aBoutOfOnesOwnMayWoundBoth() {
        SkirmishState after = apart(0, rule().setting(MELEE, new Bout.Outcome(Wound.YELLOW, Wound.RED)))
                .after("attack Bob with Ned");

        assertThat(Vector.of("Ned", "Bob").map(name -> after.figure(name).wound()))
                .containsExactly(Wound.YELLOW, Wound.RED);
    }

    @Test
    void eachResolverFollowsItsPart() {
        SkirmishRules rules = SkirmishRules.standard()
                .with(rule().modifying(GRAPE, -2, "langrage")
                        .modifying(BALL, -5, "low")
                        .modifying(PACE, 2, "spry")
                        .setting(STRAIN, true)
                        .setting(TO_HIT, false));

        assertThat(Skirmish.grape().under(rules).odds().of(Wound.DEAD)).isEqualTo(Fraction.of(2, 3));
        assertThat(Skirmish.ball(inches(10)).under(rules).odds().outcomes()).containsExactly(new Ball.Sleeve(5, 7));
        assertThat(Skirmish.pace().under(rules).furthest()).isEqualTo(14);
        assertThat(Skirmish.strain(Wound.RED).under(rules).given()).isEqualTo(Wound.RED);
        assertThat(Spread.of(Skirmish.shot(Gun.BLUNDERBUSS, inches(12)).under(rules))
                        .given())
                .containsExactly(Wound.NONE);
    }

    @Test
    void theBotHoldsAShotThatTheRuleMakesHopeless() {
        assertThat(botsTurn(apart(6, rule()))).contains(SHOOT);
        assertThat(botsTurn(apart(6, rule().setting(TO_HIT, false))))
                .isNotEmpty()
                .doesNotContain(SHOOT);
    }

    private static Seq<String> botsTurn(Scene scene) {
        var match = scene.play("").withDice(Dice.seeded(1));
        while (match.state().activeSeat() == 0) {
            match = match.then(Skirmish.heuristic().choose(match.decision(1)));
        }
        return match.history().flatMap(Move::action).map(Skirmish.GAME::text);
    }

    @Test
    void aRuleSeesNoSecret() {
        OwnRule prying = rule().setting(
                        TO_HIT,
                        false,
                        shot -> shot.position()
                                .exists(view -> view.map().isEmpty()
                                        && view.leaderOf(Scene.SKY).isEmpty()));
        Scene scene = Scene.quiet(setup -> setup.rules(r -> r.with(prying)))
                .shown("Ned")
                .put("Bob", 22, 48);

        assertThat(scene.after("").map()).contains(Site.OLD_TREE);
        assertThat(scene.woundOf("Bob", SHOOT)).isEqualTo(Wound.NONE);
    }

    @Test
    void anotherWayToWinIsAskedAtTheEndOfTheRound() {
        var match = apart(9, rule().winning(VICTORY, (view, seat) -> seat == 1)).play("end");

        assertThat(match.result()).contains(Result.win(1, "ours"));
        assertThat(Skirmish.GAME.describe(match.state())).contains("Victory for Theirs, by the house rule ours.");
    }

    @Test
    void theContractHoldsInAHunt() {
        OwnRule rule = rule().modifying(PACE, 3, "spry", pace -> pace.position().exists(view -> view.handSize(0) > 0))
                .setting(RANGE, 30)
                .modifying(BLOW, 1, "keen")
                .setting(REACH, 3);
        SkirmishSetup setup = Skirmish.game().rules(r -> r.with(rule).withRoundCap(3));

        assertThat(Contract.of(setup).games(1).verify().games()).isEqualTo(1);
    }
}
