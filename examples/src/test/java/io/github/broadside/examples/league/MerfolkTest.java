package io.github.broadside.examples.league;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.bloodbowl.BloodBowl;
import io.github.broadside.bloodbowl.OverboardResult;
import io.github.broadside.bloodbowl.crew.Crew;
import io.github.broadside.bloodbowl.crew.CrewFile;
import io.github.broadside.bloodbowl.crew.CrewMember;
import io.github.broadside.bloodbowl.league.AfterMatch;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Fraction;
import io.github.broadside.dice.Odds;
import org.junit.jupiter.api.Test;

class MerfolkTest {
    @Test
    void gillsSaveAFinlingFromDeepWater() {
        // He must beat 9 - 3 - 3 = 3, so +2 leaves only a 1 to drown him: 2/6 for Deep Water, times 1/6.
        var match = BloodBowl.game()
                .knowing(Merfolk.GILLS)
                .position("H1 at 10,1: 5/3/3/9, gills; A1 at 20,8")
                .start(Dice.seeded(1));
        Odds<OverboardResult> odds =
                BloodBowl.overboard().of(match.state().player("H1")).odds();

        assertThat(odds.of(OverboardResult.DROWNED)).isEqualTo(Fraction.of(1, 18));
    }

    @Test
    void theMerfolkHireTritonAndTheirMatchAndCrewCanBeKept() {
        var match = Merfolk.play(1);
        Crew after = AfterMatch.of(match.state())
                .teaching(Merfolk.GILLS)
                .roll(Dice.seeded(2))
                .home()
                .crew();

        assertThat(match.state().crew(0).members().map(CrewMember::name)).contains("Triton");
        assertThat(CrewFile.parse(CrewFile.text(after), Merfolk.GILLS)).isEqualTo(after);
    }
}
