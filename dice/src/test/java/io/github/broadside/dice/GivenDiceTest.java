package io.github.broadside.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.vavr.collection.Vector;
import org.junit.jupiter.api.Test;

class GivenDiceTest {
    private static final Resolver<String> SHOT = dice -> {
        if (!dice.roll(Roll.die(100, "to hit").by(1, "Ned").atLeast(41))) {
            return "missed";
        }
        return dice.roll(Roll.dice(2, 6, "wound").atLeast(8)) ? "killed" : "grazed";
    };

    private static final Draw<Integer> CARD = Draw.from("deck", Vector.range(0, 1_000), number -> "Card " + number);
    private static final Resolver<Integer> CARD_AND_DIE = dice -> dice.draw(CARD) + dice.roll(Roll.d6("bonus"));

    @Test
    void aScriptDecidesTheRule() {
        assertThat(SHOT.given(40)).isEqualTo("missed");
        assertThat(SHOT.given(41, 3, 4)).isEqualTo("grazed");
        assertThat(SHOT.given(41, 4, 4)).isEqualTo("killed");
    }

    @Test
    void aScriptThatDoesNotFitSaysWhy() {
        assertThatThrownBy(() -> SHOT.given(41))
                .isInstanceOf(DiceWantedException.class)
                .hasMessageContaining("still wants 2D6 (wound)");
        assertThatThrownBy(() -> SHOT.given(41, 3)).hasMessageContaining("takes 2 faces, but got 1");
        assertThatThrownBy(() -> SHOT.given(40, 5)).hasMessageContaining("left over: 5");
        assertThatThrownBy(() -> SHOT.given(41, 7, 1)).hasMessageContaining("1 to 6, not 7");
        assertThatThrownBy(() -> SHOT.given(0)).hasMessageContaining("1 to 100, not 0");
    }

    @Test
    void cardsAreGivenByName() {
        GivenDice spare = Dice.given(2).drawing(" card 30 ", "Card 1");

        assertThat(CARD_AND_DIE.roll(spare)).isEqualTo(32);
        assertThatThrownBy(spare::requireSpent).hasMessage("Cards are left over: Card 1");
        assertThatThrownBy(() -> CARD_AND_DIE.roll(Dice.given(2).drawing("Joker")))
                .hasMessage("There is no \"Joker\" in the deck");
    }

    @Test
    void realDiceComeBackWithEachRollThatIsWanted() {
        Attempt<String> start = SHOT.withRealDice();
        Attempt<String> hit = start.give(57);

        assertThat(start.wanted().get()).hasToString("D100 (to hit) for Ned, needing 41+");
        assertThat(start.wanted().get().seat()).isEqualTo(1);
        assertThat(hit.wanted().get()).hasToString("2D6 (wound), needing 8+");
        assertThat(hit.result().isEmpty()).isTrue();
        assertThat(hit.give(6, 2).result().get()).isEqualTo("killed");
        assertThat(start.give(3).result().get()).isEqualTo("missed");
    }

    @Test
    void aWrongFaceLosesNothing() {
        Attempt<String> hit = SHOT.withRealDice().give(57);

        assertThatThrownBy(() -> hit.give(9, 1)).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> hit.give(1, 1, 1)).hasMessageContaining("left over");
        assertThat(hit.give(1, 1).result().get()).isEqualTo("grazed");
    }

    @Test
    void aCardDrawnForThePlayersStaysDrawnWhileTheyRoll() {
        Attempt<Integer> drawn = CARD_AND_DIE.withRealDice();
        int card = drawn.give(1).result().get() - 1;

        assertThat(drawn.give(6).result().get()).isEqualTo(card + 6);
        assertThat(drawn.give(6).diceAfter().draws().get().position()).isPositive();
    }

    @Test
    void realCardsAreAskedForToo() {
        Attempt<Integer> start = CARD_AND_DIE.withRealDice(RealDice.withRealCards());

        assertThat(start.wanted().get()).hasToString("a draw from the deck");
        assertThat(start.giveCard("Card 7").give(3).result().get()).isEqualTo(10);
    }
}
