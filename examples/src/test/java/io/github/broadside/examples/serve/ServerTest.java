package io.github.broadside.examples.serve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.broadside.core.Save;
import io.github.broadside.core.json.Json;
import io.github.broadside.examples.Hoard;
import io.github.broadside.examples.Launch;
import io.github.broadside.examples.Ran;
import io.github.broadside.examples.guest.FirstOnTheMenu;
import io.github.broadside.examples.guest.Guests;
import io.github.broadside.musket.Musket;
import io.github.broadside.skirmish.Skirmish;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.WebSocketHandshakeException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ServerTest {
    private static final String STROLL = "{'decision': 0, 'action': 'stroll'}";

    private final ByteArrayOutputStream log = new ByteArrayOutputStream();

    @TempDir
    Path folder;

    private Server server;
    private Client host;
    private Json table;
    private Client ann;
    private Client bob;

    @BeforeEach
    void seatAnnAndBob() throws IOException {
        server = Client.serve(folder, 0, log);
        host = Client.host(server);
        table = host.open("hoard", "human", "human");
        ann = host.seat(table, 0);
        bob = host.seat(table, 1);
    }

    @AfterEach
    void stop() throws IOException {
        server.close();
    }

    private Path save() {
        return folder.resolve(table.get("id").text() + ".json");
    }

    private void restart() throws IOException {
        server.close();
        server = Client.serve(folder, host.link().getPort(), log);
    }

    @Test
    void aMoveIsOnTheDiskWhenItIsAcknowledged() {
        ann.post("play", STROLL).json();

        assertThat(Ran.command("replay --json", save()).json().get("decisions").integer())
                .isOne();
        assertThat(Save.read(save()).seed()).as("the dice are keyed").isEmpty();
        assertThat(save())
                .content()
                .doesNotContain(
                        ann.link().getPath().substring("/table/".length()).replace("/", ""));
    }

    @Test
    void aMoveThatIsSentManyTimesAtOnceIsPlayedOnce() {
        List<Integer> statuses = Vector.fill(
                        8,
                        () -> CompletableFuture.supplyAsync(
                                () -> ann.post("play", STROLL).status(), work -> new Thread(work).start()))
                .map(CompletableFuture::join)
                .toJavaList();

        assertThat(statuses).containsOnlyOnce(200).containsOnly(200, 409);
        assertThat(ann.state().get("decision").integer()).isOne();
    }

    @Test
    void aMoveThatCannotBeStoredIsNotPlayed() throws IOException {
        ann.state();
        Files.move(save(), folder.resolve("elsewhere"));

        Client.Reply reply = ann.post("play", STROLL);

        assertThat(reply.refusal()).isEqualTo("500 server-fault");
        assertThat(reply.text()).doesNotContain(folder.toString());
        assertThat(log.toString(StandardCharsets.UTF_8)).contains("Cannot write");
        assertThat(ann.state().get("decision").integer()).isZero();
    }

    @Test
    void afterARestartEveryLinkOpensWhatItDid() throws IOException {
        ann.post("play", STROLL).json();
        ann.post("standing", "{'wakingFor': ['Rum']}").json();
        Json before = ann.state();

        restart();

        assertThat(server.url()).isEqualTo(host.link().toString());
        assertThat(ann.state()).isEqualTo(before);
        assertThat(before.get("standing").get("wakingFor")).hasToString("[\"Rum\"]");
    }

    @Test
    void aDamagedTableIsLeftAloneAndTheOthersGoOn() throws IOException {
        Client other = host.seat(host.open("hoard", "human", "human"), 0);
        Path booking = Files.writeString(folder.resolve(table.get("id").text() + ".table.json"), "{\"format\": ");

        restart();

        assertThat(log.toString(StandardCharsets.UTF_8)).contains(booking.toString());
        assertThat(booking).exists();
        assertThat(other.post("play", STROLL).status()).isEqualTo(200);
    }

    @Test
    void aLinkSpeaksOnlyForItsOwnSeat() {
        Client spectator = host.through(table.get("spectator"));

        assertThat(bob.post("play", STROLL).refusal()).isEqualTo("409 out-of-turn");
        assertThat(bob.post("options", "{'decision': 0}").refusal()).isEqualTo("409 out-of-turn");
        for (String op : List.of("state", "concede", "standing")) {
            assertThat(bob.post(op, "{'seat': 0}").refusal()).isEqualTo("403 not-your-seat");
            assertThat(spectator.post(op, "{'seat': 0}").refusal()).isEqualTo("403 not-your-seat");
        }
        assertThat(spectator.post("play", STROLL).refusal()).isEqualTo("403 not-your-seat");
        assertThat(bob.state().toString()).doesNotContain(ann.link().getPath().substring(7, 27));
    }

    @Test
    void nothingThatALinkIsSentHoldsASecret() {
        String gem = Save.read(save()).load(new Hoard()).match().state().gem();

        for (Client link : List.of(ann, host.through(table.get("spectator")), host.through(table.get("shared")))) {
            assertThat(link.state() + link.get("replay").text())
                    .contains("gem unknown")
                    .doesNotContain(gem);
        }
        assertThat(host.get("replay?id=" + table.get("id").text()).text()).doesNotContain(gem);
    }

    @Test
    void onlyTheHostMakesOrDeletesTables() {
        var pretender = new Client(URI.create(ann.link().toString().replace("/table/", "/host/")));
        String which = "{'id': '" + table.get("id").text() + "'}";

        assertThat(pretender.post("delete", which).refusal()).isEqualTo("404 no-such-link");
        assertThat(pretender.post("tables", "{}").refusal()).isEqualTo("404 no-such-link");
        assertThat(ann.post("delete", which).refusal()).isEqualTo("404 unknown-op");
        assertThat(ann.get("/").status()).isEqualTo(404);

        assertThat(host.post("delete", which).json().get("tables").items()).isEmpty();
        assertThat(ann.post("state", "{}").refusal()).isEqualTo("404 no-such-link");
        assertThat(save()).doesNotExist();
    }

    @Test
    void anotherSitesPageIsTurnedAway() {
        assertThat(ann.post("play", STROLL, "Origin", "http://elsewhere.example")
                        .refusal())
                .isEqualTo("403 wrong-origin");
        assertThat(ann.post("play", STROLL, "Origin", "null").refusal()).isEqualTo("403 wrong-origin");
        assertThatThrownBy(() -> ann.watch(new LinkedBlockingQueue<>(), "http://elsewhere.example"))
                .hasCauseInstanceOf(WebSocketHandshakeException.class);
        assertThat(ann.post("play", STROLL, "Origin", ann.origin()).status()).isEqualTo(200);
        assertThat(ann.get("").headers().firstValue("Content-Security-Policy").orElseThrow())
                .contains("default-src 'none'")
                .doesNotContain("unsafe");
    }

    @Test
    void anotherNameForThisMachineIsTurnedAway() throws IOException {
        try (var socket =
                new Socket(InetAddress.getLoopbackAddress(), ann.link().getPort())) {
            socket.getOutputStream()
                    .write(("GET " + ann.link().getPath()
                                    + " HTTP/1.1\r\nHost: elsewhere.example\r\nConnection: close\r\n\r\n")
                            .getBytes(StandardCharsets.UTF_8));

            assertThat(new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                    .startsWith("HTTP/1.1 403")
                    .contains("--url");
        }
    }

    @Test
    void behindAProxyItGoesByTheProxysName() {
        var address = new Address("127.0.0.1", 0, Option.some(URI.create("https://club.example/games")));

        assertThat(address.root(7070)).isEqualTo("https://club.example/games/");
        assertThat(address.answersTo("Club.example")).isTrue();
        assertThat(address.answersTo("club.example.elsewhere.example")).isFalse();
        assertThat(address.trusts("https://club.example", "127.0.0.1:7070")).isTrue();
        assertThat(address.trusts("https://club.example:444", "club.example")).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
play     | {'decision': 0                              | 400 bad-request
play     | []                                          | 400 bad-request
play     | ``                                          | 400 bad-request
play     | {'action': 'stroll'}                        | 400 bad-request
play     | {'decision': 1e99, 'action': 'stroll'}      | 400 bad-request
play     | {'decision': 0, 'action': 'stroll', 'x': 1} | 400 bad-request
play     | {'decision': 0, 'action': 'fly'}            | 409 unreadable
play     | {'decision': 7, 'action': 'stroll'}         | 409 wrong-decision
options  | {'decision': 0, 'chosen': 'stroll'}         | 400 bad-request
odds     | {'decision': 0, 'action': 'fly'}            | 409 unreadable
standing | {'wakingFor': [{}]}                         | 400 bad-request
""")
    void aBadRequestIsRefusedAndChangesNothing(String op, String request, String refusal) throws IOException {
        byte[] before = Files.readAllBytes(save());

        assertThat(ann.post(op, request).refusal()).isEqualTo(refusal);
        assertThat(save()).hasBinaryContent(before);
        assertThat(log.size()).isZero();
    }

    @RepeatedTest(5)
    void anOversizedRequestIsRefusedWhetherOrNotItSaysItsLength() {
        byte[] padded =
                (STROLL.replace('\'', '"') + " ".repeat(Guard.MOST_BYTES_FROM_A_SEAT)).getBytes(StandardCharsets.UTF_8);

        assertThat(ann.post("play", HttpRequest.BodyPublishers.ofByteArray(padded))
                        .refusal())
                .isEqualTo("413 too-large");
        assertThat(ann.post("play", HttpRequest.BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(padded)))
                        .refusal())
                .isEqualTo("413 too-large");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'game': 'chess', 'players': []}",
                "{'game': 'musket', 'players': ['human']}",
                "{'game': 'musket', 'players': ['human', 'mcts:1000000']}",
                "{'game': 'musket', 'rules': {'round-cap': 0}, 'players': ['human', 'human']}",
                "{'game': 'musket', 'file': {'name': 'a', 'base64': '?'}, 'players': ['human', 'human']}"
            })
    void aTableThatCannotBeIsNotOpened(String request) {
        assertThat(host.post("open", request).refusal()).isEqualTo("400 bad-request");
        assertThat(folder.toFile().list())
                .as("the lock, the host's link, and Ann's table")
                .hasSize(4);
    }

    @Test
    void anUploadedFileReadsAsOneOnTheDiskDoes() {
        byte[] fromNotepad =
                "\ufeff{\"game\": \"musket\",\r\n\"sides\": [{\"name\": \"Zoë\", \"foot\": 12}, {\"name\": \"Bo\", \"foot\": 12},]}"
                        .getBytes(StandardCharsets.UTF_16LE);
        Json file = Json.object()
                .with("name", "ours.json")
                .with("base64", Base64.getEncoder().encodeToString(fromNotepad));

        assertThat(host.post("preview", Json.object().with("game", "musket").with("file", file))
                        .json()
                        .get("seats"))
                .hasToString("[\"Zoë\",\"Bo\"]");
        assertThat(host.post("preview", Json.object().with("game", "fleet").with("file", file))
                        .text())
                .contains("ours.json", "not fleet");
    }

    @Test
    void botsPlayOnByThemselvesAndTheLobbyListsTheEnd() throws InterruptedException {
        Json bots = host.open("hoard", "heuristic", "random");

        Json end = host.through(bots.get("spectator"))
                .await(state -> state.find("ending").isDefined());

        assertThat(host.post("tables", "{}").json().get("tables").items().map(entry -> entry.find("ending")))
                .containsExactly(Option.some(end.get("ending").get("verdict")), Option.none());
    }

    @Test
    void withAStandingPassASeatIsAskedOnlyWhatItMustAnswer() throws InterruptedException {
        Json hunt = host.open("skirmish", "human", "heuristic", "heuristic", "heuristic");
        Client person = host.seat(hunt, 0);
        person.post("standing", "{'wakingFor': []}").json();
        Path file = folder.resolve(hunt.get("id").text() + ".json");

        for (int asked = 0; asked < 5; asked++) {
            Json state = person.await(any -> {
                var match = Save.read(file).load(Skirmish.GAME).match();
                return match.isOver()
                        || (any.get("decision").integer() == match.decisions()
                                && match.toAct().contains(0)
                                && Skirmish.GAME.window(match.view(0)).isEmpty());
            });
            if (state.find("ending").isEmpty()) {
                playTheHint(person, state.get("decision").integer());
            }
        }

        assertThat(Save.read(file).load(Skirmish.GAME).match().decisions()).isGreaterThanOrEqualTo(5);
    }

    private static void playTheHint(Client person, int decision) {
        Json asked = Json.object().with("decision", decision);
        Json options = person.post(
                        "options",
                        asked.with("chosen", person.post("hint", asked).json().get("chosen")))
                .json();
        person.post("play", asked.with("action", options.get("action"))).json();
    }

    @Test
    void aSecondServerKeepsOutOfTheFolderAndOffThePort(@TempDir Path other) throws IOException, InterruptedException {
        assertThat(Launch.run(Launch.in(other, Launch.broadside("serve --port 0 --dir", folder)))
                        .refusal())
                .contains("Another server");
        assertThat(Ran.command("serve --dir", other, "--port", host.link().getPort())
                        .refusal())
                .contains("in use");
        assertThat(Ran.command("serve --port 70000").refusal()).contains("0 to 65535");
    }

    @Test
    void anOutsideBotSitsOnlyWhereTheCommandLineInvitedIt() throws IOException, InterruptedException {
        String guest = "class:" + FirstOnTheMenu.class.getName();
        assertThat(host.post("open", "{'game': 'hoard', 'players': ['random', '" + guest + "']}")
                        .refusal())
                .isEqualTo("400 bad-request");
        server.close();
        server = Client.serve(folder, host.link().getPort(), log, guest);

        Json bots = host.open("musket", "heuristic", guest);

        assertThat(host.through(bots.get("spectator"))
                        .await(state -> state.find("ending").isDefined())
                        .get("ending")
                        .get("verdict")
                        .text())
                .doesNotContain("concession");
        assertThatThrownBy(() -> new Bench(new Guests(Duration.ofSeconds(1)), Vector.empty()).bot(guest))
                .hasMessageContaining("--bots");
    }

    @Test
    void aTableThatWasKeptInFormatOneOpens() throws IOException {
        Files.copy(Path.of("src/test/resources/saves/version-2/musket.json"), folder.resolve("old.json"));
        Files.writeString(folder.resolve("old.table.json"), """
{"format": "broadside-table", "version": 1, "game": "musket", "scenario": "open-field", "opened": "2026-12-30T06:00:00Z",
 "places": [{"name": "Reds", "player": "human", "token": "%s", "wakingFor": ["Rum"]}, {"name": "Blues", "player": "human", "token": "%s"}],
 "shared": "%s", "spectator": "%s"}""".formatted(
                        "a".repeat(36), "b".repeat(36), "c".repeat(36), "d".repeat(36)));

        restart();

        Json state = new Client(host.link().resolve("/table/" + "a".repeat(36) + "/")).state();
        assertThat(state.get("decision").integer())
                .isEqualTo(Save.read(folder.resolve("old.json"))
                        .load(Musket.GAME)
                        .match()
                        .decisions());
        assertThat(state.get("standing").get("wakingFor")).hasToString("[\"Rum\"]");
    }

    @Test
    void anActionThatIsLegalButNotOnOfferCanBeShownAsAHintIs() {
        byte[] position =
                "{\"position\": [\"turn: home\", \"H1 at 10,5\", \"A1 at 20,5\"]}".getBytes(StandardCharsets.UTF_8);
        Json file = Json.object()
                .with("name", "run.json")
                .with("base64", Base64.getEncoder().encodeToString(position));
        Client home = host.seat(
                host.post(
                                "open",
                                Json.object()
                                        .with("game", "bloodbowl")
                                        .with("file", file)
                                        .with("players", Vector.of("human", "human")))
                        .json(),
                0);
        home.post("play", "{'decision': 0, 'action': 'H1 move'}").json();

        Json options = home.post("options", "{'decision': 1, 'chosen': ['path', '11,5', '12,6']}")
                .json();

        assertThat(options.get("action").text()).startsWith("path 11,5");
        assertThat(options.get("trail").items()).hasSize(3);
    }
}
