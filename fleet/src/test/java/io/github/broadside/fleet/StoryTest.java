package io.github.broadside.fleet;

import static io.github.broadside.core.table.Angle.EAST;
import static io.github.broadside.core.table.Angle.WEST;
import static io.github.broadside.core.table.Length.inches;
import static io.github.broadside.core.table.Point.at;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.Event;
import io.github.broadside.core.Highlight;
import io.github.broadside.core.Match;
import io.github.broadside.core.Step;
import io.github.broadside.core.picture.Ink;
import io.github.broadside.core.picture.Mark;
import io.github.broadside.core.picture.Scoreboard;
import io.github.broadside.core.story.Storyteller;
import io.github.broadside.core.table.Shape;
import io.github.broadside.dice.Dice;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import org.junit.jupiter.api.Test;

/** What the players are told and shown. */
class StoryTest {
    private final FleetSetup setup = Battles.sea()
            .side(
                    "Navy",
                    s -> s.ship("Hawk", 3, at(10, 10), EAST)
                            .ship("Lynx", 2, at(10, 20), EAST)
                            .ship("Wren", 1, at(10, 30), EAST))
            .side("Pirates", s -> s.ship("Gull", 1, at(20, 10), WEST));

    @Test
    void outcomesThatAreToldAlikeAreAlike() {
        for (int seed = 0; seed < 3; seed++) {
            var match = Fleet.game()
                    .rules(rules -> rules.withCrippledShips())
                    .rule("sequence", FleetRules.Sequence.values()[seed].name())
                    .start(Dice.seeded(seed));
            Dice choices = Dice.seeded(~seed);
            while (!match.isOver() && match.decisions() < 150) {
                var action = choices.below(3) == 0
                        ? match.menu().pick(choices)
                        : Fleet.heuristic().choose(match.decision(seed));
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
    void aSquadronsMovesAreOneLineThatNamesItsSide() {
        var match = Battles.start(setup)
                .then(Fleet.ship("Hawk").sail(inches(4)))
                .then(Fleet.ship("Lynx").hold())
                .then(Fleet.ship("Wren").port());

        assertThat(Storyteller.lines(match.events(), Fleet.GAME.cast(match.state()))
                        .last()
                        .text())
                .isEqualTo("Hawk (Navy) and Wren (Navy) sail, and 1 other lies still.");
    }

    @Test
    void aSinkingIsATurningPoint() {
        var match = Battles.start(setup)
                .then(Fleet.ship("Hawk").sail(inches(4)))
                .then(Fleet.end())
                .then(Fleet.end())
                .then(Fleet.ship("Hawk").fireAt("Gull"));

        assertThat(match.events().flatMap(Event::highlight)).containsExactly(Highlight.decisive("Sunk"));
    }

    @Test
    void theScoreIsTheMasts() {
        assertThat(Fleet.GAME.scoreboard(Battles.start(setup).state()).sides().map(Scoreboard.Side::score))
                .containsExactly("6 masts", "1 mast");
    }

    @Test
    void aCourseShowsWhereTheShipEndsAndWhatHerGunsWouldReach() {
        assertThat(guides(Battles.start(setup), "Hawk", "sail", "4"))
                .containsExactlyInAnyOrder(
                        Mark.arrow(at(10, 10), at(14, 10), Ink.CHALK),
                        Mark.area(Shape.hull(at(14, 10), EAST, 3, 1), Ink.CHALK),
                        Mark.dashed(at(14, 10), at(16, 10), Ink.GOLD),
                        Mark.area(Shape.hull(at(14, 10), EAST, 15, 13), Ink.SHOT),
                        Mark.dashed(at(14, 10), at(20, 10), Ink.SHOT));
    }

    private static Seq<Mark> guides(Match<FleetState, FleetAction> match, String... answers) {
        return match.options().get().after(Vector.of(answers)).get().guides();
    }
}
