package io.github.broadside.core.bot;

import static io.github.broadside.core.bot.Matchsticks.perfect;
import static io.github.broadside.core.bot.Matchsticks.takingOne;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.broadside.core.Bot;
import io.github.broadside.core.Doubloons;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.bot.Matchsticks.Heap;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.dice.Interval;
import io.vavr.collection.Vector;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;

class ArenaTest {
    private static final Arena<Doubloons.State, Doubloons.Play> LUCKY = Arena.of(new Doubloons().setup())
            .between(Bots.random(), Bots.heuristic())
            .seed(5);

    @Test
    void seatsRotate() {
        Report report = Arena.of(new Matchsticks(9))
                .between(perfect(), perfect())
                .games(10)
                .run();

        assertThat(report.bots().mkString("; "))
                .isEqualTo("perfect won 5, drew 0, lost 5; perfect won 5, drew 0, lost 5");
        assertThat(report.seats().mkString("; "))
                .isEqualTo("First won 10, drew 0, lost 0; Second won 0, drew 0, lost 10");
        assertThat(report.decisions()).isEqualTo(10 * 5);
        assertThat(report.endings().get("last-stick").get()).isEqualTo(10);
        assertThat(report.bot(0).interval()).isEqualTo(Interval.wilson(5, 10));
        assertThat(report.seats().head().interval()).isEqualTo(Interval.wilson(5, 5));
    }

    @Test
    void theGamesOfARotationShareTheirDiceSoEqualBotsTieExactly() {
        Bot<Doubloons.State, Doubloons.Play> steady = decision ->
                decision.view().piles().get(decision.seat()) < 4 ? Doubloons.Play.ROLL : Doubloons.Play.BANK;
        Report report = LUCKY.between(steady, steady).games(400).run();

        assertThat(report.bot(0).score()).isEqualTo(0.5);
        assertThat(report.bot(0).draws()).isPositive();
        assertThat(report.bots().map(Standing::name).asJava()).containsExactly("bot 1", "bot 2");
    }

    @Test
    void talliesDependOnTheSeedButNotOnThreadsOrRanges() {
        Report whole = LUCKY.games(301).threads(1).run();
        Report sent =
                Report.fromJson(Json.parse(LUCKY.range(77, 224).run().toJson().toString()));

        assertThat(LUCKY.games(301).threads(3).run()).isEqualTo(whole);
        assertThat(sent.plus(LUCKY.games(77).run())).isEqualTo(whole);
        assertThat(LUCKY.games(301).seed(6).run()).isNotEqualTo(whole);
    }

    @Test
    void aBotHasOneResultAGameHoweverManySeatsItHolds() {
        var partners = new Matchsticks(9, 2, "North", "East", "South", "West");
        Report bySides = Arena.of(partners)
                .between(perfect(), takingOne("timid"))
                .games(6)
                .run();
        var threeAlone = new Matchsticks(3, 3, "Ann", "Bob", "Cy");
        Report overThree = Arena.of(threeAlone)
                .between(takingOne("a"), takingOne("b"))
                .games(5)
                .run();

        assertThat(bySides.bot(0)).hasToString("perfect won 6, drew 0, lost 0");
        assertThat(overThree.bots().mkString("; ")).isEqualTo("a won 3, drew 0, lost 2; b won 2, drew 0, lost 3");
    }

    @Test
    void aGameInWhichEveryBotHoldsAWinningSeatIsADraw() {
        var oneSide = new Matchsticks(1, 1, "Ann", "Bob");

        assertThat(Arena.of(oneSide)
                        .between(perfect(), perfect())
                        .games(2)
                        .run()
                        .bot(1)
                        .draws())
                .isEqualTo(2);
    }

    @Test
    void aBotAloneIsScoredByEachSeatInTurn() {
        assertThat(Arena.of(new Matchsticks(9))
                        .between(perfect())
                        .games(5)
                        .run()
                        .bot(0))
                .hasToString("perfect won 3, drew 0, lost 2");
    }

    @Test
    void aBotThatThrowsLosesAndLeavesASaveThatShowsItAgain() {
        Bot<Doubloons.State, Doubloons.Play> fragile = decision -> {
            if (decision.view().piles().get(decision.seat()) > 0) {
                throw new StackOverflowError("luck " + decision.dice().below(1_000_000));
            }
            return Doubloons.Play.ROLL;
        };
        List<Forfeit> told = new ArrayList<>();
        var arena = LUCKY.between(fragile, Bots.random()).games(100);
        Report report = arena.threads(2).onForfeit(told::add).run();

        assertThat(told).hasSize((int) report.forfeited()).hasSizeGreaterThan(Report.FORFEITS_KEPT);
        assertThat(report.forfeits().size()).isEqualTo(Report.FORFEITS_KEPT);
        assertThat(report.bot(0).losses()).isGreaterThanOrEqualTo(report.forfeited());
        assertThat(Report.fromJson(Json.parse(report.toJson().toString())))
                .isEqualTo(arena.threads(1).run());
        for (Forfeit forfeit : report.forfeits()) {
            var again = forfeit.save().load(new Doubloons()).match().decision(forfeit.botSeed());
            assertThatThrownBy(() -> fragile.choose(again))
                    .satisfies(thrown -> assertThat(forfeit.message()).isEqualTo("it threw " + thrown));
        }
    }

    @Test
    void anIllegalAnswerLosesAndTheOthersPlayOn() {
        var threeAlone = new Matchsticks(4, 3, "Ann", "Bob", "Cy");
        Report report = Arena.of(threeAlone)
                .between(decision -> 7, takingOne("b"), takingOne("c"))
                .games(3)
                .run();

        assertThat(report.bot(0)).hasToString("bot 1 won 0, drew 0, lost 3");
        assertThat(report.endings().get("last-stick").get()).isEqualTo(3);
        assertThat(report.forfeits().head().cause()).isEqualTo(Forfeit.Cause.ILLEGAL);
        assertThat(report.table()).contains("bot 1 forfeited game 0", "Cannot take 7");
        assertThat(Arena.of(threeAlone)
                        .between(decision -> null, perfect())
                        .games(2)
                        .run()
                        .bot(1)
                        .wins())
                .isEqualTo(2);
    }

    @Test
    void aBotThatNeverAnswersIsLeftBehind() {
        var never = new Semaphore(0);
        Bot<Heap, Integer> hung = decision -> {
            never.acquireUninterruptibly();
            return 1;
        };
        Report report = Arena.of(new Matchsticks(9))
                .between(hung)
                .games(2)
                .timeLimit(Duration.ofMillis(20))
                .run();
        never.release(2);

        assertThat(report.forfeits().map(Forfeit::cause).asJava())
                .containsExactly(Forfeit.Cause.OVERRAN, Forfeit.Cause.OVERRAN);
        assertThat(LUCKY.games(10).timeLimit(Duration.ofDays(1)).run())
                .isEqualTo(LUCKY.games(10).run());
    }

    @Test
    void aFaultInTheRulesIsNotBlamedOnABot() {
        var broken = new Matchsticks(9) {
            @Override
            public Heap apply(Heap heap, Integer taken, Umpire umpire) {
                throw new ArithmeticException();
            }
        };

        assertThatThrownBy(() -> Arena.of(broken).threads(2).run())
                .hasMessageContaining("The rules of matchsticks failed in game")
                .hasCauseInstanceOf(ArithmeticException.class);
    }

    @Test
    void progressCountsEveryGameInOrder() {
        List<Long> played = new ArrayList<>();
        LUCKY.games(50).threads(2).onProgress(played::add).run();

        assertThat(played).isEqualTo(Vector.rangeClosed(1L, 50L).asJava());
    }

    @Test
    void badRunsAreRefusedAtOnce() {
        assertThatThrownBy(() -> LUCKY.games(0)).hasMessageContaining("games, not 0");
        assertThatThrownBy(() -> LUCKY.range(-1, 5)).hasMessageContaining("cannot start at -1");
        assertThatThrownBy(() -> LUCKY.threads(0)).hasMessageContaining("threads, not 0");
        assertThatThrownBy(() -> LUCKY.between(Bots.random(), Bots.random(), Bots.random())
                        .run())
                .hasMessage("This game has 2 seats, so it takes 1 to 2 bots, not 3");
    }

    @Test
    void botsAreFoundByName() {
        assertThat(Vector.of(" Random", "HEURISTIC", "mcts", "MCTS: 20", "mcts:5 ms")
                        .map(name -> Bots.byName(name).name())
                        .asJava())
                .containsExactly("random", "heuristic", "mcts", "mcts:20", "mcts:5ms");
        assertThatThrownBy(() -> Bots.byName("deep-blue")).hasMessageContaining("choose from random, heuristic, mcts");
        for (String bad : Vector.of("mcts:", "mcts:0", "mcts:-1", "mcts:1e3", "mcts:99999999999")) {
            assertThatThrownBy(() -> Bots.byName(bad)).isInstanceOf(BadInputException.class);
        }
    }
}
