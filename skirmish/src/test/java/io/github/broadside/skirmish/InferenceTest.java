package io.github.broadside.skirmish;

import static io.github.broadside.skirmish.Scene.BLUE;
import static io.github.broadside.skirmish.Scene.ORANGE;
import static io.github.broadside.skirmish.Scene.SKY;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.Decision;
import io.github.broadside.core.Game;
import io.github.broadside.core.Setup;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.json.Json;
import io.github.broadside.dice.Dice;
import io.github.broadside.skirmish.bot.Suspicions;
import io.github.broadside.skirmish.bot.Trail;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Question.FirstTurn;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.github.broadside.skirmish.state.Views;
import io.vavr.collection.Vector;
import org.junit.jupiter.api.Test;

/** What the bots make of what they have seen. Give {@code -Dgames=N} to measure it over more hunts. */
class InferenceTest {
    private static final Game<SkirmishState, SkirmishAction> GAME = Skirmish.GAME;

    /** The start of each round of some hunts between heuristics. */
    private static final Vector<SkirmishPosition> ROUNDS =
            Vector.range(0, Integer.getInteger("games", 6)).flatMap(InferenceTest::roundsOf);

    private static Vector<SkirmishPosition> roundsOf(int seed) {
        Dice dice = Dice.seeded(1000 + seed);
        Vector<SkirmishPosition> rounds = Vector.empty();
        var state = SkirmishPosition.of(Skirmish.game().start(dice).state());
        while (state.result() == null) {
            rounds = state.asked() instanceof FirstTurn ? rounds.append(state) : rounds;
            SkirmishAction action = Skirmish.heuristic().choose(Decision.in(GAME, state, dice));
            state = SkirmishPosition.of(GAME.apply(state, action, Umpire.silent(dice)));
        }
        return rounds;
    }

    private static double suspicion(Scene scene, int viewer, String name, int owner) {
        SkirmishPosition view = Views.view(SkirmishPosition.of(scene.after("")), viewer);
        return new Suspicions(view).belongsTo(view.named(name), owner);
    }

    @Test
    void heWhoGuardsTheShipIsLikelyTheCaptainsMan() {
        Scene scene = Scene.quiet().put("Hal", 36, 5).party(Duty.SHIP_GUARD, Game.NOBODY, "Hal");

        assertThat(suspicion(scene, ORANGE, "Hal", BLUE)).isGreaterThan(0.5);
        assertThat(suspicion(scene, ORANGE, "Ike", BLUE)).isLessThan(0.1);
    }

    @Test
    void aTitledPirateWhomTheCaptainKeepsByHimIsHardlyOnHisList() {
        Scene scene = Scene.quiet().party(Duty.TREASURE, Game.NOBODY, "Ann").party(Duty.BOAT_GUARD, BLUE, "Bob");

        assertThat(suspicion(scene, ORANGE, "Bob", SKY)).isGreaterThan(4 * suspicion(scene, ORANGE, "Ann", SKY));
    }

    @Test
    void oneWhoIsFreeAndHasNotBeenCalledIsLikelyNobodys() {
        Scene scene = Scene.quiet().party(Duty.MEAT, BLUE, "Hal");

        assertThat(suspicion(scene, BLUE, "Ike", ORANGE)).isLessThan(suspicion(scene, BLUE, "Hal", ORANGE) / 2);
    }

    /** Each seat names, for each rival, as many strangers as that has unseen cards. By chance it would name any. */
    @Test
    void aSeatNamesItsRivalsPiratesTwiceAsOftenAsChanceWould() {
        double named = 0;
        double right = 0;
        double byChance = 0;
        for (SkirmishPosition state : ROUNDS) {
            for (int seat : state.clockwiseFrom(0)) {
                SkirmishPosition view = Views.view(state, seat);
                var suspicions = new Suspicions(view);
                Vector<Piece> strangers = view.living(piece -> piece.standing() == Standing.UNKNOWN
                        && !view.seats().exists(any -> any.faceDown().holds(piece.id())));
                for (int rival : state.clockwiseFrom(seat).tail()) {
                    int held = strangers.count(piece -> state.belongsTo(piece, rival));
                    named += held;
                    byChance += held == 0 ? 0 : (double) held * held / strangers.size();
                    right += strangers
                            .sortBy(piece -> -suspicions.belongsTo(piece, rival))
                            .take(held)
                            .count(piece -> state.belongsTo(piece, rival));
                }
            }
        }

        report("loyalties", right / named, byChance / named);
        assertThat(right).isGreaterThan(2 * byChance);
    }

    @Test
    void aSpectatorNamesTheSiteTwiceAsOftenAsChanceWould() {
        Vector<SkirmishPosition> secret =
                ROUNDS.filter(state -> Views.publicView(state).map().isEmpty());
        double right = secret.count(state -> state.map()
                .contains(new Trail(Views.publicView(state))
                        .likeliest(state.hunt().island(), state.hunt().island().mooring())));
        double byChance = secret.map(
                        state -> 1.0 / state.hunt().digging().possible().size())
                .sum()
                .doubleValue();

        report("sites", right / secret.size(), byChance / secret.size());
        assertThat(right).isGreaterThan(2 * byChance);
    }

    private static void report(String what, double right, double byChance) {
        if (Integer.getInteger("games") != null) {
            System.out.printf("%s: %.3f right, %.3f by chance%n", what, right, byChance);
        }
    }

    @Test
    void whatTheSearchImaginesFitsTheViewAndIsASoundPosition() {
        for (SkirmishPosition state : ROUNDS.take(30)) {
            Dice dice = Dice.seeded(state.round());
            var decision = Decision.in(GAME, state, dice);
            SkirmishState imagined =
                    GAME.playbook().get().portfolio(decision, 1000).get().imagine(decision, dice);

            assertThat(GAME.view(imagined, decision.seat())).isEqualTo(decision.view());
            assertThat(Setup.read(GAME, Json.of(imagined)).layOut().get()).isEqualTo(imagined);
        }
    }
}
