package io.github.broadside.examples.serve;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.json.Json;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefereeTest {
    private static final String UNLOAD = "'settings': [{'subject': 'Abel', 'dial': 'loaded', 'value': 'no'}]";

    private final ByteArrayOutputStream log = new ByteArrayOutputStream();

    @TempDir
    Path folder;

    private Server server;
    private Client host;

    @BeforeEach
    void serve() throws IOException {
        server = Client.serve(folder, 0, log);
        host = Client.host(server);
    }

    @AfterEach
    void stop() throws IOException {
        server.close();
        assertThat(log.toString(StandardCharsets.UTF_8)).isEmpty();
    }

    private Json onRealDice(String game, Seq<String> players) {
        return host.post(
                        "open",
                        Json.object()
                                .with("game", game)
                                .with("players", players)
                                .with("realDice", true))
                .json();
    }

    @Test
    void onlyTheRefereeCorrectsAndEveryoneIsToldEvenAfterARestart() throws IOException {
        Json table = host.open("musket", "human", "human");
        Client referee = host.through(table.get("referee"));
        String correction = "{'decision': 0, 'why': 'he had fired', " + UNLOAD + "}";

        assertThat(host.seat(table, 0).post("correct", correction).refusal()).isEqualTo("403 not-the-referee");
        assertThat(host.through(table.get("spectator")).post("desk", "{}").refusal())
                .isEqualTo("403 not-the-referee");
        assertThat(referee.post("try", "{" + UNLOAD + "}").json().get("changes").toString())
                .contains("no longer loaded");
        referee.post("correct", correction).json();
        assertThat(referee.post("correct", correction).refusal()).isEqualTo("409 wrong-decision");
        server.close();
        server = Client.serve(folder, host.link().getPort(), log);
        referee.post("take-back", "{'decision': 1, 'to': 0, 'why': 'he had not'}")
                .json();

        assertThat(host.seat(table, 1).state().toString()).containsSubsequence("he had fired", "he had not");
    }

    @Test
    void aConcessionThatIsTakenBackOpensTheTableAgain() {
        Json table = host.open("musket", "human", "human");
        host.seat(table, 0).post("concede", "{}").json();

        host.through(table.get("referee"))
                .post("take-back", "{'decision': 1, 'to': 0, 'why': 'a slip'}")
                .json();

        assertThat(host.post("tables", "{}").json().get("tables").items().head().find("ending"))
                .isEmpty();
        assertThat(host.seat(table, 0).state().get("playing").bool()).isTrue();
    }

    @Test
    void theRefereeSeesWhatASpectatorDoes() {
        Json table = host.open("skirmish", "human", "human", "human", "human");

        assertThat(host.through(table.get("referee")).state().without("referee"))
                .isEqualTo(host.through(table.get("spectator")).state().without("referee"));
    }

    @Test
    void eachPersonGivesHisOwnRollOnce() {
        Json table = onRealDice("musket", Vector.of("human", "human"));
        Client first = host.seat(table, 0);
        String six = "{'decision': 0, 'given': 0, 'faces': '6'}";

        assertThat(host.seat(table, 1).post("dice", six).refusal()).isEqualTo("403 not-your-roll");
        assertThat(first.post("dice", six.replace('6', '7')).refusal()).isEqualTo("409 bad-dice");
        first.post("dice", six).json();
        assertThat(first.post("dice", six).refusal()).isEqualTo("409 wrong-decision");
        host.seat(table, 1)
                .post("dice", "{'decision': 0, 'given': 1, 'faces': '2'}")
                .json();

        assertThat(first.state().get("toAct").integer()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"musket, 2", "fleet, 2", "boats, 2", "skirmish, 4", "bloodbowl, 2"})
    void botsPlayOnAsTheRefereeThrowsForThem(String game, int seats) throws InterruptedException {
        Client referee =
                host.through(onRealDice(game, Vector.fill(seats, "heuristic")).get("referee"));

        for (int thrown = 0; thrown < 3; thrown++) {
            Json now = referee.await(state -> state.find("wanted").isDefined());
            referee.post("desk", "{}").json();
            int given = now.get("wanted").get("given").items().size();
            referee.post(
                            "dice",
                            Json.object().with("decision", now.get("decision")).with("given", given))
                    .json();
        }

        assertThat(referee.get("replay").status()).isEqualTo(200);
    }
}
