package io.github.broadside.musket;

import static io.github.broadside.core.table.Point.at;
import static io.github.broadside.musket.Figure.Status.DEAD;
import static io.github.broadside.musket.Figure.Status.DOWN;
import static io.github.broadside.musket.Figure.Status.UNLOADED;
import static io.github.broadside.musket.Musket.figure;
import static io.github.broadside.musket.Positions.nedAndTom;
import static io.github.broadside.musket.Positions.play;
import static io.github.broadside.musket.Positions.refusal;
import static io.github.broadside.musket.Positions.start;
import static io.github.broadside.musket.Positions.table;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.Refusals;
import io.github.broadside.dice.Dice;
import org.junit.jupiter.api.Test;

/** What the players are told. */
class StoryTest {
    private final MusketSetup battered = table(
            red -> red.foot("Ned", at(10, 40), UNLOADED)
                    .foot("Rob", at(10, 50), DOWN)
                    .foot("Sam", at(10, 60), DEAD),
            blue -> blue.foot("Tom", at(100, 40)));

    @Test
    void theRollOffIsTold() {
        assertThat(Musket.game().start(Dice.given(3, 3, 2, 5)).latestEvents())
                .contains(new MusketEvent.RollOffWon(1, "Separatists"));
    }

    @Test
    void aChargeIsToldAndThenItsBout() {
        var match = play(start(nedAndTom(at(10, 40), at(25, 40))), figure("Ned").charge("Tom"), 5, 2);

        assertThat(match.latestEvents().filter(MusketEvent.class::isInstance).map(Object::getClass))
                .containsExactly(MusketEvent.Charged.class, MusketEvent.Fought.class);
    }

    @Test
    void reloadingAndRallyingAreTold() {
        assertThat(play(start(battered), figure("Ned").reload()).latestEvents())
                .containsExactly(new MusketEvent.Reloaded("Ned"));
        assertThat(play(start(battered), figure("Rob").rally(), 4).latestEvents())
                .contains(new MusketEvent.Rallied("Rob", RallyResult.STANDS));
    }

    @Test
    void anOrderToNobodyOrToTheDeadSaysSo() {
        assertThat(refusal(battered, figure("Zed").reload())).isEqualTo(new Refusals.NoSuchPiece("Zed"));
        assertThat(refusal(battered, figure("Sam").reload())).isEqualTo(new MusketRefusal.Dead("Sam"));
    }

    @Test
    void friendsInContactCannotFight() {
        var huddle = table(
                red -> red.foot("Ned", at(10, 40)).foot("Rob", at(12.5, 40)), blue -> blue.foot("Tom", at(100, 40)));

        assertThat(start(huddle).check(figure("Ned").fight("Rob"))).isNotEmpty();
    }
}
