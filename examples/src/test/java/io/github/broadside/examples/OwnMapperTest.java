package io.github.broadside.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.broadside.bloodbowl.BloodBowl;
import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlEvent;
import io.github.broadside.boats.Boats;
import io.github.broadside.boats.BoatsAction;
import io.github.broadside.boats.BoatsEvent;
import io.github.broadside.core.Bot;
import io.github.broadside.core.Event;
import io.github.broadside.core.Match;
import io.github.broadside.core.Result;
import io.github.broadside.core.Setup;
import io.github.broadside.core.form.ActionJson;
import io.github.broadside.core.json.Json;
import io.github.broadside.dice.Dice;
import io.github.broadside.fleet.Fleet;
import io.github.broadside.fleet.FleetAction;
import io.github.broadside.fleet.FleetEvent;
import io.github.broadside.musket.Musket;
import io.github.broadside.musket.MusketAction;
import io.github.broadside.musket.MusketEvent;
import io.github.broadside.musket.MusketState;
import io.github.broadside.skirmish.Skirmish;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishEvent;
import io.github.broadside.skirmish.SkirmishState;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A caller's own Jackson mapper, with nothing registered. */
class OwnMapperTest {
    private static final int DECISIONS = 60 * Integer.getInteger("games", 1);

    private final ObjectMapper mapper = new ObjectMapper();

    record Letter(String to, MusketState state, List<Event> news, MusketAction reply, Result result) {}

    @Test
    void everyGameGoesThereAndBack() throws IOException {
        playThrough(Musket.game(), MusketAction.class, MusketEvent.class);
        playThrough(Fleet.game(), FleetAction.class, FleetEvent.class);
        playThrough(Boats.game(), BoatsAction.class, BoatsEvent.class);
        playThrough(Skirmish.game(), SkirmishAction.class, SkirmishEvent.class);
        playThrough(BloodBowl.game(), BloodBowlAction.class, BloodBowlEvent.class);
    }

    private <S, A> void playThrough(Setup<S, A> setup, Class<A> actions, Class<? extends Event> events)
            throws IOException {
        Match<S, A> match = setup.start(Dice.seeded(3));
        while (match.decisions() < DECISIONS && !match.isOver()) {
            A action = Bot.<S, A>random().choose(match.decision(1));
            assertThat(written(action)).isEqualTo(ActionJson.write(match.game(), action));
            assertThat(again(action, actions)).isEqualTo(action);
            match = match.then(action);
        }
        for (S state : List.of(match.state(), match.view(0), match.view(Match.SPECTATOR))) {
            assertThat(written(state)).isEqualTo(Json.of(state));
            assertThat(again(state, match.game().stateType())).isEqualTo(state);
        }
        for (Event event : match.events().appendAll(match.eventsFor(1))) {
            assertThat(again(event, Event.class).toJson()).isEqualTo(event.toJson());
            if (events.isInstance(event)) {
                assertThat(again(event, events)).isEqualTo(event);
            }
        }
    }

    @Test
    void valuesTravelInsideTheCallersOwn() throws IOException {
        var match = Musket.game().start(Dice.seeded(7));
        var sent = new Letter(
                "Anne", match.state(), match.events().asJava(), match.menu().first(), Result.draw("rain"));

        Letter received = again(sent, Letter.class);

        assertThat(received.state()).isEqualTo(match.state());
        assertThat(received.reply()).isEqualTo(sent.reply());
        assertThat(received.result()).isEqualTo(Result.draw("rain"));
        assertThat(received.news())
                .map(Event::sentence)
                .isEqualTo(match.events().map(Event::sentence).asJava());
    }

    @Test
    void aViewIsWrittenAlikeWhateverItHides() throws IOException {
        var match = Skirmish.game().start(Dice.seeded(5));
        SkirmishState view = match.view(1);
        SkirmishState other = Skirmish.GAME.sample(view, 1, Dice.seeded(9));

        assertThat(written(other)).isNotEqualTo(written(match.state()));
        assertThat(written(Skirmish.GAME.view(other, 1))).isEqualTo(written(view));
    }

    @Test
    void aRefusalHasItsKindAndMessage() throws IOException {
        var match = Musket.game().scenario("farmstead").firstTurn(0).start(Dice.seeded(7));

        Json refusal = written(match.check(Musket.figure("Abel").shoot("Zeno")).get());

        assertThat(refusal.get("kind").text()).isEqualTo("out-of-range");
        assertThat(refusal.get("message").text()).endsWith("muskets reach 100");
    }

    @Test
    void numbersKeepTheirValue() throws IOException {
        Json numbers = Json.parse("[0, -0, 7, -2.5, 1.0E-7, 9007199254740993, 0.30000000000000004]");

        assertThat(again(numbers, Json.class)).isEqualTo(numbers);
    }

    @Test
    void badJsonNamesItsFault() {
        assertThatThrownBy(() -> mapper.readValue("{\"kind\":\"dance\"}", MusketAction.class))
                .hasMessageContaining("dance");
        assertThatThrownBy(() -> mapper.readValue("[".repeat(100) + "]".repeat(100), MusketState.class))
                .hasMessageContaining("nested more than 64 deep");
    }

    private Json written(Object value) throws IOException {
        return Json.parse(mapper.writeValueAsString(value));
    }

    private <T> T again(Object value, Class<T> type) throws IOException {
        return mapper.readValue(mapper.writeValueAsString(value), type);
    }
}
