package io.github.broadside.boats;

import static io.github.broadside.core.table.Angle.EAST;
import static io.github.broadside.core.table.Length.inches;
import static io.github.broadside.core.table.Point.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.core.Bot;
import io.github.broadside.core.Event;
import io.github.broadside.core.Hint;
import io.github.broadside.core.Move;
import io.github.broadside.core.Result;
import io.github.broadside.core.Setup;
import io.github.broadside.core.bot.Arena;
import io.github.broadside.core.bot.Report;
import io.github.broadside.core.contract.Contract;
import io.github.broadside.core.contract.Playthrough;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.dice.Dice;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.nio.file.Path;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class WholeGameTest {
    private static final int GAMES = Integer.getInteger("games", 10);

    /** The heuristic with some random moves reaches much that neither does alone. */
    private static Bot<BoatsState, BoatsAction> erratic(int randomPercent) {
        return decision -> decision.dice().below(100) < randomPercent
                ? decision.menu().pick(decision.dice())
                : Boats.heuristic().choose(decision);
    }

    /** Random play that rows as a flotilla whenever it can. */
    private static Bot<BoatsState, BoatsAction> gregarious() {
        return decision -> decision.menu()
                .toVector()
                .find(BoatsAction.RowTogether.class::isInstance)
                .getOrElse(() -> decision.menu().pick(decision.dice()));
    }

    private static Contract<BoatsState, BoatsAction> contract(Setup<BoatsState, BoatsAction> setup) {
        BoatsState start = setup.layOut().get();
        return Contract.of(setup)
                .games(Math.max(2, GAMES / 10))
                .closelyEvery(40)
                .always("Hulls are on the table, and clear of the land and each other", WholeGameTest::hullsAreClear)
                .always(
                        "Nobody has fewer than no hands free",
                        state -> boats(state).forAll(boat -> boat.freeHands() >= 0))
                .always("No figure appears from nowhere", state -> figures(state, 0) <= figures(start, 0));
    }

    @Test
    void theContractHoldsInRandomPlay() {
        assertThat(contract(Boats.game()).verify().decisions()).isPositive();
    }

    @Test
    void theContractHoldsUpToTheFinish() {
        assertThat(contract(Boats.game()).playedBy(erratic(10)).verify().actions())
                .contains("Tow");
        assertThat(contract(SetupTest.sample().rule("point", "11.25"))
                        .playedBy(erratic(30))
                        .verify()
                        .actions())
                .contains("Row");
        assertThat(contract(Boats.game().scenario("fair-wind"))
                        .playedBy(erratic(20))
                        .verify()
                        .actions())
                .contains("Sail");
    }

    @Test
    void everyKindOfActionAndEventOccurs() {
        var seen = new TreeSet<String>();
        for (int seed = 0; seed < 200; seed++) {
            Bot<BoatsState, BoatsAction> bot = erratic(seed % 8 == 0 ? 10 : 100);
            seen.addAll(kindsIn(Boats.game(), bot, seed).asJava());
        }
        // Boats are seldom together but when they are first lowered, and seldom crowded enough to squabble.
        BoatsSetup opening = Boats.game().rules(rules -> rules.withRoundCap(2).withOfficerAuthority(4));
        for (int seed = 0; seed < 100; seed++) {
            seen.addAll(kindsIn(opening, gregarious(), seed).asJava());
        }

        for (int seed = 0; seed < 30; seed++) {
            seen.addAll(kindsIn(
                            TowingTest.aPrize(0).rule("ending", seed == 0 ? "muster" : "salvage"), erratic(100), seed)
                    .asJava());
        }

        assertThat(kinds(BoatsAction.class).appendAll(kinds(BoatsEvent.class)).removeAll(seen))
                .isEmpty();
    }

    @Test
    void theHeuristicBeatsRandom() {
        Report report = Arena.of(Boats.game())
                .between(Boats.heuristic(), Bot.random())
                .games(GAMES)
                .seed(1)
                .run();

        assertThat(report.bot(0).score()).isGreaterThanOrEqualTo(0.9);
    }

    @Test
    void heuristicsDoNotJamEvenAmongIslands() {
        for (var setup : List.<Setup<BoatsState, BoatsAction>>of(
                Boats.game(), Boats.game().scenario("fair-wind"), SetupTest.sample())) {
            Report report = Arena.of(setup)
                    .between(Boats.heuristic(), Boats.heuristic())
                    .games(GAMES)
                    .seed(1)
                    .run();

            assertThat(report.forfeited()).isZero();
            assertThat(report.capped() * 20).isLessThan(GAMES);
        }
    }

    @Test
    void theHeuristicCarriesLoadsFromAHeapTooFarInlandForAChain() {
        var setup = Boats.game()
                .openSea()
                .land(Shape.rectangle(at(0, 0), at(12, 36)))
                .heap(at(4, 9), Cargo.loads(20))
                .finish(inches(54), 6);
        Bot<BoatsState, BoatsAction> idle = decision -> Boats.endTurn();

        var match = setup.start(Dice.seeded(1)).playOut(List.of(Boats.heuristic(), idle), 1);

        assertThat(match.result()).containsExactly(Result.win(0, "home"));
        assertThat(match.events().map(Event::kind)).contains("load-handled").doesNotContain("chained");
    }

    @Test
    void theEvaluationFavoursTheSideThatIsFurtherOn() {
        BoatsState level = Boats.game().firstTurn(0).layOut().get();
        BoatsState ahead = Boats.game()
                .edited(Boats.edit().cargo("Resolute", Cargo.loads(9)))
                .layOut()
                .get();

        assertThat(Boats.GAME.evaluate(level, 0).get()).isCloseTo(0.5, within(1e-9));
        assertThat(Boats.GAME.evaluate(ahead, 0).get()).isGreaterThan(0.6);
        assertThat(Boats.GAME.evaluate(ahead, 1).get()).isLessThan(0.4);
    }

    @Test
    void hintsGiveTheAllowance() {
        // A boat is lowered with her centre within half the ship, an inch, and half herself of the ship's.
        BoatsState state = Harbour.with(Harbour.afloat("Gig", 4, at(20, 20), EAST, 3))
                .layOut()
                .get();

        assertThat(Boats.GAME.hints(state))
                .contains(
                        Hint.of("Gig", "row")
                                .at(List.of("ahead", "port", "starboard", "astern"))
                                .upTo(6, "MA"),
                        Hint.of("AnneA", "lower").upTo(5 + 1 + 2, "inches"));
    }

    @Test
    void aRecordedGameStillPlaysTheSame() {
        Playthrough.verify(Boats.game(), 1, Path.of("src/test/resources/playthroughs/salvage-race.txt"));
    }

    private static Seq<String> kindsIn(BoatsSetup setup, Bot<BoatsState, BoatsAction> bot, int seed) {
        var match = setup.start(Dice.seeded(seed)).playOut(List.of(bot), seed);
        Seq<String> actions = match.history()
                .flatMap(Move::action)
                .map(action -> action.getClass().getName());
        return actions.appendAll(match.events().map(event -> event.getClass().getName()));
    }

    private static Seq<String> kinds(Class<?> type) {
        return type.isSealed()
                ? List.of(type.getPermittedSubclasses()).flatMap(WholeGameTest::kinds)
                : List.of(type.getName());
    }

    private static Seq<BoatsState.BoatPiece> boats(BoatsState state) {
        return state.boats(0).appendAll(state.boats(1));
    }

    private static int figures(BoatsState state, int seat) {
        int inBoats = state.boats(seat).map(boat -> boat.boat().figures()).sum().intValue();
        return state.ship(seat).crew() + inBoats + state.figures(seat).size();
    }

    private static boolean hullsAreClear(BoatsState state) {
        Seq<Hull> hulls = boats(state)
                .flatMap(BoatsState.BoatPiece::place)
                .append(state.ship(0).ship().hull())
                .append(state.ship(1).ship().hull());
        return hulls.forAll(hull ->
                state.table().holds(hull) && !state.land().exists(hull::overlaps) && hulls.count(hull::overlaps) == 1);
    }
}
