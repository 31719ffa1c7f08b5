package io.github.broadside.skirmish;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.Bot;
import io.github.broadside.core.Drawn;
import io.github.broadside.core.Event;
import io.github.broadside.core.Game;
import io.github.broadside.core.Match;
import io.github.broadside.core.Save;
import io.github.broadside.dice.Dice;
import io.github.broadside.skirmish.HuntEvent.Secret;
import io.github.broadside.skirmish.SkirmishAction.Pass;
import io.github.broadside.skirmish.SkirmishAction.Reveal;
import io.github.broadside.skirmish.cards.Cards;
import io.github.broadside.skirmish.cards.Moment;
import io.vavr.collection.Vector;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class SecretsTest {
    private static final Game<SkirmishState, SkirmishAction> GAME = Skirmish.GAME;

    private static Match<SkirmishState, SkirmishAction> randomly(int seats, long seed, int decisions) {
        var match = Skirmish.game().seats(seats).start(Dice.seeded(seed));
        while (match.decisions() < decisions && !match.isOver()) {
            match = match.then(Bot.<SkirmishState, SkirmishAction>random().choose(match.decision(seed)));
        }
        return match;
    }

    @Property(seed = "1", tries = 20)
    void statesThatASeatCannotTellApartAreTheSameToIt(
            @ForAll @IntRange(min = 2, max = 6) int seats,
            @ForAll long seed,
            @ForAll @IntRange(min = 20, max = 400) int decisions) {
        var real = randomly(seats, seed, decisions);
        int seat = real.toAct().get();
        var other = real.imagine(seat, Dice.seeded(seed));
        assertThat(other.view(seat)).isEqualTo(real.view(seat));
        assertThat(other.toAct()).isEqualTo(real.toAct());
        assertThat(other.menu().toVector()).isEqualTo(real.menu().toVector());
        assertThat(GAME.hints(other.state())).isEqualTo(GAME.hints(real.state()));
        real.state()
                .figures()
                .map(figure -> new Reveal(figure.name()))
                .forEach(reveal -> assertThat(other.check(reveal)).isEqualTo(real.check(reveal)));
        SkirmishAction modest = real.menu().first();
        assertThat(other.odds(modest)).isEqualTo(real.odds(modest));
    }

    @Property(seed = "2", tries = 10)
    void aSeatHearsOnlyItsOwnSecrets(@ForAll long seed) {
        var match = randomly(4, seed, 200);
        for (Event event : match.eventsFor(0)) {
            assertThat(event instanceof Secret secret && secret.seen().isDefined() && secret.seat() != 0)
                    .isFalse();
            assertThat(event instanceof Drawn draw && draw.card().isDefined() && !draw.faceUp() && draw.seat() != 0)
                    .isFalse();
        }
    }

    @Test
    void samplesVaryButKeepWhatTheSeatHasSeen() {
        var match = new Scene()
                .holding(Scene.ORANGE, Cards.AAAH_JIM_LAD)
                .holding(Scene.SKY, Cards.TRAP)
                .play("play aaah-jim-lad on Sky pirate; pass");
        Vector<SkirmishState> samples =
                Vector.tabulate(100, seed -> GAME.sample(match.view(Scene.ORANGE), Scene.ORANGE, Dice.seeded(seed)));
        assertThat(samples.flatMap(SkirmishState::map).distinct()).hasSize(7);
        assertThat(samples.map(state -> state.leaderOf(Scene.SKY).get().name()).distinct())
                .containsExactlyInAnyOrder("Sam", "Ann", "Bob");
        assertThat(samples.map(
                        state -> state.hiddenPiratesOf(Scene.SKY).single().name()))
                .containsOnly("Fay");
        assertThat(samples.flatMap(state -> state.handOf(Scene.SKY)).distinct())
                .hasSizeGreaterThan(10)
                .doesNotContain(Cards.PARROT);
    }

    @Test
    void aSaveInsideAWindowGoesOn() {
        var match = new Scene()
                .holding(Scene.SKY, Cards.HAR_ME_HEARTY)
                .shown("Dan")
                .put("Dan", 30, 30)
                .put("Hal", 34, 30)
                .play("shoot Hal with Dan")
                .withDice(Dice.seeded(3));
        var loaded = Save.parse(Save.of(match).toString()).load(GAME).match();
        assertThat(loaded.state().moment()).contains(Moment.BEFORE_SHOT);
        assertThat(loaded.then(new Pass()).fingerprint())
                .isEqualTo(match.then(new Pass()).fingerprint());
    }
}
