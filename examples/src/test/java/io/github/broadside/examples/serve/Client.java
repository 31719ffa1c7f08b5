package io.github.broadside.examples.serve;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.json.Json;
import io.github.broadside.examples.guest.Guests;
import io.github.broadside.examples.terminal.Output;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/** Asks a server through one link, as a page does. */
record Client(URI link) {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private static final Guests GUESTS = new Guests(Duration.ofMinutes(1));

    record Reply(int status, String text, HttpHeaders headers) {
        Json json() {
            assertThat(status).as(text).isEqualTo(200);
            return Json.parse(text);
        }

        String refusal() {
            return status + " " + Json.parse(text).get("error").text();
        }
    }

    static Server serve(Path folder, int port, OutputStream log, String... invited) throws IOException {
        return Server.start(
                new Address("127.0.0.1", port, Option.none()),
                folder,
                new Bench(GUESTS, Vector.of(invited)),
                Output.to(log));
    }

    static Client host(Server server) {
        return new Client(URI.create(server.url()));
    }

    /** The request is JSON, with single quotes for double ones. */
    Reply post(String op, String request, String... headers) {
        return post(op, HttpRequest.BodyPublishers.ofString(request.replace('\'', '"')), headers);
    }

    Reply post(String op, Json request) {
        return post(op, HttpRequest.BodyPublishers.ofString(request.toString()));
    }

    Reply post(String op, HttpRequest.BodyPublisher body, String... headers) {
        var request = HttpRequest.newBuilder(link.resolve(op)).POST(body);
        return send(headers.length == 0 ? request : request.headers(headers));
    }

    Reply get(String path) {
        return send(HttpRequest.newBuilder(link.resolve(path)));
    }

    private static Reply send(HttpRequest.Builder request) {
        HttpResponse<String> response = HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
        return new Reply(response.statusCode(), response.body(), response.headers());
    }

    /** As the host, opens a table, and gives its entry in the lobby. */
    Json open(String game, String... players) {
        return post("open", Json.object().with("game", game).with("players", Vector.of(players)))
                .json();
    }

    Client seat(Json table, int seat) {
        return through(table.get("seats").items().get(seat).get("link"));
    }

    Client through(Json relative) {
        return new Client(link.resolve(relative.text()));
    }

    Json state() {
        return post("state", "{}").json();
    }

    /** Opens the socket that tells of changes. */
    WebSocket watch(BlockingQueue<String> heard, String origin) {
        return HTTP.newWebSocketBuilder()
                .header("Origin", origin)
                .buildAsync(
                        URI.create(link.resolve("changes").toString().replaceFirst("http", "ws")),
                        new WebSocket.Listener() {
                            @Override
                            public CompletionStage<?> onText(WebSocket socket, CharSequence text, boolean last) {
                                heard.add(text.toString());
                                return WebSocket.Listener.super.onText(socket, text, last);
                            }
                        })
                .join();
    }

    String origin() {
        return "http://" + link.getAuthority();
    }

    /** The state, once it passes a test. */
    Json await(Predicate<Json> wanted) throws InterruptedException {
        var heard = new LinkedBlockingQueue<String>();
        WebSocket socket = watch(heard, origin());
        Json state;
        do {
            assertThat(heard.poll(2, TimeUnit.MINUTES)).as("it hangs").isNotNull();
            state = state();
        } while (!wanted.test(state));
        socket.abort();
        return state;
    }
}
