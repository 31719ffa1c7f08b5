package io.github.broadside.boats;

import static io.github.broadside.core.table.Angle.EAST;
import static io.github.broadside.core.table.Angle.WEST;
import static io.github.broadside.core.table.Length.inches;
import static io.github.broadside.core.table.Point.at;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.core.Match;
import io.github.broadside.core.form.Answer;
import io.github.broadside.core.form.Dialogue;
import io.github.broadside.core.form.Free;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Fraction;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DialogueTest {
    /** Gig stands off the beach, a short way from the heap, and Cutter lies in open water. */
    private final Match<BoatsState, BoatsAction> match = Harbour.with(side -> side.boat(
                            "Gig", inches(4), boat -> boat.afloat(at(9.5, 10), WEST, 4))
                    .boat("Cutter", inches(5), boat -> boat.afloat(at(20, 20), EAST, 3)))
            .start(Dice.given());

    private static Dialogue<BoatsAction> after(Match<BoatsState, BoatsAction> match, String... values) {
        return match.options().get().after(Vector.of(values)).get();
    }

    private Seq<String> answers(String... values) {
        return after(match, values).next().map(Answer::value);
    }

    private String order(String... values) {
        return Boats.GAME.text(after(match, values).action().get());
    }

    @Test
    void firstComesThePieceThenWhatItDoes() {
        assertThat(answers())
                .containsExactlyInAnyOrder("end-turn", "weigh-anchor", "Anne", "AnneA", "AnneB", "Gig", "Cutter");
        assertThat(answers("AnneA")).containsExactlyInAnyOrder("lower", "abandon-ship");
        assertThat(answers("Cutter")).containsExactlyInAnyOrder("row", "get-out");
    }

    @Test
    void aBoatIsLaunchedAnywhereAlongsideWithAnyCrewThatFits() {
        assertThat(answers("AnneA", "lower", "30,13", "west"))
                .containsExactlyInAnyOrder("1", "2", "3", "4", "5", "6", "7", "8");
        assertThat(order("AnneA", "lower", "30,13", "5", "3")).isEqualTo("lower AnneA 30,13 5 with 3");
        assertThat(after(match, "AnneA", "lower").after("30,20").isLeft()).isTrue();
    }

    @Test
    void onlyAbandonShipIsRiskyAtAnchor() {
        assertThat(after(match, "AnneA", "lower", "30,13", "west").next().head().chance())
                .containsExactly(Fraction.ONE);
        assertThat(after(match, "AnneA", "abandon-ship", "30,13", "west")
                        .next()
                        .head()
                        .chance())
                .containsExactly(Fraction.of(5, 6));
    }

    @Test
    void aCourseTakesLegsUntilItsAllowanceIsSpent() {
        assertThat(after(match, "Cutter", "row", "ahead").free())
                .as("three rowers give 6 MA")
                .containsExactly(Free.number(0, 4.5, "inches"));
        assertThat(after(match, "Cutter", "row", "ahead", "1.5", "port", "20", "astern")
                        .free())
                .as("3 MA are left")
                .containsExactly(Free.number(0, 1.125, "inches"));
        assertThat(order("Cutter", "row", "ahead", "1.5", "port", "20", "astern", "1"))
                .isEqualTo("row Cutter ahead 1.5 port 20 astern 1");
        assertThat(answers("Cutter", "row", "ahead", "4.5")).isEmpty();
    }

    @Test
    void aChainPassesAnyPartOfAHeap() {
        assertThat(answers("Gig", "chain-aboard", "3 loads")).containsExactly("5,10");
        assertThat(order("Gig", "chain-aboard", "3 loads", "5,10")).isEqualTo("chain-aboard Gig 3 loads from 5,10");
    }

    @Test
    void aFigureLeadsItsShipmatesAboard() {
        var ashore = Harbour.nextRound(Harbour.play(match, "get-out Gig 6.5,11", "get-out Gig 6.5,9"));
        Dialogue<BoatsAction> boarding = after(ashore, "Anne-2", "board", "Gig");

        assertThat(boarding.next().map(Answer::value)).containsExactly("Anne-1");
        assertThat(boarding.after("Anne-1").get().action())
                .containsExactly(new BoatsAction.Board("Gig", Vector.of("Anne-2", "Anne-1")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"row", "row-together", "lower", "embark", "unload", "chain-ashore", "get-out", "board", "go"})
    void aPieceThatIsNotThereLeadsNowhere(String verb) {
        assertThat(match.options().get().after(Vector.of("Nobody", verb)).isLeft())
                .isTrue();
    }

    @Test
    void aHeapIsNoFartherThanTheFreeHandsCanReach() {
        assertThat(after(match, "Gig", "chain-aboard", "1 load")
                        .free()
                        .get()
                        .allowance()
                        .amount())
                .as("half the boat, four bases, and half the heap")
                .isEqualTo(2 + 4 + 0.5);
    }

    @Test
    void inOpenWaterAFigureCanOnlyDiveInBesideHisBoat() {
        assertThat(after(match, "Cutter", "get-out").free().get().allowance().amount())
                .as("half the boat, an inch, and half his base")
                .isEqualTo(2.5 + 1 + 0.5);
    }

    @Test
    void moreThanTwentyLoadsAreGivenAsANumber() {
        var barge = Harbour.with(side -> side.hold(Cargo.loads(30)).boat("Barge", inches(6)))
                .start(Dice.given());

        assertThat(after(barge, "Barge", "load").free()).containsExactly(Free.whole(1, 24, "loads"));
        assertThat(after(barge, "Barge", "load", "23", "12").action())
                .containsExactly(Boats.GAME.parse("load Barge 23 loads by 12"));
    }
}
