package io.github.broadside.musket;

import static io.github.broadside.core.table.Point.at;
import static io.github.broadside.musket.Musket.endTurn;
import static io.github.broadside.musket.Musket.figure;
import static io.github.broadside.musket.Positions.nedAndTom;
import static io.github.broadside.musket.Positions.play;
import static io.github.broadside.musket.Positions.refusal;
import static io.github.broadside.musket.Positions.start;
import static io.github.broadside.musket.Positions.table;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.Event;
import io.github.broadside.core.Result;
import io.github.broadside.dice.Dice;
import org.junit.jupiter.api.Test;

class TurnsAndMoraleTest {
    private final MusketSetup pairs = nedAndTom(at(10, 40), at(20, 40));

    @Test
    void theHigherRollHasTheFirstTurnAndATieIsRolledAgain() {
        assertThat(Musket.game().start(Dice.given(4, 3)).toAct()).contains(0);
        assertThat(Musket.game().start(Dice.given(2, 2, 3, 4)).toAct()).contains(1);
    }

    @Test
    void figuresActInAnyOrderAndTheTurnEndsWhenAllHave() {
        var robMoved = play(start(pairs), figure("rob").moveTo(at(5, 80)));
        assertThat(robMoved.state().yetToAct().map(Figure::name)).containsExactly("Ned");

        var bothMoved = play(robMoved, figure("Ned").moveTo(at(5, 40)));
        assertThat(bothMoved.toAct()).contains(1);
        assertThat(bothMoved.state().round()).isEqualTo(1);
        assertThat(bothMoved.then(endTurn()).state().round()).isEqualTo(2);
        assertThat(refusal(pairs, figure("Tom").reload())).isEqualTo(new MusketRefusal.NotYours("Tom"));
    }

    @Test
    void aSideBreaksOnlyIfItsCasualtiesScoreHigher() {
        var tomShot = play(start(pairs), figure("Ned").shoot("Tom"), 50, 6);

        assertThat(play(tomShot, endTurn(), 3, 3).result()).isEmpty();
        assertThat(play(tomShot, endTurn(), 3, 4).result()).contains(Result.win(0, "morale"));
    }

    @Test
    void aTurnWithNoLossHasNoTest() {
        var held = play(play(start(pairs), figure("Ned").shoot("Tom"), 50, 6), endTurn(), 6, 1);

        assertThat(play(held, endTurn()).latestEvents().map(Event::kind)).containsExactly("turn-began");
    }

    @Test
    void theActiveSideTestsTooAndIfBothBreakItIsADraw() {
        var bothDead = play(start(pairs), figure("Ned").charge("Tom"), 2, 2);

        assertThat(play(bothDead, endTurn(), 1, 2, 6, 1).result()).contains(Result.win(1, "morale"));
        assertThat(play(bothDead, endTurn(), 1, 2, 1, 2).result()).contains(Result.draw("morale"));
    }

    @Test
    void moraleCountsThoseDownAsInPlayAndEveryCasualtySoFar() {
        var setup = table(
                red -> red.foot("Ned", at(10, 40)),
                blue -> blue.foot("Tom", at(20, 40))
                        .foot("Sid", at(60, 10), Figure.Status.DOWN)
                        .foot("Ben", at(60, 20))
                        .foot("Ian", at(60, 30), Figure.Status.DEAD));

        var tested = play(start(setup), figure("Ned").shoot("Tom"), 50, 6, 4, 4);

        assertThat(tested.latestEvents()).contains(new MusketEvent.MoraleTested(1, "Blue", 2, 2, MoraleResult.HOLDS));
    }

    @Test
    void aSideWithNobodyLeftBreaksAtOnceWithNoRoll() {
        var setup =
                table(red -> red.foot("Ned", at(10, 40)).foot("Rob", at(2, 88)), blue -> blue.foot("Tom", at(20, 40)));

        assertThat(play(start(setup), figure("Ned").shoot("Tom"), 50, 6).result())
                .contains(Result.win(0, "morale"));
    }

    @Test
    void theSecondSideWinsAtOnceByTheSameRule() {
        var setup = table(
                red -> red.foot("Ned", at(10, 40)),
                blue -> blue.foot("Tom", at(20, 40)).foot("Sid", at(118, 88)));

        assertThat(play(start(setup.firstTurn(1)), figure("Tom").shoot("Ned"), 50, 6)
                        .result())
                .contains(Result.win(1, "morale"));
    }

    @Test
    void theRoundCapEndsTheGameAfterBothSidesHaveHadTheLastRound() {
        var lastTurn = start(pairs.rules(rules -> rules.withRoundCap(2)).firstTurn(1))
                .then(endTurn())
                .then(endTurn())
                .then(endTurn());

        assertThat(lastTurn.result()).isEmpty();
        assertThat(lastTurn.then(endTurn()).result().get().capped()).isTrue();
        assertThat(lastTurn.then(endTurn()).latestEvents().map(Event::kind)).containsExactly("battle-ended");
    }

    @Test
    void aSideMayConcedeInTheOthersTurn() {
        assertThat(start(pairs).concede(1).get().result()).contains(Result.win(0, "concession"));
    }
}
