package io.github.broadside.musket;

import static io.github.broadside.core.table.Length.cm;
import static io.github.broadside.core.table.Point.at;
import static io.github.broadside.musket.Musket.endTurn;
import static io.github.broadside.musket.Musket.figure;
import static io.github.broadside.musket.MusketParts.BLOW;
import static io.github.broadside.musket.MusketParts.COURAGE;
import static io.github.broadside.musket.MusketParts.EFFECT;
import static io.github.broadside.musket.MusketParts.MELEE;
import static io.github.broadside.musket.MusketParts.MORALE;
import static io.github.broadside.musket.MusketParts.MOVE;
import static io.github.broadside.musket.MusketParts.RALLY;
import static io.github.broadside.musket.MusketParts.RANGE;
import static io.github.broadside.musket.MusketParts.TO_HIT;
import static io.github.broadside.musket.MusketParts.VICTORY;
import static io.github.broadside.musket.Positions.nedAndTom;
import static io.github.broadside.musket.Positions.play;
import static io.github.broadside.musket.Positions.start;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.Match;
import io.github.broadside.core.Result;
import io.github.broadside.core.bot.Bots;
import io.github.broadside.core.contract.Contract;
import io.github.broadside.core.rules.OwnRule;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Fraction;
import org.junit.jupiter.api.Test;

class OwnRulesTest {
    private static final MusketAction FIRE = figure("Ned").shoot("Tom");

    private static final OwnRule RIFLEMAN = rule().setting(RANGE, 150)
            .modifying(TO_HIT, 20, "rifle")
            .setting(MOVE, 25)
            .modifying(BLOW, -1, "no bayonet");

    private static OwnRule rule() {
        return OwnRule.named("ours", "A rule of the club.");
    }

    private static Match<MusketState, MusketAction> apart(double gap, OwnRule rule) {
        return start(nedAndTom(at(2, 40), at(4.5 + gap, 40)).rules(r -> r.with(rule)));
    }

    private static MusketRules under(OwnRule rule) {
        return MusketRules.standard().with(rule);
    }

    @Test
    void aRiflemanOutrangesAndOutmarchesTheRest() {
        var match = apart(110, RIFLEMAN.givenTo("Ned"));

        assertThat(play(match, FIRE, 90, 1).latestEvents().head().sentence())
                .isEqualTo("Ned, to hit: D100 shows 90 (+20 rifle) for 110, needing 110+: made");
        assertThat(match.check(figure("Ned").moveTo(at(27, 40)))).isEmpty();
        assertThat(match.then(endTurn()).check(figure("Tom").shoot("Ned")))
                .contains(new MusketRefusal.OutOfRange("Ned", 110, 100));
        assertThat(Musket.GAME.describe(match.state())).contains("foot, ours, loaded");
    }

    @Test
    void eachResolverFollowsItsParts() {
        OwnRule rule = rule().modifying(EFFECT, 1, "heavy ball")
                .modifying(BLOW, 1, "impetus", Bout.Blow::attacking)
                .modifying(RALLY, 1, "drums")
                .modifying(COURAGE, 1, "colours");

        assertThat(Musket.shot().under(under(rule)).at(cm(51)).odds().of(ShotResult.KILLED))
                .isEqualTo(Fraction.of(1, 4));
        assertThat(Musket.melee().under(under(rule)).odds().of(BoutResult.ATTACKER_WINS))
                .isEqualTo(Fraction.of(21, 36));
        assertThat(Musket.rally().under(under(rule)).odds().of(RallyResult.STANDS))
                .isEqualTo(Fraction.of(2, 3));
        assertThat(Musket.morale(6, 6).under(under(rule)).odds().of(MoraleResult.BREAKS))
                .isEqualTo(Fraction.of(10, 36));
    }

    @Test
    void anotherWayToWinIsAskedBeforeMorale() {
        OwnRule firstBlood = rule().winning(VICTORY, (field, side) -> field.casualties(1 - side) > 0);
        var match = play(apart(40, firstBlood), FIRE, 40, 6).then(endTurn());

        assertThat(match.result()).contains(Result.win(0, "ours"));
        assertThat(match.latestEvents().last().sentence()).endsWith("by the house rule ours. A rule of the club.");
    }

    @Test
    void aWayToWinThatBothMeetIsADraw() {
        var match = apart(40, rule().winning(VICTORY, (field, side) -> true)).then(endTurn());

        assertThat(match.result()).contains(Result.draw("ours"));
    }

    @Test
    void theBotFollowsRulesThatDependOnThePosition() {
        OwnRule fog = rule().setting(TO_HIT, false, shot -> shot.position().exists(field -> field.round() == 1));

        assertThat(Musket.heuristic().choose(apart(40, rule()).decision(1))).isEqualTo(FIRE);
        assertThat(Musket.heuristic().choose(apart(40, fog).decision(1))).isInstanceOf(MusketAction.Move.class);
        assertThat(Musket.heuristic()
                        .choose(apart(15, rule().setting(MELEE, BoutResult.ATTACKER_WINS))
                                .decision(1)))
                .isInstanceOf(MusketAction.Charge.class);
    }

    @Test
    void theSearchPlaysForAnotherWayToWin() {
        OwnRule theHill = rule().winning(
                        VICTORY,
                        (field, side) -> side == 0 && field.figure("Ned").at().y() > 62);
        var match =
                nedAndTom(at(10, 45), at(52.5, 45)).rules(r -> r.with(theHill)).start(Dice.seeded(1));

        while (match.toAct().contains(0)) {
            match = match.then(Bots.<MusketState, MusketAction>treeSearch(300).choose(match.decision(1)));
        }

        assertThat(match.result()).contains(Result.win(0, "ours"));
    }

    @Test
    void aFigureWithNoGunChargesAtEvenOdds() {
        assertThat(Musket.heuristic().choose(apart(15, rule().setting(RANGE, 0)).decision(1)))
                .isInstanceOf(MusketAction.Charge.class);
    }

    @Test
    void theEvaluationFollowsShotsAndMorale() {
        double even = prospects(rule());

        assertThat(prospects(RIFLEMAN.givenTo("Abel", "Amos", "Bram"))).isGreaterThan(even);
        assertThat(prospects(rule().setting(MORALE, MoraleResult.BREAKS, test -> test.seat() == 0)))
                .isLessThan(even);
    }

    private static double prospects(OwnRule rule) {
        return Musket.GAME
                .evaluate(
                        Musket.game()
                                .firstTurn(0)
                                .rules(r -> r.with(rule))
                                .start(Dice.seeded(1))
                                .state(),
                        0)
                .get();
    }

    @Test
    void theContractHolds() {
        OwnRule shortGame = OwnRule.named("three-down", "Three kills win.")
                .winning(VICTORY, (field, side) -> field.casualties(1 - side) >= 3);
        MusketSetup setup = Musket.game()
                .rules(r -> r.with(RIFLEMAN.givenTo("Abel", "Zeno")).with(shortGame));

        assertThat(Contract.of(setup)
                        .playedBy(Musket.heuristic())
                        .games(1)
                        .verify()
                        .events())
                .contains("fired");
    }
}
