package io.github.broadside.bloodbowl.bot;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.bloodbowl.BloodBowl;
import io.github.broadside.bloodbowl.MatchEvent;
import io.github.broadside.bloodbowl.crew.TeamList;
import io.github.broadside.bloodbowl.crew.TeamLists;
import io.github.broadside.dice.Dice;
import io.vavr.collection.Seq;
import java.util.Locale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Two coaches against each other. It prints its figures, and measures them better with {@code -Dgames=1000}. */
class SelfPlayTest {
    private static final int GAMES = Integer.getInteger("games", 12);
    private static final int FIRST_SEED = 1_000;

    /** How far a figure of one match strays from the mean, of which chance is allowed twice its share. */
    private static final double SPREAD_OF_TOUCHDOWNS = 1.1;

    private static final double SPREAD_OF_TURNOVERS = 0.09;

    @ParameterizedTest
    @CsvSource({"pirate, human-v-orc", "classic, human-v-orc", "pirate, every team", "classic, every team"})
    void theyScoreTwiceAMatchAndLoseAtMostOneTurnInFour(String edition, String teams) {
        int touchdowns = 0;
        int turns = 0;
        int turnovers = 0;
        for (int game = 0; game < GAMES; game++) {
            var match = BloodBowl.game()
                    .rule("edition", edition)
                    .scenario(teams.equals("every team") ? pairing(game) : teams)
                    .start(Dice.seeded(FIRST_SEED + game))
                    .playOut(BloodBowl.heuristic());
            touchdowns += match.state().score(0) + match.state().score(1);
            turns += match.events().count(MatchEvent.TurnBegan.class::isInstance);
            turnovers += match.events().count(MatchEvent.TurnedOver.class::isInstance);
        }
        double aMatch = (double) touchdowns / GAMES;
        double share = (double) turnovers / turns;
        System.out.printf(
                Locale.ROOT,
                "%s, %s: %.2f touchdowns a match, %.1f%% turnovers%n",
                edition,
                teams,
                aMatch,
                100 * share);

        assertThat(aMatch).isGreaterThanOrEqualTo(2 - 2 * SPREAD_OF_TOUCHDOWNS / Math.sqrt(GAMES));
        assertThat(share).isLessThanOrEqualTo(0.25 + 2 * SPREAD_OF_TURNOVERS / Math.sqrt(GAMES));
    }

    /** Twelve matches field every team, and 576 are every pairing. */
    private static String pairing(int game) {
        Seq<String> teams = TeamLists.all().map(TeamList::id);
        return teams.get(game % teams.size()) + "-v-"
                + teams.get((game + teams.size() / 2 + game / teams.size()) % teams.size());
    }
}
