package io.github.broadside.examples.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.broadside.core.Match;
import io.github.broadside.core.Setup;
import io.github.broadside.core.box.Games;
import io.github.broadside.core.learn.NumberedDialogue;
import io.github.broadside.core.learn.Observation;
import io.github.broadside.core.table.Point;
import io.github.broadside.dice.Dice;
import io.github.broadside.examples.owngame.BoastBox;
import io.github.broadside.musket.Musket;
import io.github.broadside.skirmish.Skirmish;
import io.github.broadside.skirmish.SkirmishState;
import io.vavr.collection.Iterator;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a learner is given. The contract kit checks its shape and its secrecy in every game. */
class ObservationTest {
    private static <S, A> Match<S, A> begunBy(int seat, Setup<S, A> setup) {
        return Iterator.from(0)
                .map(seed -> setup.start(Dice.seeded(seed)))
                .find(match -> match.toAct().contains(seat))
                .get()
                .withDice(Dice.seeded(0));
    }

    private static <S, A> NumberedDialogue<A> asked(Match<S, A> match) {
        return NumberedDialogue.of(match.game(), match.state(), match.toAct().get());
    }

    /** Answers by the names of their numbers. */
    private static <A> NumberedDialogue<A> saying(NumberedDialogue<A> first, String names) {
        return Vector.of(names.split("; ", -1))
                .foldLeft(
                        first,
                        (soFar, name) -> soFar.then(soFar.inWords().indexNames().indexOf(name)));
    }

    @ParameterizedTest
    @CsvSource({
        "musket, farmstead, piece 2; moves; place 5",
        "fleet, squadrons, piece 1; sail; port; quarter inches 12; no more",
        "boats, fair-wind, weigh-anchor + end-turn + weigh-anchor + sail; helm 0; turn 4; ahead; run 1; no more",
        "skirmish, brawl, first + piece 3; lead; alone; to; place 18"
    })
    void theSameAnswersDoTheSameFromEitherSideOfTheTable(String game, String scenario, String answers) {
        Seq<Observation> seen = Vector.of(0, 1).map(seat -> {
            Match<Object, Object> match = begunBy(seat, Games.untyped(game).scenario(scenario));
            Match<Object, Object> after = Vector.of(answers.split(" \\+ ", -1))
                    .foldLeft(
                            match,
                            (now, action) ->
                                    now.then(saying(asked(now), action).action().get()));
            assertThat(after.game().observe(after.view(seat), seat))
                    .isNotEqualTo(match.game().observe(match.view(seat), seat));
            return after.game().observe(after.view(seat), seat);
        });

        assertThat(seen.get(0).toArray()).containsExactly(seen.get(1).toArray(), within(0.002f));
    }

    @Test
    void eitherCoachPlaysFromTheWest() {
        for (int seat = 0; seat < 2; seat++) {
            Match<Object, Object> match =
                    Games.untyped("bloodbowl").scenario("orc-v-orc").start(Dice.seeded(1));
            while (!(match.toAct().contains(seat)
                    && match.playText("formation wedge").isRight())) {
                match = match.timeOut().get();
            }
            Match<Object, Object> linedUp = match.playText("formation wedge").get();
            Observation.Part pitch =
                    linedUp.game().observe(linedUp.view(seat), seat).part("pitch");

            assertThat(pitch.get("own players", 8, 13)).isOne();
            assertThat(pitch.get("own players", 8, 14)).isZero();
            assertThat(pitch.get("own tackle zones", 8, 14)).isEqualTo(3 / 8f);
        }
    }

    @Test
    void theAnswersSoFarAreInTheObservation() {
        var asked = saying(asked(begunBy(0, Games.untyped("musket").standard())), "piece 2; moves");
        Observation.Part answers = asked.observation().part("answers");

        assertThat(answers.get("moves")).isOne();
        assertThat(answers.get("piece 2")).isEqualTo(0.5f);
        assertThat(answers.get("piece 1")).isZero();
    }

    @Test
    void anAnswerThatIsMaskedOutIsNamed() {
        var asked = asked(begunBy(0, Games.untyped("musket").standard()));

        assertThatThrownBy(() -> saying(asked, "piece 12")).hasMessageContaining("(piece 12) is masked out");
        assertThatThrownBy(() -> asked.then(-1)).hasMessageContaining("is not from 0 to");
    }

    @Test
    void aSeatRemembersItsOwnPiratesAndKnowsNobodyElses() {
        var match = Skirmish.game().start(Dice.seeded(1));
        int seat = (match.state().captain().get() + 1) % 4;
        SkirmishState truth = match.state();
        Observation.Part memory = Skirmish.GAME.observe(match.view(seat), seat).part("memory");
        Seq<Integer> own = truth.hiddenPiratesOf(seat).map(truth.figures()::indexOf);
        Seq<Integer> rivals = truth.hiddenPiratesOf((seat + 1) % 4).map(truth.figures()::indexOf);

        assertThat(own).isNotEmpty().allMatch(row -> memory.get("held by seat 0", row) == 1);
        assertThat(rivals).isNotEmpty().allMatch(row -> memory.get("held by seat 1", row) == 0);
    }

    @Test
    void aStrangersGameGetsAPlainObservationThatFollowsItsView() {
        var match = new BoastBox().standard().start(Dice.seeded(1));
        var next = match.then(match.menu().first());
        Observation before = NumberedDialogue.of(match.game(), match.state(), 0).observation();
        Observation after = NumberedDialogue.of(match.game(), next.state(), 0).observation();

        assertThat(after.part("view")).isNotEqualTo(before.part("view"));
        assertThat(after.size()).isEqualTo(before.size());
    }

    @Test
    void aMoveThatIsNotOnOfferIsImitatedByTheNearestThatIs() {
        var match = begunBy(0, Musket.game());
        var first = asked(match);
        var offered = saying(first, "piece 2; moves; place 5").action().get();
        var figure = match.state().figures().get(2);
        Point nearly = figure.at().plus(19, 0.3);

        Seq<Integer> numbers = first.numbersFor(match.parse(figure.name() + " moves " + nearly.x() + "," + nearly.y())
                .get());

        assertThat(numbers.foldLeft(first, NumberedDialogue::then).action()).contains(offered);
    }
}
