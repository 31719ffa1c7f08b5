package io.github.broadside.skirmish;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.Bot;
import io.github.broadside.core.Game;
import io.github.broadside.core.Match;
import io.github.broadside.core.Result;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.contract.Contract;
import io.github.broadside.core.contract.Playthrough;
import io.github.broadside.dice.Dice;
import io.github.broadside.skirmish.CardEvent.CardPlayed;
import io.github.broadside.skirmish.combat.ToHit;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.nio.file.Paths;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whole games. Give {@code -Dgames=N} for a longer run. */
class GamesTest {
    private static final Game<SkirmishState, SkirmishAction> GAME = Skirmish.GAME;
    private static final int GAMES = Integer.getInteger("games", 2);

    private static boolean nobodyOverlaps(SkirmishState state) {
        Seq<Figure> standing = state.figures().filter(figure -> figure.isAlive() && figure.place() != Place.IN_BOAT);
        return standing.forAll(one -> standing.count(other -> one.at().squaredDistanceTo(other.at()) < 0.9999) == 1);
    }

    @Test
    void theBrawlKeepsTheContract() {
        assertThat(Contract.of(Skirmish.game().scenario("brawl").rule("round-cap", "30"))
                        .games(GAMES)
                        .always("Nobody overlaps", GamesTest::nobodyOverlaps)
                        .verify()
                        .events())
                .contains("fired", "hurt");
    }

    @Test
    void theHuntKeepsTheContract() {
        var setup = Skirmish.game().rule("cannibals", "on").rule("round-cap", "15");
        assertThat(Contract.of(setup)
                        .games(GAMES / 2)
                        .closelyEvery(80)
                        .always("Nobody overlaps", GamesTest::nobodyOverlaps)
                        .verify()
                        .events())
                .contains("card-played", "revealed");
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 5, 6})
    void randomGamesEnd(int seats) {
        for (int seed = 0; seed < GAMES; seed++) {
            Dice dice = Dice.seeded(seed);
            SkirmishState state = Skirmish.game().seats(seats).start(dice).state();
            while (GAME.toAct(state) != Game.NOBODY) {
                state = GAME.apply(state, GAME.menu(state).pick(dice), Umpire.silent(dice));
            }
            assertThat(GAME.result(state)).isNotEmpty();
        }
    }

    @ParameterizedTest
    @EnumSource(ToHit.class)
    void theHeuristicBeatsRandomInABrawl(ToHit rule) {
        var brawl = Skirmish.game().scenario("brawl").rules(rules -> rules.withToHit(rule));
        Vector<Bot<SkirmishState, SkirmishAction>> bots = Vector.of(Skirmish.heuristic(), Bot.random());
        Vector<Double> scores = Vector.tabulate(
                Math.max(20, GAMES),
                seed -> brawl.start(Dice.seeded(seed))
                        .playOut(bots.rotateLeft(seed % 2), seed)
                        .result()
                        .get()
                        .score(seed % 2));
        assertThat(scores.average().get()).isGreaterThanOrEqualTo(0.9);
    }

    @Test
    void heuristicsWinAsCaptainAndAsMutineerAndPlayEveryKindOfCard() {
        int games = Math.max(12, GAMES);
        Vector<Match<SkirmishState, SkirmishAction>> hunts = Vector.tabulate(
                games, seed -> Skirmish.game().start(Dice.seeded(seed)).playOut(Skirmish.heuristic()));
        Vector<Result> wins =
                hunts.flatMap(Match::result).filter(result -> !result.winners().isEmpty());

        assertThat(wins.size()).isGreaterThanOrEqualTo(games * 9 / 10);
        assertThat(wins.count(win -> win.reason().equals(Skirmish.CHEST_ABOARD)))
                .isGreaterThan(wins.size() / 3);
        assertThat(hunts.count(GamesTest::isWonByTheFirstCaptain)).isBetween(1, wins.size() - 1);
        // Yo Ho Ho needs the boat at the Beach, where a Captain seldom leaves it. BotTest has its moment.
        assertThat(hunts.flatMap(Match::events)
                        .filter(CardPlayed.class::isInstance)
                        .map(event -> ((CardPlayed) event).card())
                        .distinct()
                        .remove("yo-ho-ho"))
                .hasSize(19);
    }

    private static boolean isWonByTheFirstCaptain(Match<SkirmishState, SkirmishAction> hunt) {
        return hunt.result()
                .get()
                .winners()
                .containsAll(hunt.state().figure("Captain Grimsby").owner());
    }

    @ParameterizedTest
    @ValueSource(strings = {"treasure-hunt", "brawl"})
    void playIsAsRecorded(String scenario) {
        Playthrough.verify(
                Skirmish.game().scenario(scenario),
                1,
                Paths.get("src/test/resources/playthroughs/" + scenario + ".txt"));
    }
}
