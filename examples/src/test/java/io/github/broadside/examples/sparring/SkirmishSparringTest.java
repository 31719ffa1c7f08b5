package io.github.broadside.examples.sparring;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.bot.Arena;
import io.github.broadside.core.bot.Bots;
import io.github.broadside.core.bot.Report;
import io.vavr.collection.Seq;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SkirmishSparringTest {
    @ParameterizedTest
    @CsvSource({"treasure-hunt, 4", "hunt-for-two, 2", "brawl, 6"})
    void everyPartnerPlaysLegallyAndTheHeuristicIsAhead(String ground, int games) {
        var league = SkirmishSparring.league();
        Seq<Report> reports = league.partners()
                .zipWithIndex(
                        (partner, seed) -> Arena.of(league.grounds().get(ground).get())
                                .between(Bots.heuristic(), partner)
                                .games(games)
                                .seed(seed)
                                .threads(1)
                                .run());

        assertThat(reports.flatMap(Report::forfeits)).isEmpty();
        assertThat(reports.map(report -> report.bot(0).score()).average().get()).isGreaterThan(0.5);
    }
}
