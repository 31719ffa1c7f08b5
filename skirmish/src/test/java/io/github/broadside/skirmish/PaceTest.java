package io.github.broadside.skirmish;

import static io.github.broadside.core.table.Point.at;
import static io.github.broadside.skirmish.Scene.BLUE;
import static io.github.broadside.skirmish.Scene.ORANGE;
import static io.github.broadside.skirmish.Scene.SKY;
import static io.github.broadside.skirmish.Skirmish.GAME;
import static io.github.broadside.skirmish.Skirmish.card;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.Game;
import io.github.broadside.core.Policy;
import io.github.broadside.core.form.Dialogue;
import io.github.broadside.dice.Dice;
import io.github.broadside.skirmish.cards.Card;
import io.github.broadside.skirmish.cards.Deck;
import io.github.broadside.skirmish.cards.Moment;
import io.vavr.collection.Vector;
import org.junit.jupiter.api.Test;

/** Who is asked, and how often. */
class PaceTest {
    private static Scene holding(String id) {
        return new Scene(rules -> rules.withDeck(Deck.empty().with(card(id), 1)))
                .holding(SKY, card(id))
                .shown("Dan")
                .put("Dan", 30, 30)
                .put("Hal", 34, 30);
    }

    @Test
    void aSeatIsAskedOnlyWhereACardThatItMightHoldIsUrgent() {
        assertThat(holding("har-me-hearty").after("shoot Hal with Dan").moment())
                .contains(Moment.BEFORE_SHOT);
        assertThat(holding("har-me-hearty").play("move Dan", 1, 1).toAct()).contains(ORANGE);
        assertThat(holding("har-me-hearty").after("end").round()).isEqualTo(2);
        assertThat(holding("trap").after("end").moment()).contains(Moment.TURN_END);
        assertThat(holding("blank").play("shoot Hal with Dan", 6).toAct()).contains(ORANGE);
    }

    @Test
    void aSeatThatHoldsABlankIsAskedJustAsIfItHeldTheCard() {
        Vector<String> held = Vector.of("blank", "har-me-hearty");

        assertThat(held.flatMap(id -> new Scene()
                        .holding(SKY, card(id))
                        .shown("Dan")
                        .put("Dan", 30, 30)
                        .put("Hal", 34, 30)
                        .play("shoot Hal with Dan")
                        .toAct()))
                .containsExactly(SKY, SKY);
    }

    @Test
    void aStandingPassWakesOnlyForTheCardThatItIsToldTo() {
        SkirmishState view = holding("har-me-hearty").play("shoot Hal with Dan").view(SKY);

        assertThat(GAME.interruptions(view, SKY)).containsExactly("Har Me Hearty", "Revealing", "Going last");
        assertThat(Policy.passing(GAME, "Har Me Hearty"::equals).answer(view, SKY))
                .isEmpty();
        assertThat(Policy.passing(GAME, "Rum"::equals).answer(view, SKY)).contains(Skirmish.pass());
    }

    /** The dialogue tries every figure and place, so it finds any play that a card's own short list might miss. */
    @Test
    void aStandingPassNeverSleepsThroughAPlayOfACardThatItWakesFor() {
        int woken = 0;
        for (SkirmishState state : Vector.of(1L, 2L).flatMap(seed -> new RandomPlay(4, seed, 400).states())) {
            int seat = GAME.toAct(state);
            if (seat == Game.NOBODY || GAME.window(GAME.view(state, seat)).isEmpty()) {
                continue;
            }
            SkirmishState view = GAME.view(state, seat);
            for (Card card : view.handOf(seat).distinct().remove(card("blank"))) {
                if (Dialogue.of(GAME, view).after(Vector.of("play", card.id())).isRight()) {
                    assertThat(Policy.passing(GAME, card.title()::endsWith).answer(view, seat))
                            .as(card.id())
                            .isEmpty();
                    woken++;
                }
            }
        }
        assertThat(woken).isGreaterThan(20);
    }

    @Test
    void aStandingPassGoesFirstAndEndsAnIdleTurnUnlessItWakesForThose() {
        SkirmishState spot = Scene.quiet().play("end").view(BLUE);
        Scene scene = Scene.quiet().party(Duty.FRUIT, SKY, "Ned", "Dan");
        assertThat(GAME.window(scene.play("").view(ORANGE)))
                .as("Eli would be free")
                .isEmpty();
        SkirmishState idle = scene.party(Duty.FRUIT, SKY, "Eli").play("").view(ORANGE);

        assertThat(Policy.passing(GAME, "Revealing"::equals).answer(spot, BLUE)).contains(GAME.parse("first"));
        assertThat(Policy.passing(GAME, "Going last"::equals).answer(spot, BLUE))
                .isEmpty();
        assertThat(Policy.passing(GAME, "Going last"::equals).answer(idle, ORANGE))
                .contains(Skirmish.endTurn());
        assertThat(Policy.passing(GAME, "Revealing"::equals).answer(idle, ORANGE))
                .isEmpty();
    }

    @Test
    void oneOrderSendsSeveralGroupsEachOnItsOwnRoll() {
        Scene scene = Scene.quiet()
                .shown("Ned", "Dan", "Eli")
                .put("Dan", 25, 30)
                .put("Eli", 25, 28)
                .put("Ned", 14, 42);
        SkirmishState after = scene.after("rally Dan, Ned, Eli to 25,42", 2, 3, 1, 1);

        assertThat(Vector.of("Dan", "Eli", "Ned").map(name -> after.figure(name).at()))
                .containsExactly(at(25, 35), at(25, 33), at(16, 42));
        assertThat(scene.refusal("rally Dan, Hal to cave")).contains("another seat");
        assertThat(scene.refusal("rally Dan, Ned to 25,5")).contains("the sea");
        assertThat(scene.holding(SKY, card("rum")).story("rally Dan, Ned to cave; pass; play rum on Ned", 1, 1))
                .as("each move has its window")
                .contains("Nothing comes of Ned's attempt.");
        assertThat(scene.party(Duty.FRUIT, ORANGE, "Eli").refusal("rally Dan, Eli to cave"))
                .contains("under orders");
    }

    @Test
    void thoseRalliedOnDeckRollOneByOneAndMayStillFight() {
        Scene scene = Scene.quiet()
                .shown("Dan", "Eli", "Fay")
                .put("Dan", 32, 5)
                .put("Eli", 30, 5)
                .put("Fay", 36, 5);

        assertThat(scene.story("rally Dan, Eli at Fay; attack Fay with Dan", 3, 1, 3, 3))
                .contains("Dan goes for Fay with his cutlass.");
    }

    @Test
    void oneOrderHasAllOfASeatsFiguresRunFromTheBarrelOrStand() {
        Scene scene = Scene.quiet()
                .holding(ORANGE, card("barrel-of-fun"))
                .put("Dan", 29.5, 30)
                .put("Hal", 37, 30)
                .put("Ike", 33, 34);
        String lit = "play barrel-of-fun on Dan at 40,30; scatter; ";
        SkirmishState ran = scene.after(lit + "scatter", 3, 3, 3, 3, 1);
        SkirmishState stood = scene.after(lit + "stand", 3, 3, 3, 3);

        assertThat(Vector.of("Dan", "Hal", "Ike")
                        .map(name -> ran.figure(name).at().rounded()))
                .containsExactly(at(23.5, 30), at(40, 30), at(33, 35));
        assertThat(Vector.of("Dan", "Hal", "Ike").map(name -> stood.figure(name).isAlive()))
                .containsExactly(true, false, false);
        assertThat(Scene.quiet().shown("Dan").refusal("move Dan; scatter", 1, 1))
                .contains("cannot be done now");
    }

    @Test
    void theMedianHuntIsUnderAThousandDecisionsAndAsksADozingSeatAtMost120() {
        Vector<Integer> decisions = Vector.empty();
        Vector<Integer> prompts = Vector.empty();
        for (int seed = 0; seed < Integer.getInteger("games", 20); seed++) {
            var match = Skirmish.game().start(Dice.seeded(seed));
            int[] asked = new int[4];
            while (!match.isOver()) {
                var decision = match.decision(0);
                asked[decision.seat()] += GAME.window(decision.view()).isEmpty() ? 1 : 0;
                match = match.then(Skirmish.heuristic().choose(decision));
            }
            decisions = decisions.append(match.decisions());
            prompts = prompts.appendAll(Vector.ofAll(asked));
        }

        assertThat(median(decisions)).isLessThan(1000);
        assertThat(median(prompts)).isLessThanOrEqualTo(120);
    }

    private static int median(Vector<Integer> counts) {
        return counts.sorted().get(counts.size() / 2);
    }
}
