package io.github.broadside.bloodbowl.bot;

import static io.github.broadside.bloodbowl.bot.Drill.choice;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.BloodBowl;
import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlState;
import io.github.broadside.bloodbowl.Player;
import io.github.broadside.bloodbowl.PlayerStatus;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.core.bot.Arena;
import io.github.broadside.core.bot.Bots;
import io.github.broadside.dice.Dice;
import io.vavr.collection.Vector;
import org.junit.jupiter.api.Test;

class BloodBowlBotTest {
    private static final int GAMES = Integer.getInteger("games", 24);

    /** The position after the coach's turn, in which every die shows this face. */
    private static BloodBowlState turn(int face, String position) {
        return Drill.of(position, face).state();
    }

    private static BloodBowlState at(String position) {
        return Drill.at(BloodBowl.game(), position);
    }

    @Test
    void scoresWhenHeCan() {
        assertThat(turn(4, "H1 at 21,8: ball; A1 at 5,5").score(0)).isEqualTo(1);
    }

    @Test
    void passesOnTheLastTurnToOneWhoCanScore() {
        assertThat(turn(6, "home: turn 8; away: turn 7; H1 at 12,8: ball; H2 at 22,8; A1 at 3,3")
                        .score(0))
                .isEqualTo(1);
    }

    @Test
    void pushesAnOpponentIntoTheSea() {
        assertThat(turn(4, "H1 at 12,4: block; A1 at 11,1; A2 at 14,5; ball: 1,15")
                        .player("A1")
                        .status())
                .isEqualTo(PlayerStatus.SWIMMING);
    }

    @Test
    void fetchesTheBallFromTheWater() {
        assertThat(turn(5, "ball: 12,0; H1 at 12,4; A1 at 25,15").carrier().map(Player::name))
                .containsExactly("H1");
    }

    @Test
    void makesForABallThatHeCannotYetReach() {
        assertThat(Drill.of("ball: 1,0; H1 at 10,8; H2 at 13,8; A1 at 26,15", 4)
                        .squareOf("H1")
                        .x())
                .isLessThanOrEqualTo(4);
    }

    @Test
    void climbsOutBeforeTakingAnyRisk() {
        assertThat(choice(at("H1 at 10,8: 6/4/3/8, block; A1 at 11,8; H2 at 5,0")))
                .isEqualTo(BloodBowl.declare("H2", ActionType.MOVE));
    }

    @Test
    void shieldsTheCarrierFromEveryBlitzer() {
        BloodBowlState after = turn(
                4,
                "H1 at 8,8: ball; H2 at 10,7; H3 at 10,9; H4 at 9,6; H5 at 9,10; A1 at 16,4: 9/3/3/8; A2 at 16,12: 9/3/3/8; A3 at 5,3: 9/3/3/8; A4 at 5,13: 9/3/3/8");
        Square ball = after.ballSquare().get();

        assertThat(ball.x()).isGreaterThan(8);
        assertThat(after.players(1).flatMap(hunter -> after.routes(hunter.name())))
                .filteredOn(route -> route.destination().isAdjacentTo(ball))
                .allMatch(route -> route.safety() < 1);
        assertThat(ball.neighbours().count(square -> after.playerAt(square).exists(guard -> guard.seat() == 0)))
                .isGreaterThanOrEqualTo(2);
    }

    @Test
    void makesHisSafeMovesBeforeAnEvenBlock() {
        Drill drill =
                Drill.of("H1 at 10,8: block; A1 at 11,8: 6/3/3/5; H2 at 2,3: acted; H3 at 1,13; A2 at 22,8: ball", 6);

        assertThat(drill.played()).containsSubsequence("H3 move", "block A1");
    }

    @Test
    void bringsAnAssistBeforeHeBlocks() {
        Drill drill = Drill.of("H1 at 10,8: block; A1 at 11,8: ball; H2 at 8,4; H3 at 8,12", 3);

        assertThat(drill.played().indexWhere(text -> text.startsWith("path")))
                .isBetween(0, drill.played().indexOf("block A1"));
        assertThat(drill.played()).doesNotContain("H1 move");
    }

    @Test
    void doesNotDodgeOrBlockUphillForNothing() {
        assertThat(choice(at("H1 at 5,3; A1 at 6,3: 4/5/1/9; A2 at 22,12: ball")))
                .isEqualTo(BloodBowl.endTurn());
    }

    @Test
    void freesTheCarrierWithABlockBeforeHeRuns() {
        Drill drill = Drill.of("H1 at 10,8: ball; A1 at 11,8; H2 at 11,7: block", 6);

        assertThat(drill.played()).containsSubsequence("block A1", "H1 move");
    }

    @Test
    void keepsALoneCarrierOutOfReach() {
        assertThat(Drill.of("H1 at 5,8: ball; A1 at 16,8; A2 at 16,6; A3 at 16,10", 4)
                        .squareOf("H1")
                        .x())
                .isBetween(6, 9);
    }

    @Test
    void blitzesTheCarrierAndTakesTheBall() {
        Drill drill = Drill.of("H1 at 8,8: 7/4/3/8, block; H2 at 9,11: 8/2/4/7; A1 at 12,8: ball", 6);

        assertThat(drill.state().carrier().map(Player::seat)).containsExactly(0);
    }

    @Test
    void marksACarrierWhoCouldScore() {
        Drill drill = Drill.of("H1 at 6,3: 6/1/3/8; A1 at 5,8: 6/5/3/8, block, ball", 4);

        assertThat(drill.squareOf("H1").isAdjacentTo(Square.at(5, 8))).isTrue();
    }

    @Test
    void marksAReceiverWhoCouldScore() {
        Drill drill = Drill.of(
                "home: turn 8; away: turn 7; H1 at 8,6: 6/2/3/8; A1 at 6,8: 8/3/4/7, block; A2 at 16,8: ball; H2 at 13,8: acted",
                4);

        assertThat(drill.squareOf("H1").isAdjacentTo(Square.at(6, 8))).isTrue();
    }

    @Test
    void sendsAReceiverDeepWhenTimeIsShort() {
        Drill drill =
                Drill.of("home: turn 7; away: turn 6; H1 at 4,8: ball; H2 at 13,4: 8/2/3/7, catch; A1 at 26,15", 4);

        assertThat(drill.squareOf("H2").x()).isGreaterThanOrEqualTo(Square.LENGTH - 8);
    }

    @Test
    void anUnderdogSpendsItsPiecesOfEight() {
        var match = BloodBowl.game()
                .home(crew -> crew.withReRolls(0).withSurgeon(false))
                .start(Dice.seeded(1));

        assertThat(match.state().piecesOfEight(0)).isEqualTo(200_000);
        assertThat(choice(match.state())).isEqualTo(new BloodBowlAction.HireSwashbuckler("Long Tom Tarbuck"));
    }

    @Test
    void theEstimateRisesWithTheBallGroundAndTheScore() {
        Vector<Double> estimates = Vector.of(
                        "H1 at 5,8; A1 at 10,8: ball",
                        "H1 at 5,8: ball; A1 at 10,8",
                        "H1 at 22,8: ball; A1 at 10,8",
                        "home: score 1; H1 at 22,8: ball; A1 at 10,8")
                .map(position -> BloodBowl.GAME.evaluate(at(position), 0).get());

        assertThat(estimates.asJava()).isSorted().doesNotHaveDuplicates().allMatch(each -> each > 0 && each < 1);
        assertThat(BloodBowl.GAME.evaluate(at("H1 at 5,8; A1 at 10,8: ball"), 1).get())
                .isCloseTo(1 - estimates.head(), within(1e-12));
    }

    @Test
    void beatsRandomPlay() {
        var report = Arena.of(BloodBowl.game().rule("kraken", "roll-again"))
                .between(Bots.heuristic(), Bots.random())
                .games(GAMES)
                .seed(1)
                .run();

        assertThat(report.bot(0).score()).isGreaterThanOrEqualTo(0.85);
    }
}
