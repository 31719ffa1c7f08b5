package io.github.broadside.skirmish;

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

        assertThat(GAME.interruptions(view, SKY)).containsExactly("Har Me Hearty");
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
