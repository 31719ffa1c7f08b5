package io.github.broadside.examples.serve;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.json.Json;
import io.github.broadside.examples.Launch;
import io.vavr.collection.Vector;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OwnTeamsTest {
    private static final Path MILLERS = Launch.ROOT.resolve("examples/league/millers.xml");

    @TempDir
    Path folder;

    private static Json upload(String name, String text) {
        return Json.object()
                .with("name", name)
                .with("base64", Base64.getEncoder().encodeToString(text.getBytes(StandardCharsets.UTF_16)));
    }

    private static Json away(Json... files) {
        return Json.object()
                .with("game", "bloodbowl")
                .with("teams", Json.object().with("away", Vector.of(files)));
    }

    @Test
    void theLobbyTakesATeamsContentAndNeverAPath() throws IOException {
        Json team = upload("m.xml", Files.readString(MILLERS).replace("human.ogre", "5"));
        Json roster = upload("r.xml", "<roster><position id='5'><name>Ogre</name></position></roster>");
        Json pointing =
                upload("s.json", Json.object().with("home", MILLERS.toString()).toString());
        try (Server server = Client.serve(folder, 0, OutputStream.nullOutputStream())) {
            Client host = Client.host(server);

            Json preview = host.post("preview", away(roster, team)).json();
            Json table = host.post("open", away(team, roster).with("players", Vector.of("human", "human")))
                    .json();

            assertThat(preview.get("notes").toString()).contains("Its roster is r.xml");
            assertThat(table.get("seats").items().last().get("name").text()).endsWith("Millers");
            assertThat(host.post("preview", away(team)).text()).contains("m.xml, line", "roster");
            assertThat(host.post("preview", away(roster)).text()).contains("Choose one team's file");
            assertThat(host.post("preview", away(team).with("game", "fleet")).text())
                    .contains("Only bloodbowl");
            assertThat(host.post(
                                    "preview",
                                    Json.object().with("game", "bloodbowl").with("file", pointing))
                            .text())
                    .contains("not read from a disk");
        }
    }
}
