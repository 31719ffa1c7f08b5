package io.github.broadside.skirmish;

import static io.github.broadside.core.table.Point.at;
import static io.github.broadside.skirmish.Scene.BLUE;
import static io.github.broadside.skirmish.Scene.ORANGE;
import static io.github.broadside.skirmish.Scene.SKY;
import static io.github.broadside.skirmish.Skirmish.GAME;
import static io.github.broadside.skirmish.Skirmish.card;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.Match;
import io.github.broadside.core.Rolled;
import io.github.broadside.core.Step;
import io.github.broadside.core.form.Answer;
import io.github.broadside.core.picture.Mark;
import io.github.broadside.core.picture.Scoreboard;
import io.github.broadside.core.story.Ending;
import io.github.broadside.core.story.Line;
import io.github.broadside.core.story.Storyteller;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Fraction;
import io.github.broadside.skirmish.combat.Gun;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import org.junit.jupiter.api.Test;

/** What a person reads and sees. */
class StoryTest {
    private static Seq<Mark> guides(Scene scene, String... answers) {
        return scene.play("").options().get().after(Vector.of(answers)).get().guides();
    }

    private static Seq<String> lines(Match<SkirmishState, SkirmishAction> match) {
        return Storyteller.lines(match.events(), GAME.cast(match.state()))
                .reject(line -> line.event() instanceof Rolled)
                .map(Line::text);
    }

    @Test
    void outcomesThatDifferHaveLabelsThatDiffer() {
        int compared = 0;
        for (int seed = 0; seed < 3; seed++) {
            var match = Skirmish.game().rule("cannibals", "on").start(Dice.seeded(seed));
            while (match.decisions() < 400 && !match.isOver()) {
                SkirmishAction action = Skirmish.heuristic().choose(match.decision(seed));
                var outlook = match.outlook(action).get();
                Vector<Step<SkirmishState>> steps = Vector.tabulate(6, throwing -> outlook.roll(Dice.seeded(throwing)));
                assertThat(steps.groupBy(Step::story).values())
                        .as(GAME.text(action))
                        .allMatch(alike -> alike.map(Step::state).distinct().size() == 1);
                compared += steps.map(Step::state).distinct().size() - 1;
                match = match.then(action);
            }
        }
        assertThat(compared).isGreaterThan(500);
    }

    @Test
    void movesAreFoldedIntoOneLine() {
        var match = Scene.fight().play("lead Ned to 40,20; move Sam; go 2,40; move Tom; pass", 1, 2, 1, 1, 1, 1);

        assertThat(lines(match)).containsExactly("On the move: Ned and Sam. Standing fast: Tom.");
    }

    @Test
    void theEndingSaysWhoWonAndWhy() {
        var match =
                Scene.quiet().shown("Dan").afloat(36, 10, "Dan").carrying("Dan").play("move Dan; go 36,5; end", 3);

        assertThat(lines(match).last()).startsWith("Orange wins: the treasure is aboard the ship");
        assertThat(Ending.turningPoints(match.events(), GAME.cast(match.state())))
                .containsExactly("Dan brings the chest aboard the ship.");
    }

    @Test
    void theScoreboardShowsASeatItsOwnCardsAndOnlyCountsTheOthers() {
        var match = new Scene()
                .holding(ORANGE, card("trap"))
                .holding(SKY, card("rum"))
                .play("");
        Seq<Scoreboard.Side> sides = GAME.scoreboard(match.view(ORANGE)).sides();

        assertThat(sides.get(ORANGE).has())
                .containsExactly("Ned (secret Important Pirate)", "Dan (secret)", "Eli (secret)", "Trap");
        assertThat(sides.get(SKY).has()).containsExactly("2 secret pirates", "1 card");
        assertThat(sides.get(BLUE).has()).containsExactly("Captain", "has seen the map", "1 secret pirate");
        assertThat(sides.map(Scoreboard.Side::score)).containsExactly("2 pirates", "3 pirates", "2 pirates");
        assertThat(GAME.scoreboard(match.view(BLUE)).sides().head().has()).contains("map: the Old Tree");
        assertThat(GAME.glossary(match.view(ORANGE)).keySet()).hasSize(20 + 1).contains("Trap", "Rum", "Black Spot");
    }

    @Test
    void anOrderShowsItsRangeItsConeOrItsArc() {
        Scene scene = Scene.fight(setup -> setup.cannon("Meg", at(11, 20), Angle.EAST))
                .armed("Ned", ned -> ned.with(Gun.BLUNDERBUSS))
                .put("Bob", 15, 20);

        assertThat(guides(scene, "Ned", "shoot", "Bob").map(mark -> ((Mark.Area) mark).shape()))
                .containsExactly(Shape.circle(at(10, 20), 12.5), Shape.cone(at(10.5, 20), Angle.EAST, 12, 4));
        assertThat(guides(scene, "Ned", "lead").map(mark -> ((Mark.Area) mark).shape()))
                .containsExactly(Shape.circle(at(10, 20), 12));
        assertThat(((Mark.Line) guides(scene, "Ned", "fire").single())
                        .path()
                        .points()
                        .map(Point::rounded))
                .contains(at(11, 20), at(23.73, 7.27), at(23.73, 32.73));
    }

    @Test
    void everySiteCanBePointedAtAndADigHasItsChance() {
        Scene scene = Scene.quiet().shown("Dan").put("Dan", 25, 42);
        var match = scene.play("move Dan", 1, 1);
        Seq<String> drawn = GAME.picture(match.view(ORANGE))
                .marks()
                .filter(Mark.Piece.class::isInstance)
                .map(mark -> ((Mark.Piece) mark).id());

        assertThat(match.options().get().after("go").get().next().flatMap(Answer::piece))
                .hasSize(12)
                .isSubsetOf(drawn);
        assertThat(scene.play("")
                        .options()
                        .get()
                        .after("Dan")
                        .get()
                        .next()
                        .filter(answer -> answer.value().equals("dig"))
                        .flatMap(Answer::chance))
                .containsExactly(Fraction.of(1, 42));
    }
}
