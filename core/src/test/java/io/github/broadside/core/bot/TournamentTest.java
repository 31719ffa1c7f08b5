package io.github.broadside.core.bot;

import static io.github.broadside.core.bot.Matchsticks.perfect;
import static io.github.broadside.core.bot.Matchsticks.takingOne;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.broadside.core.json.Json;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class TournamentTest {
    private static final Tournament<Matchsticks.Heap, Integer> TEN_GAMES =
            Tournament.of(new Matchsticks(21)).games(10);

    @Test
    void everyTwoBotsMeet() {
        var tournament = TEN_GAMES.between(takingOne("timid"), perfect(), takingOne("timid"));
        var played = new AtomicLong();
        League league = tournament.onProgress(played::set).run();

        assertThat(league.standings().map(Standing::toString).asJava())
                .containsExactly(
                        "perfect won 20, drew 0, lost 0",
                        "timid won 5, drew 0, lost 15",
                        "timid (2) won 5, drew 0, lost 15");
        assertThat(played).hasValue(30).hasValue(tournament.totalGames());
        assertThat(league.rating("timid")).isCloseTo(league.rating("timid (2)"), within(1e-6));
        assertThat(league.toJson().get("pairings").items().size()).isEqualTo(3);
    }

    /** With the added draw, ten wins to none are odds of 21 to 1. */
    @Test
    void aCleanSweepHasAFiniteRating() {
        League league = TEN_GAMES.between(takingOne("timid"), perfect()).run();

        assertThat(league.rating("perfect")).isCloseTo(1_500 + 200 * Math.log10(21), within(1e-6));
        assertThat(league.table().lines().limit(3))
                .containsExactly(
                        "bot      rating  wins  draws  losses  score    low   high",
                        "perfect    1764    10      0       0  1.000  0.722  1.000",
                        "timid      1236     0      0      10  0.000  0.000  0.278");
    }

    /** Strengths of 1, 10 and 100 would give these points, less the added half. */
    @Test
    void ratingsRecoverTheStrengthsBehindTheResults() {
        double[] ratings = Ratings.fit(new double[][] {{0, 9.5, 0.5}, {99.5, 0, 9.5}, {99.5, 99.5, 0}});

        assertThat(ratings).containsExactly(new double[] {1_100, 1_500, 1_900}, within(1e-4));
    }

    @Test
    void namesStayText() {
        String name = "=SUM(1,\"2\")\n\u001b[2J";
        League league = TEN_GAMES.between(takingOne(name), perfect()).run();

        assertThat(league.csv().lines())
                .hasSize(3)
                .last()
                .isEqualTo("\"'=SUM(1,\"\"2\"\")\\u000a\\u001b[2J\",1236,0,0,10,0.000,0.000,0.278");
        assertThat(league.table()).doesNotContain("\u001b");
        assertThat(Json.parse(league.toJson().toString())
                        .get("bots")
                        .items()
                        .last()
                        .get("name")
                        .text())
                .isEqualTo(name);
    }

    @Test
    void oneBotIsNoTournament() {
        assertThatThrownBy(() -> TEN_GAMES.between(perfect()).run()).hasMessageContaining("at least 2 bots");
    }
}
