package io.github.broadside.musket;

import static io.github.broadside.core.table.Point.at;
import static io.github.broadside.musket.Figure.Status.DOWN;
import static io.github.broadside.musket.Figure.Status.UNLOADED;
import static io.github.broadside.musket.Musket.endTurn;
import static io.github.broadside.musket.Musket.figure;
import static io.github.broadside.musket.Positions.nedAndTom;
import static io.github.broadside.musket.Positions.play;
import static io.github.broadside.musket.Positions.refusal;
import static io.github.broadside.musket.Positions.start;
import static io.github.broadside.musket.Positions.table;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.Match;
import io.github.broadside.core.table.Shape;
import io.github.broadside.dice.Dice;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Test;

class MeleeTest {
    private static final MusketAction CHARGE = figure("Ned").charge("Tom");

    private final MusketSetup withinReach = nedAndTom(at(10, 40), at(32.5, 40));

    private static Seq<String> dead(Match<MusketState, MusketAction> match) {
        return match.state().figures().filter(Figure::dead).map(Figure::name);
    }

    @Test
    void aChargeMovesIntoContactAndTheHigherRollKills() {
        var won = play(start(withinReach), CHARGE, 4, 3);

        assertThat(won.state().figure("Ned").at()).isEqualTo(at(30, 40));
        assertThat(dead(won)).containsExactly("Tom");
        assertThat(dead(play(start(withinReach), CHARGE, 3, 4))).containsExactly("Ned");
        assertThat(dead(play(start(withinReach), CHARGE, 3, 3))).containsExactly("Ned", "Tom");
    }

    @Test
    void aChargeGoesNoFurtherThanAMove() {
        assertThat(refusal(nedAndTom(at(10, 40), at(33.5, 40)), CHARGE))
                .isEqualTo(new MusketRefusal.TooFar("Ned", 21, 20));
        assertThat(refusal(withinReach, figure("Ned").charge("Rob"))).isEqualTo(new MusketRefusal.NotAnEnemy("Rob"));
    }

    @Test
    void aRiderAddsOneAgainstFootEvenWithAnEmptyMusket() {
        var setup = table(
                red -> red.mounted("Ned", at(10, 40), UNLOADED).foot("Rob", at(2, 88)),
                blue -> blue.foot("Tom", at(42.5, 40)).mounted("Sid", at(10, 60)));

        assertThat(dead(play(start(setup), CHARGE, 3, 3))).containsExactly("Tom");
        assertThat(dead(play(start(setup), figure("Ned").charge("Sid"), 3, 3))).containsExactly("Ned", "Sid");
    }

    @Test
    void aFigureThatIsDownDefendsAtMinusOne() {
        var setup = table(
                red -> red.foot("Ned", at(10, 40)).foot("Rob", at(2, 88)),
                blue -> blue.foot("Tom", at(20, 40), DOWN).foot("Sid", at(118, 88)));

        assertThat(dead(play(start(setup), CHARGE, 3, 3))).containsExactly("Tom");
        assertThat(dead(play(start(setup), CHARGE, 3, 5))).containsExactly("Ned");
    }

    @Test
    void aChargeIntoTwoFightsOneAndLeavesTheOtherForLater() {
        var setup = table(
                red -> red.foot("Ned", at(10, 40)).foot("Rob", at(2, 88)),
                blue -> blue.foot("Tom", at(22, 41.5)).foot("Sid", at(22, 38.5)));

        var charged = play(start(setup), figure("Ned").charge("Tom", at(20, 40)), 6, 1);
        assertThat(dead(charged)).containsExactly("Tom");

        var bluesTurn = play(charged, endTurn(), 6, 1);
        assertThat(bluesTurn.menu()).contains(figure("Sid").fight("Ned"));
        assertThat(dead(bluesTurn
                        .withDice(Dice.given(2, 1, 6, 1))
                        .then(figure("Sid").fight("Ned"))))
                .containsExactly("Ned", "Tom");
    }

    @Test
    void aFightNeedsContact() {
        assertThat(refusal(withinReach, figure("Ned").fight("Tom")))
                .isEqualTo(new MusketRefusal.NotInContact("Ned", "Tom", 20));
    }

    @Test
    void theMenuFindsAChargeRoundAnotherEnemy() {
        var setup = table(
                red -> red.foot("Ned", at(10, 40)),
                blue -> blue.foot("Tom", at(24, 40)).foot("Sid", at(17, 40)));

        assertThat(start(setup).check(CHARGE)).isNotEmpty();
        assertThat(start(setup).menu())
                .anyMatch(order -> order instanceof MusketAction.Charge charge
                        && charge.target().equals("Tom"));
    }

    @Test
    void theMenuFindsAChargeRoundAWall() {
        var setup = nedAndTom(at(10, 40), at(20, 40)).terrain(Terrain.WALL, Shape.rectangle(at(14, 37), at(15, 43)));

        assertThat(refusal(setup, CHARGE)).isEqualTo(new MusketRefusal.Blocked("Ned", "a wall"));
        assertThat(start(setup).menu())
                .anyMatch(order -> order instanceof MusketAction.Charge charge
                        && !charge.via().isEmpty());
    }
}
