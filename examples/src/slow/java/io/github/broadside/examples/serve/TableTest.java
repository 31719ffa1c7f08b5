package io.github.broadside.examples.serve;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Keyboard;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.WaitForSelectorState;
import io.github.broadside.core.json.Json;
import io.github.broadside.dice.Dice;
import io.github.broadside.examples.Chromium;
import io.github.broadside.examples.HoardBox;
import io.github.broadside.examples.Launch;
import io.vavr.collection.Vector;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Plays at the browser table. {@code -Dbroadside.decisions=N} goes further into each game. */
class TableTest {
    @RegisterExtension
    static final Chromium CHROMIUM = new Chromium();

    private static final int DECISIONS = Integer.getInteger("broadside.decisions", 10);

    private static final String DUEL = """
{"game": "musket", "rules": {"force-size": "any"}, "firstTurn": 0, "sides": [
  {"name": "Reds", "figures": [{"name": "Abel", "at": [10, 40]}, {"name": "Bram", "at": [10, 20]}]},
  {"name": "Blues", "figures": [{"name": "Zeno", "at": [52.5, 40]}, {"name": "Yuri", "at": [118, 88]}]}]}""";

    private final ByteArrayOutputStream log = new ByteArrayOutputStream();

    @TempDir
    Path folder;

    private Server server;
    private Client host;

    @BeforeEach
    void serve() throws IOException {
        server = Client.serve(folder.resolve("tables"), 0, log);
        host = Client.host(server);
    }

    @AfterEach
    void stop() throws IOException {
        server.close();
        assertThat(log.toString(StandardCharsets.UTF_8)).isEmpty();
    }

    private static Json duel(Client host) {
        Json file = Json.object()
                .with("name", "duel.json")
                .with("base64", Base64.getEncoder().encodeToString(DUEL.getBytes(StandardCharsets.UTF_8)));
        return host.post(
                        "open",
                        Json.object()
                                .with("game", "musket")
                                .with("file", file)
                                .with("players", Vector.of("human", "human")))
                .json();
    }

    private Player toAct(Client link) {
        var player = Player.at(CHROMIUM, link, false);
        assertThat(player.isAsked()).isTrue();
        return player;
    }

    @ParameterizedTest
    @CsvSource({
        "musket, 2, false",
        "fleet, 2, true",
        "boats, 2, false",
        "skirmish, 4, false",
        "bloodbowl, 2, true",
        "hoard, 2, false"
    })
    void eachGameIsPlayedByPointingAlone(String game, int seats, boolean phone) {
        Json table = host.open(
                game, Vector.fill(seats - 1, "heuristic").prepend("human").toJavaArray(String[]::new));
        var player = Player.at(CHROMIUM, host.seat(table, 0), phone);

        for (int played = 0; played < DECISIONS && player.isAsked(); played++) {
            player.playAnything();
        }
        assertThat(player.page().evaluate("document.documentElement.scrollWidth"))
                .isEqualTo(player.page().viewportSize().width);
        if (player.isAsked() && player.page().isVisible("#concede")) {
            player.concede();
        }

        assertThat(player.text("#status")).containsPattern("Victory for|No winner");
        player.page().click("#aside a");
        player.page().waitForSelector("#story li");
        assertThat(player.text("#place")).startsWith("0 / ");
    }

    @Test
    void twoPeopleSeeEachOthersMovesAndTheOddsBeforeTheDice() {
        Json table = duel(host);
        Player reds = toAct(host.seat(table, 0));
        var blues = Player.at(CHROMIUM, host.seat(table, 1), true);

        reds.pointAt(reds.piece("Abel"), 0);
        reds.pointAt(reds.piece("Yuri"), 0);
        assertThat(reds.text("#notice")).contains("muskets reach 100");
        reds.pointAt(reds.piece("Zeno"), 0);
        reds.page().waitForSelector("#odds li");
        assertThat(reds.text("#odds"))
                .as("40 cm in the open: 61 hits in 100, a third of which kill")
                .contains("61/300", "39/100");
        assertThat(blues.text("#status")).isEqualTo("Waiting for Reds…");
        reds.confirm();

        blues.page().waitForSelector("#story .roll:has-text('to hit')");
        assertThat(blues.page().textContent("#story")).contains("Abel fires at Zeno", "needed 40+");
    }

    @Test
    void theRefereeMovesAFigureByPointingAndTheRollIsARealOne() {
        Json table = host.post("open", "{'game': 'musket', 'players': ['human', 'human'], 'realDice': true}")
                .json();
        var royalists = Player.at(CHROMIUM, host.seat(table, 0), false).page();
        var referee =
                Player.at(CHROMIUM, host.through(table.get("referee")), false).page();
        royalists.click(".face >> text=6");
        royalists.keyboard().press("Enter");
        referee.waitForSelector("text=Thrown so far: 6");
        referee.fill("#faces", "1");
        referee.press("#faces", "Enter");

        referee.waitForSelector("#dials label");
        var abel = referee.locator("#marks [data-piece=Abel]").boundingBox();
        referee.mouse().click(abel.x + abel.width / 2, abel.y + abel.height / 2);
        referee.mouse().click(abel.x + 200, abel.y - 100);
        referee.fill("#why", "the cat");
        referee.click("#correct");
        royalists.waitForSelector("#story :text('(the cat). Abel: at')");
        referee.waitForSelector("#take-back:enabled");
        referee.fill("#why", "it was the dog");
        referee.click("#take-back");
        referee.click("#sure-yes");

        assertThat(royalists.waitForSelector("#story :text('takes back')").textContent())
                .contains("it was the dog");
    }

    @Test
    void anyPlaceCanBeGivenAndTakenBackAndADoubleClickPlaysOnce() {
        Client link = host.seat(duel(host), 0);
        Player reds = toAct(link);
        Player secondTab = toAct(link);

        reds.pointAt(reds.piece("Bram"), 0);
        reds.pointAt(reds.piece("Bram"), 400);
        reds.page().waitForSelector("#odds li:has-text('Bram moves 20 cm')");
        reds.press("#undo");
        assertThat(reds.page().isDisabled("#confirm")).isTrue();
        reds.pointAt(reds.piece("Bram"), 47);
        assertThat(link.state().get("decision").integer()).isZero();
        reds.page().dblclick("#confirm");

        secondTab.page().waitForSelector("#story li:has-text('Bram moves')");
        assertThat(link.state().get("decision").integer()).isOne();
    }

    @Test
    void theKeyboardAloneWillDo() {
        Player reds = toAct(host.seat(duel(host), 0));
        Keyboard keys = reds.page().keyboard();

        for (String key : List.of("Tab", "Enter")) {
            keys.press(key);
            reds.isAsked();
        }
        assertThat(reds.text("#question")).contains("Abel");
        reds.page().focus("#table");
        for (String key : List.of("ArrowUp", "ArrowUp", "ArrowUp", "ArrowRight", "Space", "Enter")) {
            reds.isAsked();
            keys.press(key);
        }

        reds.page().waitForSelector("#story li:has-text('Abel moves')");
        assertThat(reds.decision()).isOne();
    }

    @Test
    void aPageThatIsOpenGoesOnAfterTheServerIsKilledAndStartedAgain() throws IOException, InterruptedException {
        Path tables = folder.resolve("killed");
        Process first = Launch.in(folder, Launch.broadside("serve --json --port 0 --dir", tables))
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        Client killed;
        Player reds;
        try {
            killed = new Client(URI.create(
                    Json.parse(first.inputReader(StandardCharsets.UTF_8).readLine())
                            .get("url")
                            .text()));
            reds = toAct(killed.seat(duel(killed), 0));
            reds.pointAt(reds.piece("Bram"), 0);
            reds.pointAt(reds.piece("Bram"), 60);
            reds.confirm();
        } finally {
            first.destroyForcibly().waitFor();
        }
        String before = reds.page().innerHTML("#marks");
        reds.page().waitForSelector("#trouble:has-text('lost')");

        try (Server again = Client.serve(tables, killed.link().getPort(), log)) {
            assertThat(again.url()).isEqualTo(killed.link().toString());
            reds.page()
                    .waitForSelector(
                            "#trouble", new Page.WaitForSelectorOptions().setState(WaitForSelectorState.HIDDEN));
            assertThat(toAct(new Client(URI.create(reds.page().url()))).page().innerHTML("#marks"))
                    .isEqualTo(before);
            assertThat(reds.isAsked()).isTrue();
            reds.press("#hint");
            reds.confirm();
            assertThat(reds.decision()).isEqualTo(2);
        }
    }

    @Test
    void onOneScreenACurtainComesBetweenPeopleWhoHaveSecrets() {
        Json table = host.open("skirmish", "human", "human", "human", "human");
        Page page = CHROMIUM.open(new Browser.NewContextOptions(), request -> true);
        page.navigate(host.through(table.get("shared")).link().toString());
        var players = new Player(page, Dice.seeded(1));

        page.waitForSelector("#curtain[open]");
        String first = players.text("#curtain-name");
        page.click("#curtain-up");
        while (page.waitForSelector("#prompt[aria-busy=false]:not([hidden]), #aside button")
                        .getAttribute("id")
                != null) {
            players.press("#hint");
            players.confirm();
        }
        assertThat(page.textContent("#story")).contains("secretly");
        page.click("#aside button");

        page.waitForSelector("#curtain[open]");
        assertThat(players.text("#curtain-name")).isNotEqualTo(first);
        assertThat(page.textContent("body")).doesNotContain("secretly", "(you)");
    }

    @Test
    void theHostOpensATableInTheLobbyAndNamesStayText() throws IOException {
        Page lobby = CHROMIUM.open(new Browser.NewContextOptions(), request -> true);
        lobby.navigate(server.url());
        lobby.check("input[value=musket]");
        lobby.click("#house-rules summary");
        assertThat(lobby.innerText("#rules")).contains("The table for the effect of a hit.");
        lobby.setInputFiles("#file", Files.writeString(folder.resolve("bad.json"), "{\"sidez\": []}"));
        lobby.waitForSelector("#refusal:has-text('bad.json')");

        lobby.check("input[value=hoard]");
        lobby.selectOption("#scenario", "odd-names");
        lobby.waitForSelector("#seats:has-text('Zoë')");
        lobby.click("#open");
        Page page = lobby.waitForPopup(() -> lobby.click("#under-way .seat"));
        page.waitForSelector("#answers .answer");

        assertThat(lobby.innerText("#under-way")).contains(HoardBox.MARKUP_NAME);
        assertThat(page.innerText("#sides")).contains(HoardBox.MARKUP_NAME);
        assertThat(page.locator("img").count() + lobby.locator("img").count()).isZero();
        lobby.click("#under-way .delete");
        lobby.click("#sure-yes");
        page.waitForSelector("#trouble:has-text('no table')");
    }

    @Test
    void pointingAtOpenWaterRowsABoatAndThrowsNobodyOverboard() {
        Json table = host.open("boats", "human", "human");
        Client navy = host.seat(table, 0);
        for (boolean lowered = false; !lowered || navy.state().get("toAct").integer() != 0; ) {
            Json state = navy.state();
            int seat = state.get("toAct").integer();
            for (String action :
                    seat == 0 ? List.of("lower Cutter 29,12 west with 5", "end-turn") : List.of("end-turn")) {
                host.seat(table, seat)
                        .post(
                                "play",
                                Json.object()
                                        .with("decision", navy.state().get("decision"))
                                        .with("action", action))
                        .json();
            }
            lowered |= seat == 0;
        }
        Player player = toAct(navy);

        player.pointAt(player.piece("Cutter"), 0);
        player.pointAt(player.piece("Cutter"), -130);

        player.page().waitForSelector("#odds li");
        assertThat(player.text("#trail-of-answers")).contains("Cutter", "Row");
    }
}
