package io.github.broadside.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import io.github.broadside.core.Decision;
import io.github.broadside.core.Dial;
import io.github.broadside.core.Dials;
import io.github.broadside.core.Edit;
import io.github.broadside.core.Game;
import io.github.broadside.core.Match;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Refusals;
import io.github.broadside.core.RefusedException;
import io.github.broadside.core.Setup;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.box.GameBox;
import io.github.broadside.core.box.Games;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.picture.Picture;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.dice.Dice;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Try;
import java.util.function.BiConsumer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Real states with something changed at random must be refused in words, or else play on. {@code -Dgames=} tries more. */
class SloppyPositionsTest {
    private static final int GAMES = Integer.getInteger("games", 1);
    private static final long SEED = Long.getLong("seed", 0);
    private static final int TRIES_A_GAME = 6;
    private static final int LONGEST = GAMES > 1 ? 20_000 : 200;
    private static final Vector<Json> NONSENSE = Json.parse(
                    "[null, -1, 0, 1, 2, 7, 0.5, 1000, 2147483647, -2147483648, 1e12, 1e300, true, \"\", \"nobody\", \"0,0\", \"99,99\", [], {}]")
            .items();

    @ParameterizedTest
    @MethodSource("io.github.broadside.examples.stored.Kept#games")
    void aMutatedStateIsRefusedOrPlaysOn(String name) {
        eachStage(name, TRIES_A_GAME, (match, dice) -> {
            Json state = Json.of(match.state());
            Json changes = mutation(state, dice);
            Setup.read(match.game(), state.changedBy(changes))
                    .tryStart(Dice.seeded(1))
                    .peek(started -> playsOn(started, dice, changes))
                    .peekLeft(SloppyPositionsTest::isInWords);
        });
    }

    @ParameterizedTest
    @MethodSource("io.github.broadside.examples.stored.Kept#games")
    void aDialIsRefusedForWhatIsPublicOrPlaysOn(String name) {
        eachStage(name, TRIES_A_GAME, (match, dice) -> {
            Seq<Dials<Object>> all = match.dials();
            Dials<Object> dials = any(dice.below(3) == 0 ? all.take(4) : all, dice);
            Dial<Object> dial = any(dials.all(), dice);
            Picture table = match.picture();
            String value = dial.valueAt(Point.at(dice.below((int) table.width()), dice.below((int) table.depth())))
                    .getOrElse(() -> dial.choices().isEmpty() ? "" + (dice.below(9) - 1) : any(dial.choices(), dice));
            String what = dials.subject() + " " + dial.name() + " " + value;
            Try.of(() -> dial.to(value))
                    .onFailure(fault -> assertThat(fault).as(what).isInstanceOf(BadInputException.class))
                    .forEach(edit -> match.correctInPublic(edit, "a test")
                            .peek(corrected -> playsOn(corrected, dice, what))
                            .peekLeft(refusal ->
                                    assertThat(refusal).as(what).isInstanceOf(Refusals.ImpossiblePosition.class))
                            .peekLeft(SloppyPositionsTest::isInWords));
        });
    }

    @ParameterizedTest
    @MethodSource("io.github.broadside.examples.stored.Kept#games")
    void aDialThatIsSetAsItStandsIsAcceptedAndStaysSo(String name) {
        eachStage(name, 4, (match, dice) -> {
            Dials<Object> dials = any(match.dials(), dice);
            // A place is shown rounded, which may be just enough for two bases that touch to overlap.
            Seq<Dial<Object>> set = dials.all().reject(Dial::takesAPlace);
            Edit<Object, ?> edit = set.<Edit<Object, ?>>map(dial -> dial.to(dial.value()))
                    .fold(Edit.of(state -> state), (one, other) -> one.and(other));

            Seq<Dial<Object>> after = match.correctInPublic(edit, "a test")
                    .getOrElseThrow(RefusedException::new)
                    .dials()
                    .find(other -> other.subject().equals(dials.subject()))
                    .get()
                    .all();

            assertThat(after.map(Dial::value)).isEqualTo(dials.all().map(Dial::value));
        });
    }

    private static void eachStage(String name, int tries, BiConsumer<Match<Object, Object>, Dice> trial) {
        GameBox<Object, Object> box = Games.untyped(name);
        for (int game = 0; game < GAMES; game++) {
            Dice dice = Dice.seeded(SEED + game);
            Match<Object, Object> match =
                    box.scenario(any(box.scenarios(), dice)).start(Dice.seeded(SEED + game));
            for (int tried = 0; tried < tries && !match.isOver(); tried++) {
                trial.accept(match, dice);
                for (int steps = dice.below(60); steps > 0 && !match.isOver(); steps--) {
                    match = match.then(match.menu().pick(dice));
                }
            }
        }
    }

    /** Each key of an object is as likely as any other, so that a long list does not hide a short one. */
    private static Json mutation(Json state, Dice dice) {
        String pointer = "";
        Json here = state;
        Json sibling = state;
        while (partsOf(here).nonEmpty() && (pointer.isEmpty() || dice.below(10) > 0)) {
            Tuple2<String, Json> part = any(partsOf(here), dice);
            sibling = partsOf(sibling)
                    .find(other -> other._1().equals(part._1()))
                    .map(Tuple2::_2)
                    .getOrElse(part._2());
            sibling = here.isArray() ? any(here.items(), dice) : sibling;
            pointer += "/" + part._1();
            here = part._2();
        }
        return Json.object().with(pointer, dice.below(2) == 0 ? any(NONSENSE, dice) : plausible(here, sibling, dice));
    }

    private static Object plausible(Json value, Json sibling, Dice dice) {
        if (value.isArray() && value.items().nonEmpty()) {
            Vector<Json> items = value.items();
            return dice.below(2) == 0 ? items.removeAt(dice.below(items.size())) : items.append(any(items, dice));
        }
        if (!sibling.equals(value)) {
            return sibling;
        }
        return Try.<Object>of(() -> value.number() + dice.below(5) - 2)
                .recover(no -> !value.equals(Json.of(true)))
                .get();
    }

    private static Vector<Tuple2<String, Json>> partsOf(Json json) {
        if (json.isArray()) {
            return json.items().zipWithIndex((item, place) -> Tuple.of(place.toString(), item));
        }
        return json.isObject() ? json.keys().map(key -> Tuple.of(key, json.get(key))) : Vector.empty();
    }

    private static <T> T any(Seq<T> items, Dice dice) {
        return items.get(dice.below(items.size()));
    }

    private static void isInWords(Refusal refusal) {
        assertThat(refusal.message()).startsWith("The position has ").doesNotContain("java.", "Exception", "io.github");
    }

    private static void playsOn(Match<Object, Object> start, Dice dice, Object change) {
        Game<Object, Object> game = start.game();
        assertThatCode(() -> {
                    Object state = start.state();
                    for (int made = 0; made < LONGEST && game.toAct(state) != Game.NOBODY; made++) {
                        Object action = made < 8
                                ? game.heuristic().choose(Decision.in(game, state, dice))
                                : game.menu(state).pick(dice);
                        state = game.apply(state, action, Umpire.silent(dice));
                    }
                })
                .as("play after %s", change)
                .doesNotThrowAnyException();
    }
}
