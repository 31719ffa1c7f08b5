package io.github.broadside.musket;

import static io.github.broadside.core.table.Length.cm;
import static io.github.broadside.core.table.Length.inches;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.broadside.core.box.Games;
import io.github.broadside.dice.Attempt;
import io.github.broadside.dice.Estimate;
import io.github.broadside.dice.Fraction;
import io.github.broadside.dice.Odds;
import io.vavr.collection.Vector;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OddsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            shot distance=1 cover=open                   | no-effect=1/3 near-miss=1/3 killed=1/3
            shot distance=40 cover=soft                  | miss=39/100 no-effect=61/300 near-miss=61/200 killed=61/600
            shot distance=40.5 cover=soft                | miss=2/5 no-effect=1/5 near-miss=3/10 killed=1/10
            shot distance=100 cover=hard                 | miss=99/100 no-effect=1/200 near-miss=1/300 killed=1/600
            shot distance=25 cover=open effect-table=d10 | miss=6/25 no-effect=57/250 near-miss=57/250 killed=38/125
            shot distance=0 cover=soft effect-table=d10  | no-effect=2/5 near-miss=2/5 killed=1/5
            shot distance=0 cover=hard effect-table=d10  | no-effect=1/2 near-miss=2/5 killed=1/10
            melee attacker=foot defender=foot            | both-die=1/6 defender-wins=5/12 attacker-wins=5/12
            melee attacker=mounted defender=mounted      | both-die=1/6 defender-wins=5/12 attacker-wins=5/12
            melee attacker=foot defender=mounted         | both-die=5/36 defender-wins=7/12 attacker-wins=5/18
            melee attacker=mounted defender-down=true    | attacker-wins=13/18 both-die=1/9 defender-wins=1/6
            morale in-play=11 casualties=1               | holds=1
            morale in-play=9 casualties=3                | holds=11/12 breaks=1/12
            morale in-play=6 casualties=6                | holds=7/12 breaks=5/12
            morale in-play=2 casualties=13               | breaks=1
            morale in-play=0 casualties=12               | breaks=1
            rally                                        | stands=1/2 stays-down=1/2
            """)
    void eachResolverHasTheOddsThatTheRulesGive(String question, String answer) {
        Vector<String> words = Vector.of(question.split(" ", -1));

        Odds<String> odds =
                Games.resolver("musket." + words.head()).with(words.tail()).odds();

        assertThat(odds.outcomes().map(label -> label + "=" + odds.of(label)))
                .containsExactlyInAnyOrder(answer.split(" ", -1));
    }

    @Test
    void aDistanceMayBeGivenInInches() {
        // 10 inches are 25.4 cm, which needs a 26.
        assertThat(Musket.shot().at(inches(10)).odds().of(ShotResult.MISS)).isEqualTo(Fraction.of(25, 100));
    }

    @Test
    void thereIsNoShotBeyondAHundredCentimetres() {
        assertThatThrownBy(() -> Musket.shot().at(cm(100.01)))
                .hasMessage("The target is 100.01 cm away; muskets reach 100");
    }

    @Test
    void aCallersOwnTableDecidesTheEffect() {
        var deadly = new EffectTable.Row(1, 2);
        Shot shot = Musket.shot().under(new EffectTable(4, deadly, deadly, deadly));

        assertThat(shot.odds().of(ShotResult.KILLED)).isEqualTo(Fraction.of(3, 4));
        assertThat(shot.odds().of(ShotResult.NEAR_MISS)).isEqualTo(Fraction.of(1, 4));
        assertThatThrownBy(() -> new EffectTable.Row(5, 4)).hasMessageContaining("5 and 4");
        assertThatThrownBy(() -> new EffectTable(0, deadly, deadly, deadly)).hasMessageContaining("not 0");
    }

    @Test
    void realDiceAreAskedForOneRollAtATime() {
        Attempt<ShotResult> aimed = Musket.shot().at(cm(40.5)).by(0, "Ned").withRealDice();

        assertThat(aimed.wanted().get()).hasToString("D100 (to hit) for Ned, needing 41+");
        assertThat(aimed.give(41).wanted().get()).hasToString("D6 (effect of the hit) for Ned");
        assertThat(aimed.give(41).give(5).result()).contains(ShotResult.KILLED);
        assertThat(aimed.give(40).result()).contains(ShotResult.MISS);
    }

    @Property(seed = "1")
    void nearerIsNeverHarderToHit(
            @ForAll @DoubleRange(max = 100) double one, @ForAll @DoubleRange(max = 100) double other) {
        Fraction nearMisses = Musket.shot().at(cm(Math.min(one, other))).odds().of(ShotResult.MISS);
        Fraction farMisses = Musket.shot().at(cm(Math.max(one, other))).odds().of(ShotResult.MISS);

        assertThat(nearMisses).isLessThanOrEqualTo(farMisses);
    }

    @Property(seed = "2")
    void coverNeverHurts(@ForAll @DoubleRange(max = 100) double distance, @ForAll boolean d10) {
        Shot shot = Musket.shot().at(cm(distance)).under(d10 ? EffectTable.D10 : EffectTable.D6);
        Vector<Odds<ShotResult>> leastCoverFirst =
                Vector.of(Cover.values()).map(cover -> shot.against(cover).odds());

        assertThat(leastCoverFirst
                        .map(odds -> odds.of(ShotResult.KILLED))
                        .reverse()
                        .asJava())
                .isSorted();
        assertThat(leastCoverFirst.map(odds -> odds.of(ShotResult.NO_EFFECT)).asJava())
                .isSorted();
    }

    @Test
    void sampledShotsFallAsTheOddsSay() {
        Estimate<ShotResult> sample =
                Musket.shot().at(cm(40)).against(Cover.SOFT).estimate(100_000, 3);

        assertThat(sample.frequency(ShotResult.KILLED::equals)).isCloseTo(61 / 600.0, within(0.004));
        assertThat(sample.frequency(ShotResult.MISS::equals)).isCloseTo(0.39, within(0.006));
    }
}
