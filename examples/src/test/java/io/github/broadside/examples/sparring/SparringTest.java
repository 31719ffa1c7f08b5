package io.github.broadside.examples.sparring;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.boats.Boats;
import io.github.broadside.boats.BoatsAction;
import io.github.broadside.boats.BoatsState;
import io.github.broadside.core.Bot;
import io.github.broadside.core.Result;
import io.github.broadside.core.bot.Arena;
import io.github.broadside.core.bot.Bots;
import io.github.broadside.core.bot.Report;
import io.github.broadside.dice.Dice;
import io.vavr.collection.Seq;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A few games tell only that a league works. {@code examples/run spar} measures each partner. */
class SparringTest {
    @ParameterizedTest
    @CsvSource({"musket, 20", "fleet, 6", "boats, 4", "skirmish, 4", "bloodbowl, 2"})
    void everyPartnerPlaysLegallyAndTheHeuristicIsAhead(String game, int games) {
        Seq<Report> reports = eachOnTheNextGround(Sparring.of(game), games);

        assertThat(reports.flatMap(Report::forfeits)).isEmpty();
        assertThat(reports.map(report -> report.bot(0).score()).average().get()).isLessThan(0.5);
    }

    private static <S, A> Seq<Report> eachOnTheNextGround(Sparring<S, A> league, int games) {
        var grounds = league.grounds().values();
        return league.partners()
                .zipWithIndex((partner, place) -> Arena.of(grounds.get(place % grounds.size()))
                        .between(partner, Bots.heuristic())
                        .games(games)
                        .seed(place)
                        .run());
    }

    @ParameterizedTest
    @ValueSource(strings = {"rush", "convoy", "poacher", "spoiler", "raider"})
    void aPartnerThatRacesGetsHomeIfItIsLeftAlone(String name) {
        Bot<BoatsState, BoatsAction> partner =
                BoatsSparring.league().against(name).partners().head();
        Bot<BoatsState, BoatsAction> idle = decision -> Boats.endTurn();

        var match = Boats.game().start(Dice.seeded(1)).playOut(List.of(partner, idle), 1);

        assertThat(match.result()).containsExactly(Result.win(0, "home"));
    }
}
