package io.github.broadside.fleet;

import static io.github.broadside.core.table.Point.at;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.Refusals;
import io.github.broadside.core.Setup;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Length;
import io.github.broadside.dice.Dice;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Test;

class EditTest {
    private static final FleetSetup DUEL = Fleet.game()
            .table(Length.inches(30), Length.inches(30))
            .side("Navy", s -> s.ship("Resolute", 4, at(6, 12), Angle.EAST))
            .side("Pirates", s -> s.ship("Gull", 2, at(24, 12), Angle.WEST));

    private static Seq<String> faultsOf(Setup<?, ?> setup) {
        return ((Refusals.ImpossiblePosition) setup.layOut().getLeft()).faults();
    }

    @Test
    void aBattleStartsWithMastsLostAndTheGunsRunOut() {
        var state = DUEL.edited(Fleet.edit()
                        .round(6)
                        .masts("Resolute", 2)
                        .move("Gull", at(12, 12))
                        .turnOf(0, Phase.FIRING))
                .start(Dice.given())
                .state();

        assertThat(state.round()).isEqualTo(6);
        assertThat(state.dice("Resolute")).isEqualTo(2);
        assertThat(state.turnAllowance("Resolute"))
                .as("a four-master turns twice, whatever she has lost")
                .isEqualTo(2);
        assertThat(state.yetToAct().map(Ship::name)).containsExactly("Resolute");
    }

    @Test
    void aShipThatIsNudgedOutOfRangeIsATargetNoLonger() {
        var match = DUEL.edited(Fleet.edit().move("Gull", at(12, 12)).turnOf(0, Phase.FIRING))
                .start(Dice.seeded(1))
                .correct(Fleet.edit().move("Gull", at(24, 12)), "she was knocked")
                .get();

        assertThat(match.menu().toVector()).containsExactly(Fleet.end());
        assertThat(match.playOut(Fleet.GAME.heuristic()).isOver()).isTrue();
    }

    @Test
    void aPointerToHerConditionAloneIsEnough() {
        var match = DUEL.start(Dice.seeded(1))
                .correct(Fleet.edit().set("/vessels/0/condition", "masts-1"), "hits")
                .get();

        assertThat(match.state().ship("Resolute").conditionDue()).isEqualTo(Condition.MASTS_1);
    }

    @Test
    void everyFaultIsNamed() {
        var edit = Fleet.edit()
                .masts("Resolute", 9)
                .move("Gull", at(7, 12))
                .condition("Gull", Condition.MASTS_5)
                .initiative(2);

        assertThat(faultsOf(DUEL.edited(edit)))
                .containsExactly(
                        "Resolute can have 0 to 4 masts, not 9",
                        "Gull overlaps Resolute: their centres are 1 inch apart",
                        "The number of Gull's masts is 5, but must be 0 to 2",
                        "The side with the initiative is 2, but must be 0 to 1");
    }
}
