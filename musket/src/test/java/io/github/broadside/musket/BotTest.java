package io.github.broadside.musket;

import static io.github.broadside.core.table.Point.at;
import static io.github.broadside.musket.Figure.Status.DOWN;
import static io.github.broadside.musket.Figure.Status.UNLOADED;
import static io.github.broadside.musket.Musket.figure;
import static io.github.broadside.musket.Positions.start;
import static io.github.broadside.musket.Positions.table;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.broadside.core.Match;
import io.github.broadside.core.bot.Analysis;
import io.github.broadside.core.bot.Bots;
import io.github.broadside.core.table.Shape;
import io.github.broadside.dice.Dice;
import org.junit.jupiter.api.Test;

/** Positions, and what any officer would do in them. */
class BotTest {
    private static MusketAction advice(MusketSetup setup) {
        return Musket.heuristic().choose(start(setup).decision(1));
    }

    /** The state once the heuristic has played the first side's turn. */
    private static MusketState afterATurn(MusketSetup setup) {
        Match<MusketState, MusketAction> match = setup.start(Dice.seeded(1));
        while (match.toAct().contains(0)) {
            match = match.then(Musket.heuristic().choose(match.decision(1)));
        }
        return match.state();
    }

    private static double hope(MusketSetup setup) {
        return Musket.GAME.evaluate(start(setup).state(), 0).get();
    }

    @Test
    void itShootsTheManInTheOpenThoughOneInCoverIsNearer() {
        var setup = table(
                        red -> red.foot("Ned", at(20, 45)),
                        blue -> blue.foot("Tom", at(55, 55)).foot("Sid", at(60, 35)))
                .terrain(Terrain.ROCKS, Shape.circle(at(55, 55), 4));

        assertThat(advice(setup)).isEqualTo(figure("Ned").shoot("Sid"));
    }

    @Test
    void aRiderChargesAManWhoIsDown() {
        var setup = table(red -> red.mounted("Ned", at(20, 45), UNLOADED), blue -> blue.foot("Tom", at(45, 45), DOWN));

        assertThat(advice(setup)).isEqualTo(figure("Ned").charge("Tom"));
    }

    @Test
    void aManOnFootReloadsRatherThanChargeARider() {
        var setup = table(red -> red.foot("Ned", at(20, 45), UNLOADED), blue -> blue.mounted("Tom", at(35, 45)));

        assertThat(advice(setup)).isEqualTo(figure("Ned").reload());
    }

    @Test
    void itDoesNotWalkUpToLoadedMusketsButClosesOnEmptyOnes() {
        var loaded = table(red -> red.foot("Ned", at(10, 45)), blue -> blue.foot("Tom", at(114, 45)));
        var empty = table(red -> red.foot("Ned", at(10, 45)), blue -> blue.foot("Tom", at(114, 45), UNLOADED));

        // The gap is 101.5 cm, and a full move is 20.
        assertThat(afterATurn(loaded).figure("Ned").at().x()).isBetween(11.5, 26.0);
        assertThat(afterATurn(empty).figure("Ned").at().x()).isCloseTo(30, within(0.1));
    }

    @Test
    void itTakesCoverThatIsAtHandBeforeALongShot() {
        var setup = table(red -> red.foot("Ned", at(15, 45)), blue -> blue.foot("Tom", at(102, 45)))
                .terrain(Terrain.WOODS, Shape.circle(at(18, 55), 5));

        assertThat(afterATurn(setup).aim("Tom", "Ned").get().cover()).isEqualTo(Cover.SOFT);
    }

    @Test
    void theEvaluationCountsALoadedMusketAndAnExtraMan() {
        var even = table(red -> red.foot("Ned", at(40, 45)), blue -> blue.foot("Tom", at(80, 45)));
        var empty = table(red -> red.foot("Ned", at(40, 45), UNLOADED), blue -> blue.foot("Tom", at(80, 45)));
        var two =
                table(red -> red.foot("Ned", at(40, 45)).foot("Rob", at(40, 50)), blue -> blue.foot("Tom", at(80, 45)));

        assertThat(hope(even)).isGreaterThan(hope(empty)).isLessThan(hope(two));
    }

    @Test
    void theSearchWeighsPlansForTheWholeSide() {
        var match = Musket.game().firstTurn(0).start(Dice.seeded(1));

        Analysis<MusketAction> analysis =
                Bots.<MusketState, MusketAction>treeSearch(300).analyse(match.decision(1));

        assertThat(analysis.considered().map(Analysis.Line::plan))
                .anyMatch(plan -> plan.startsWith("form up at"))
                .anyMatch(plan -> plan.startsWith("fire"));
    }
}
