package io.github.broadside.musket;

import static io.github.broadside.core.table.Point.at;
import static io.github.broadside.musket.Figure.Status.DEAD;
import static io.github.broadside.musket.Figure.Status.DOWN;
import static io.github.broadside.musket.Figure.Status.UNLOADED;
import static io.github.broadside.musket.Musket.figure;
import static io.github.broadside.musket.Positions.nedAndTom;
import static io.github.broadside.musket.Positions.play;
import static io.github.broadside.musket.Positions.refusal;
import static io.github.broadside.musket.Positions.start;
import static io.github.broadside.musket.Positions.table;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.Event;
import io.github.broadside.core.Highlight;
import io.github.broadside.core.Match;
import io.github.broadside.core.Refusals;
import io.github.broadside.core.Step;
import io.github.broadside.core.form.Answer;
import io.github.broadside.core.picture.Ink;
import io.github.broadside.core.picture.Mark;
import io.github.broadside.core.picture.Scoreboard;
import io.github.broadside.core.story.Storyteller;
import io.github.broadside.core.table.Shape;
import io.github.broadside.dice.Dice;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import org.junit.jupiter.api.Test;

/** What the players are told. */
class StoryTest {
    private final MusketSetup battered = table(
            red -> red.foot("Ned", at(10, 40), UNLOADED)
                    .foot("Rob", at(10, 50), DOWN)
                    .foot("Sam", at(10, 60), DEAD),
            blue -> blue.foot("Tom", at(100, 40)));

    @Test
    void theRollOffIsTold() {
        assertThat(Musket.game().start(Dice.given(3, 3, 2, 5)).latestEvents())
                .contains(new MusketEvent.RollOffWon(1, "Separatists"));
    }

    @Test
    void aChargeIsToldAndThenItsBout() {
        var match = play(start(nedAndTom(at(10, 40), at(25, 40))), figure("Ned").charge("Tom"), 5, 2);

        assertThat(match.latestEvents().filter(MusketEvent.class::isInstance).map(Object::getClass))
                .containsExactly(MusketEvent.Charged.class, MusketEvent.Fought.class);
    }

    @Test
    void reloadingAndRallyingAreTold() {
        assertThat(play(start(battered), figure("Ned").reload()).latestEvents())
                .containsExactly(new MusketEvent.Reloaded("Ned"));
        assertThat(play(start(battered), figure("Rob").rally(), 4).latestEvents())
                .contains(new MusketEvent.Rallied("Rob", RallyResult.STANDS));
    }

    @Test
    void anOrderToNobodyOrToTheDeadSaysSo() {
        assertThat(refusal(battered, figure("Zed").reload())).isEqualTo(new Refusals.NoSuchPiece("Zed"));
        assertThat(refusal(battered, figure("Sam").reload())).isEqualTo(new MusketRefusal.Dead("Sam"));
    }

    @Test
    void friendsInContactCannotFight() {
        var huddle = table(
                red -> red.foot("Ned", at(10, 40)).foot("Rob", at(12.5, 40)), blue -> blue.foot("Tom", at(100, 40)));

        assertThat(start(huddle).check(figure("Ned").fight("Rob"))).isNotEmpty();
    }

    @Test
    void outcomesThatAreToldAlikeAreAlike() {
        for (int seed = 0; seed < 3; seed++) {
            var match = Musket.game().scenario("cavalry-raid").start(Dice.seeded(seed));
            Dice choices = Dice.seeded(~seed);
            while (!match.isOver() && match.decisions() < 200) {
                var action = choices.below(3) == 0
                        ? match.menu().pick(choices)
                        : Musket.heuristic().choose(match.decision(seed));
                var outlook = match.outlook(action).get();
                var steps = Vector.range(0, 12).map(dice -> outlook.roll(Dice.seeded(dice)));

                assertThat(steps.groupBy(Step::story).values())
                        .allSatisfy(alike ->
                                assertThat(alike.map(Step::state).distinct()).hasSize(1));
                match = match.then(action);
            }
        }
    }

    @Test
    void movesAndReloadsAreOneLine() {
        var setup = table(
                red -> red.foot("Ned", at(10, 40), UNLOADED)
                        .foot("Rob", at(10, 50))
                        .foot("Sam", at(10, 60))
                        .foot("Wat", at(10, 70)),
                blue -> blue.foot("Tom", at(100, 40)));
        var match = start(setup)
                .then(figure("Rob").moveTo(at(20, 50)))
                .then(figure("Ned").reload())
                .then(figure("Sam").moveTo(at(20, 60)));

        assertThat(Storyteller.lines(match.events(), Musket.GAME.cast(match.state()))
                        .last()
                        .text())
                .isEqualTo("Rob and Sam move; Ned reloads.");
    }

    @Test
    void theLastEventSaysWhoWonAndWhy() {
        var match = play(
                start(table(red -> red.foot("Ned", at(10, 40)), blue -> blue.foot("Tom", at(25, 40)))),
                figure("Ned").charge("Tom"),
                5,
                2);

        assertThat(match.events().last().sentence())
                .isEqualTo("The field is left to Red, who win because the morale of Blue has broken.");
        assertThat(match.events().flatMap(Event::highlight)).endsWith(Highlight.decisive("Line broken"));
        assertThat(Musket.GAME.scoreboard(match.state()).sides().map(Scoreboard.Side::score))
                .containsExactly("1 left", "0 left");
    }

    @Test
    void aShotShowsItsRangeAndLineAndAChargeItsReachAndRoute() {
        var match = start(nedAndTom(at(10, 40), at(25, 40)));

        assertThat(guides(match, "Ned", "shoots"))
                .containsExactly(
                        Mark.area(Shape.circle(at(10, 40), 101.25), Ink.SHOT),
                        Mark.dashed(at(10, 40), at(25, 40), Ink.SHOT));
        assertThat(guides(match, "Ned", "charges", "Tom"))
                .contains(
                        Mark.area(Shape.circle(at(10, 40), 21.25), Ink.GOLD),
                        Mark.arrow(at(10, 40), at(22.5, 40), Ink.CHALK));
    }

    @Test
    void anEnemyWhoseNearSideIsTakenCanBeChargedByPointing() {
        var match = start(table(
                red -> red.foot("Ned", at(10, 40)).foot("Rob", at(22.5, 40)), blue -> blue.foot("Tom", at(25, 40))));

        assertThat(match.options()
                        .get()
                        .after(Vector.of("Ned", "charges"))
                        .get()
                        .next()
                        .map(Answer::value))
                .containsExactly("Tom");
    }

    private static Seq<Mark> guides(Match<MusketState, MusketAction> match, String... answers) {
        return match.options().get().after(Vector.of(answers)).get().guides();
    }
}
