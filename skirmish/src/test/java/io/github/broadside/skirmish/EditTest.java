package io.github.broadside.skirmish;

import static io.github.broadside.core.table.Point.at;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.Dial;
import io.github.broadside.core.Edit;
import io.github.broadside.core.Match;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Refusals;
import io.github.broadside.core.Setup;
import io.github.broadside.core.contract.Contract;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.text.Names;
import io.github.broadside.dice.Dice;
import io.github.broadside.skirmish.cards.Card;
import io.github.broadside.skirmish.cards.Deck;
import io.github.broadside.skirmish.combat.Wound;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import org.junit.jupiter.api.Test;

class EditTest {
    private static final SkirmishSetup HUNT = Skirmish.game().seats(3);
    private static final Card RUM = Names.choose("card", "rum", Deck.standard().cards(), Card::id);
    private static final SkirmishEdit LATE = Skirmish.edit()
            .round(9)
            .blackSpot(1)
            .revealed("Ned Tallow", 1)
            .move("Ned Tallow", at(36, 5))
            .wound("Ned Tallow", Wound.RED)
            .chestWith("Ned Tallow")
            .faceDown("Sam Bilge", 2)
            .hand(1, RUM);

    private static Seq<String> faultsOf(Setup<?, ?> setup) {
        return ((Refusals.ImpossiblePosition) setup.layOut().getLeft()).faults();
    }

    private static Match<SkirmishState, SkirmishAction> late(SkirmishEdit more) {
        return HUNT.edited(LATE.and(more)).start(Dice.seeded(1));
    }

    @Test
    void aHuntStartsWithTheChestAboardAndCardsInHand() {
        var match = late(
                Skirmish.edit().leader("Tom Oakum", 0, false).map(Site.CAVE).mapSeenBy(2));

        SkirmishState state = match.state();
        assertThat(match.toAct()).contains(1);
        assertThat(state.round()).isEqualTo(9);
        assertThat(state.carrier().get().place()).isEqualTo(Place.ABOARD);
        assertThat(state.carrier().get().wound()).isEqualTo(Wound.RED);
        assertThat(match.view(1).handOf(1)).containsExactly(RUM);
        assertThat(match.view(0).handOf(1)).isEmpty();
        assertThat(match.view(2).map()).contains(Site.CAVE);
        assertThat(match.view(0).leaderOf(0).map(Figure::name)).contains("Tom Oakum");
        Contract.of(HUNT.rules(r -> r.withRoundCap(10)).edited(LATE))
                .games(1)
                .closelyEvery(40)
                .verify();
    }

    @Test
    void aForgottenDeathTurnsUpTheCardAndDropsTheChest() {
        var edit = Skirmish.edit().wound("Ned Tallow", Wound.DEAD).wound("Sam Bilge", Wound.DEAD);

        SkirmishState state = late(Skirmish.edit()).correct(edit, "grape").get().state();

        assertThat(state.carrier()).isEmpty();
        assertThat(state.chest()).contains(at(36, 5));
        assertThat(state.figure("Sam Bilge").owner()).contains(2);
    }

    @Test
    void aHandThatIsCorrectedIsToldToItsSeatAlone() {
        var match = late(Skirmish.edit().hand(1))
                .correct(Skirmish.edit().hand(0, RUM), "a card was not drawn")
                .get();

        assertThat(match.eventsFor(0).last().sentence()).endsWith("Blue: hand cards gains rum.");
        assertThat(Vector.of(1, 2, Match.SPECTATOR)
                        .map(seat -> match.eventsFor(seat).last().toJson().toString()))
                .allSatisfy(
                        told -> assertThat(told).contains("unseen 1 (was 0)").doesNotContain("rum"));
    }

    @Test
    void aHostIsAnsweredAlikeWhateverIsHidden() {
        var held = late(Skirmish.edit().map(Site.CAVE));
        var swapped =
                late(Skirmish.edit().map(Site.OLD_TREE).inTheDeck("Sam Bilge").faceDown(inTheDeck(held), 2));
        assertThat(swapped.view(Match.SPECTATOR)).isEqualTo(held.view(Match.SPECTATOR));

        for (String subject : Vector.of("Sam Bilge", "the chest")) {
            for (Dial<SkirmishState> dial : held.dials()
                    .find(dials -> dials.subject().equals(subject))
                    .get()
                    .all()) {
                for (String value : dial.choices().takeRight(2)) {
                    assertThat(answer(swapped, dial.to(value))).isEqualTo(answer(held, dial.to(value)));
                }
            }
        }
        assertThat(answer(held, Skirmish.edit().wound("Sam Bilge", Wound.DEAD))).contains("would show whose he is");
    }

    private static String inTheDeck(Match<SkirmishState, SkirmishAction> match) {
        SkirmishState state = match.state();
        Seq<Figure> dealt = Vector.range(0, 3).flatMap(state::hiddenPiratesOf);
        return state.figures()
                .removeAll(dealt)
                .findLast(figure -> figure.standing() == Standing.UNKNOWN)
                .get()
                .name();
    }

    private static String answer(Match<SkirmishState, SkirmishAction> match, Edit<SkirmishState, ?> edit) {
        return match.correctInPublic(edit, "a probe")
                .fold(
                        Refusal::message,
                        after -> after.eventsFor(Match.SPECTATOR).last().sentence());
    }

    @Test
    void everyFaultIsNamed() {
        var edit = LATE.move("Tom Oakum", at(1, 1))
                .map(Site.CAVE)
                .dugOut(Site.CAVE)
                .set("/seats/0/faceDown/pirates", Vector.of(12))
                .set(
                        "/agenda/1",
                        Json.parse("{\"kind\":\"toil\",\"seat\":7,\"figure\":99,\"from\":{\"x\":1,\"y\":1}}"));

        assertThat(faultsOf(HUNT.edited(edit)))
                .containsExactly(
                        "Tom Oakum at (1, 1) is not on the island",
                        "The seat of the pending step \"toil\" is 7, but must be 0 to 2",
                        "The figure of the pending step \"toil\" is 99, which is no figure's id",
                        "Sam Bilge's card lies face down before Blue and Sky",
                        "The map shows the Cave, where the chest cannot be");
    }

    @Test
    void aViewIsNoPosition() {
        assertThat(faultsOf(Setup.of(Skirmish.GAME, late(Skirmish.edit()).view(1)))
                        .mkString())
                .contains("This is a view");
    }

    @Test
    void anUnknownCardIsAnsweredWithEachChoiceOnce() {
        var refused = late(Skirmish.edit()).correct(Skirmish.edit().set("/seats/1/hand/cards/0", "grog"), "misdealt");

        assertThat(refused.getLeft().message()).contains("Unknown id \"grog\"").containsOnlyOnce("parrot");
    }
}
