package io.github.broadside.boats;

import static io.github.broadside.boats.Harbour.afloat;
import static io.github.broadside.boats.Harbour.play;
import static io.github.broadside.core.table.Angle.EAST;
import static io.github.broadside.core.table.Angle.WEST;
import static io.github.broadside.core.table.Length.inches;
import static io.github.broadside.core.table.Point.at;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.seamanship.End;
import io.github.broadside.core.Match;
import io.github.broadside.core.Step;
import io.github.broadside.core.form.Free;
import io.github.broadside.core.picture.Ink;
import io.github.broadside.core.picture.Mark;
import io.github.broadside.core.picture.Scoreboard;
import io.github.broadside.core.story.Line;
import io.github.broadside.core.story.Storyteller;
import io.github.broadside.core.table.Shape;
import io.github.broadside.dice.Dice;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import org.junit.jupiter.api.Test;

/** What the players are told and shown. */
class StoryTest {
    private final Match<BoatsState, BoatsAction> match = Harbour.with(side -> side.hold(Cargo.loads(3))
                    .boat(
                            "Barge",
                            inches(6),
                            boat -> boat.afloat(at(15, 20), EAST, 4).gun(End.PROW)))
            .start(Dice.given());

    @Test
    void outcomesThatAreToldAlikeAreAlike() {
        for (int seed = 0; seed < 4; seed++) {
            var match = Boats.game()
                    .scenario(seed % 2 == 0 ? "salvage-race" : "fair-wind")
                    .start(Dice.seeded(seed));
            Dice choices = Dice.seeded(~seed);
            while (!match.isOver() && match.decisions() < 200) {
                var action = choices.below(3) == 0
                        ? match.menu().pick(choices)
                        : Boats.heuristic().choose(match.decision(seed));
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
    void aBoatIsNamedWithItsSideAndAWalkIsOneLine() {
        var walked = play(
                Harbour.with(afloat("Gig", 4, at(10, 10), WEST, 4)).start(Dice.given()),
                "get-out Gig 6.5,10",
                "go Anne-1 6.5,11",
                "go Anne-1 6.5,13");

        assertThat(Storyteller.lines(walked.events(), Boats.GAME.cast(walked.state()))
                        .map(Line::text))
                .endsWith("Anne-1 wades ashore from Gig (Us).", "Anne-1 walks 3 inches.");
    }

    @Test
    void theScoreIsTheSalvage() {
        assertThat(Boats.GAME.scoreboard(match.state()).sides().head())
                .isEqualTo(new Scoreboard.Side(
                        0, "Us", "3/18 loads", Vector.of("12 hands on board", "2 boats stowed", "19 inches to go")));
    }

    @Test
    void aCourseShowsWhereTheBoatEndsWhereItCouldGoOnToAndWhereItWouldFire() {
        Seq<Mark> shown = guides(match, "Barge", "row", "ahead", "3");

        assertThat(shown)
                .contains(
                        Mark.arrow(at(15, 20), at(18, 20), Ink.CHALK),
                        Mark.area(Shape.hull(at(18, 20), EAST, 6, 2), Ink.CHALK),
                        Mark.dashed(at(21, 20), at(33, 20), Ink.SHOT));
        assertThat(shown)
                .anyMatch(mark -> mark instanceof Mark.Line line
                        && line.ink() == Ink.GOLD
                        && line.path().points().contains(at(21, 20)));
    }

    @Test
    void whatIsLeftOfAPartlySpentMaCanStillBeRowed() {
        assertThat(match.options()
                        .get()
                        .after(Vector.of("Barge", "row", "ahead", "1", "port", "20", "ahead"))
                        .get()
                        .free())
                .containsExactly(Free.number(0, 4.25, "inches"));
    }

    private static Seq<Mark> guides(Match<BoatsState, BoatsAction> match, String... answers) {
        return match.options().get().after(Vector.of(answers)).get().guides();
    }
}
