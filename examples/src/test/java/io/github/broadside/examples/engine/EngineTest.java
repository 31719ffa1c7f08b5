package io.github.broadside.examples.engine;

import static io.github.broadside.examples.Ran.command;
import static io.github.broadside.examples.Ran.typing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.broadside.core.json.Json;
import io.github.broadside.examples.Launch;
import io.vavr.collection.Vector;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class EngineTest {
    private static final String GEM = "ruby|opal|jade";

    private final Engine engine = new Engine();
    private Json started;

    @BeforeEach
    void startMatchOne() {
        started = ask("'op':'new','game':'hoard','seed':5");
    }

    /** Sends the keys of a request, written with single quotes. */
    private Json reply(String keys) {
        return engine.reply("{" + keys.replace('\'', '"') + "}");
    }

    private Json ask(String keys) {
        Json reply = reply(keys);
        assertThat(reply.get("ok").bool()).as(reply.toString()).isTrue();
        return reply;
    }

    private Json playOut(Json from) {
        Json status = from;
        String match = ",'match':" + from.get("match");
        while (status.find("result").isEmpty()) {
            Json action = ask("'op':'bot','bot':'heuristic'" + match).get("action");
            status = ask("'op':'play','action':" + action + match);
        }
        return status;
    }

    private static Vector<String> sentences(Json reply) {
        return reply.get("events").items().map(event -> event.get("sentence").text());
    }

    @Test
    void aNewMatchSaysWhereItStands() {
        assertThat(started.toString())
                .startsWith("{\"ok\":true,\"match\":1,\"decision\":0,\"toAct\":0,\"result\":null,\"fingerprint\":");
        assertThat(ask("'op':'actions','match':1").get("actions").items().map(Json::text))
                .containsExactly("rest", "stroll", "peek", "dig");
    }

    @Test
    void itsBotsPlayTheGameThatTheCommandLinePlays() {
        Json end = playOut(ask("'op':'new','game':'fleet','seed':8,'scenario':'duel','rules':{'round-cap':9}"));

        Json played = command("play fleet --seed 8 --scenario duel --rule round-cap=9 --json")
                .json();
        assertThat(end.get("fingerprint")).isEqualTo(played.get("fingerprint"));
        assertThat(end.get("decision")).isEqualTo(played.get("decisions"));
        assertThat(end.find("toAct")).isEmpty();
        assertThat(reply("'op':'bot','match':2").get("error").text()).isEqualTo("game-over");
    }

    @Test
    void aScenarioCanBeGivenWhole() {
        Path file = Launch.ROOT.resolve("examples/scenarios/musket.json");
        Json request = Json.object().with("op", "new").with("game", "musket").with("seed", 1);

        assertThat(engine.reply(request.with("scenario", Json.read(file)).toString())
                        .get("fingerprint"))
                .isEqualTo(command("play --seed 1 --stop-after 0 --json --scenario-file", file)
                        .json()
                        .get("fingerprint"));
    }

    @Test
    void playGivesEventsAndRefusesTheSameRequestTwice() {
        String request = "'op':'play','match':1,'action':'stroll','seat':0,'decision':0,'id':'a'";

        assertThat(sentences(ask(request))).containsExactly("Ann strolls.");
        assertThat(reply(request).get("error").text()).isEqualTo("wrong-decision");
        assertThat(reply(request).get("id").text()).isEqualTo("a");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'op':                                              | bad-json
            'op':'close','op':'close'                          | bad-json
            'match':1                                          | bad-request
            'op':'dance'                                       | unknown-op
            'op':'new','game':'chess'                          | bad-request
            'op':'new','game':'hoard','seed':1.5               | bad-request
            'op':'new','game':'hoard','sed':1                  | bad-request
            'op':'new','game':'musket','rules':{'fog':'on'}    | bad-request
            'op':'actions','match':2                           | unknown-match
            'op':'actions','match':'first'                     | unknown-match
            'op':'play','match':1                              | bad-request
            'op':'play','match':1,'action':'dance'             | unreadable
            'op':'play','match':1,'action':'jeer'              | not-now
            'op':'check','match':1,'action':'jeer'             | not-now
            'op':'play','match':1,'action':'dig','seat':1      | out-of-turn
            'op':'bot','match':1,'bot':'human'                 | bad-request
            'op':'view','match':1,'seat':2                     | bad-request
            'op':'events','match':1,'since':1                  | bad-request
            'op':'fork','match':1,'seat':0                     | bad-request
            'op':'odds','dice':'2d'                            | bad-request
            'op':'odds','dice':'9000d1000'                     | over-budget
            'op':'save','match':1,'file':'no/such/folder.json' | cannot-write
            'op':'load','save':{}                              | bad-request
            """)
    void anErrorHasACodeAndChangesNothing(String request, String code) {
        Json before = ask("'op':'save','match':1");

        Json reply = reply(request);

        assertThat(reply.get("ok").bool()).isFalse();
        assertThat(reply.get("error").text()).isEqualTo(code);
        assertThat(reply.get("message").text()).isNotBlank();
        assertThat(ask("'op':'save','match':1")).isEqualTo(before);
    }

    @Test
    void everyLineGetsOneReply() {
        String tooLong = "x".repeat(1024 * 1024 + 1);
        String input = String.join("\r\n", "\ufeff[]", "", tooLong, "[".repeat(5_000), "{\"op\":\"games\"}");

        Vector<Json> replies =
                Vector.ofAll(typing(input, "engine").text().lines()).map(Json::parse);

        assertThat(replies.map(reply -> reply.find("error").map(Json::text).getOrElse("ok")))
                .containsExactly("bad-request", "bad-json", "line-too-long", "bad-json", "ok");
    }

    @Test
    void openMatchesAreLimited() {
        for (int open = 1; open < 10_000; open++) {
            ask("'op':'fork','match':1");
        }
        assertThat(reply("'op':'new','game':'hoard'").get("error").text()).isEqualTo("too-many-matches");

        ask("'op':'close','match':1");
        assertThat(reply("'op':'close','match':1").get("error").text()).isEqualTo("unknown-match");
        assertThat(ask("'op':'new','game':'hoard'").get("match").integer()).isEqualTo(10_001);
    }

    @Test
    void aSeatIsShownNoSecret() {
        for (String op : Vector.of("view", "events", "save")) {
            String request = "'op':'" + op + "','match':1,'seat':";
            assertThat(ask(request + 0).toString()).doesNotContainPattern(GEM).doesNotContain("seed");
            assertThat(ask(request + 1).toString()).containsPattern(GEM);
        }
    }

    @Test
    void aForkHasTheSameDiceUnlessItIsGivenASeed() {
        Json copy = ask("'op':'fork','match':1");
        Json fresh = ask("'op':'fork','match':1,'seed':6");
        assertThat(fresh.get("fingerprint")).isEqualTo(started.get("fingerprint"));

        Json end = playOut(started).without("match");
        assertThat(playOut(copy).without("match")).isEqualTo(end);
        assertThat(playOut(fresh).without("match")).isNotEqualTo(end);
    }

    @Test
    void forksFromASeatsViewDifferButNotToThatSeatOrItsBot() {
        ask("'op':'play','match':1,'action':'stroll'");
        Vector<Json> forks = Vector.range(0, 12).map(seed -> ask("'op':'fork','match':1,'seat':0,'seed':" + seed));

        assertThat(forks.map(fork -> fork.get("fingerprint")).distinct()).hasSize(3);
        for (Json fork : forks) {
            assertThat(fork.get("decision").integer()).isEqualTo(1);
            for (String request : Vector.of("'op':'view','seat':0,'match':", "'op':'bot','bot':'random','match':")) {
                assertThat(ask(request + fork.get("match"))).isEqualTo(ask(request + 1));
            }
        }
    }

    @Test
    void oddsAreGivenOfActionsRulesAndNotation() {
        assertThat(ask("'op':'odds','match':1,'action':'dig'").get("outcomes"))
                .isEqualTo(Json.object()
                        .with("Ann digs. Turn 2.", "1/2")
                        .with("Ann digs. Ann finds a coin. Turn 2.", "1/2"));
        assertThat(ask("'op':'odds','resolver':'musket.shot','arguments':{'distance':40,'cover':'soft'}")
                        .toString())
                .contains("\"killed\":\"61/600\"");
        assertThat(ask("'op':'odds','dice':'2d6'").get("outcomes").get("7").text())
                .isEqualTo("1/6");
        assertThat(ask("'op':'odds','match':1,'action':'stroll','samples':9").get("counts"))
                .isEqualTo(Json.object().with("Ann strolls.", 9));
    }

    @Test
    void aSaveGoesOnHereOrAtTheCommandLine(@TempDir Path folder) {
        Json file = Json.of(folder.resolve("save.json").toString());
        ask("'op':'play','match':1,'action':'dig'");
        ask("'op':'save','match':1,'file':" + file);
        Json inline = ask("'op':'load','save':" + ask("'op':'save','match':1").get("save"));
        Json fromFile = ask("'op':'load','file':" + file);

        Json end = playOut(started).get("fingerprint");
        assertThat(playOut(inline).get("fingerprint")).isEqualTo(end);
        assertThat(playOut(fromFile).get("fingerprint")).isEqualTo(end);
        assertThat(command("resume --json", file.text()).json().get("fingerprint"))
                .isEqualTo(end);
    }

    @Test
    void aSeatCanRunOutOfTimeOrConcede() {
        ask("'op':'timeout','match':1");
        Json end = ask("'op':'concede','match':1,'seat':0");

        assertThat(end.get("result").get("winners").toString()).isEqualTo("[1]");
        assertThat(sentences(ask("'op':'events','match':1,'since':0")))
                .containsExactly("Ann rests.", "Turn 2", "A concession by Ann.");
    }

    @Test
    void thePythonBotPlaysAGameAgainstTheRealProcess(@TempDir Path folder) throws Exception {
        assumeTrue(Launch.onPath("python3").isDefined(), "python3 is not on the PATH");
        String bot = Launch.ROOT.resolve("examples/python/rollout_bot.py").toString();
        Vector<String> engineCommand = Launch.broadside("engine").prepend("--engine");

        var played = Launch.run(
                Launch.in(folder, Vector.of("python3", "-B", bot, "hoard").appendAll(engineCommand)));
        var refused = Launch.run(
                Launch.in(folder, Vector.of("python3", "-B", bot, "chess").appendAll(engineCommand)));

        assertThat(played.text()).contains("Ann digs.").containsPattern("Winners: \\[[01]] \\(three-coins\\)");
        assertThat(refused.refusal()).startsWith("bad-request: Unknown game");
    }

    @Test
    void aHouseRuleMayBeWrittenOutButNotGivenTwice() {
        String musket = "'op':'new','game':'musket','seed':1,'scenario':{'scenario':'farmstead'},'rules':";
        String d10 = "{'sides':10,'open':{'nearMiss':4,'killed':7},'soft':{'nearMiss':5,'killed':9},"
                + "'hard':{'nearMiss':6,'killed':10}}";

        assertThat(ask(musket + "{'effect-table':" + d10 + "}").get("fingerprint"))
                .isEqualTo(ask(musket + "{'effect-table':'d10'}").get("fingerprint"));
        assertThat(reply(musket + "{'round-cap':3,'Round Cap':4}")
                        .get("message")
                        .text())
                .contains("given twice");
    }

    @ParameterizedTest
    @MethodSource("io.github.broadside.examples.stored.Kept#games")
    void aSavesStateIsAPosition(String game) {
        ask("'op':'new','seed':1,'game':'" + game + "'");
        Json played = ask("'op':'timeout','match':2");
        Json state = ask("'op':'save','match':2").get("save").get("state");

        Json again = engine.reply(Json.object()
                .with("op", "new")
                .with("game", game)
                .with("position", state)
                .toString());

        assertThat(again.without("match", "decision", "seed")).isEqualTo(played.without("match", "decision", "events"));
        assertThat(reply("'op':'new','game':'" + game + "','position':null")
                        .get("error")
                        .text())
                .isEqualTo("impossible-position");
    }

    @Test
    void aCorrectionIsLoggedOrRefusedWithEveryFault() {
        Json before = ask("'op':'new','game':'musket','seed':1");
        Json refused = reply(
                "'op':'correct','match':2,'why':'x','changes':{'/turn/round':0,'/ranks/0/at/x':-9,'/ranks/99/dead':true}");
        Json corrected = ask("'op':'correct','match':2,'why':'he had fired','changes':{'/ranks/0/loaded':false}");
        Json loaded = engine.reply(Json.object()
                .with("op", "load")
                .with("save", ask("'op':'save','match':2").get("save"))
                .toString());

        assertThat(refused.get("refusal").get("faults").items()).hasSize(3);
        assertThat(sentences(corrected))
                .containsExactly("The referee makes a correction (he had fired). Abel: no longer loaded.");
        assertThat(corrected.get("decision").integer()).isOne();
        assertThat(loaded.get("fingerprint"))
                .isEqualTo(corrected.get("fingerprint"))
                .isNotEqualTo(before.get("fingerprint"));
        assertThat(loaded.find("warning")).isEmpty();
        assertThat(reply("'op':'correct','match':2,'why':'x','changes':{}")
                        .get("error")
                        .text())
                .isEqualTo("bad-request");
    }
}
