package io.github.broadside.examples.bench;

import io.github.broadside.core.json.Json;
import io.github.broadside.dice.Dice;
import io.vavr.collection.Vector;
import io.vavr.control.Try;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Loads a running server with tables of the five games, each a person against the game's own bots. A person asks what the
 * page asks: the news, the dialogue an answer at a time with what lies ahead, the odds, and then the move.
 */
final class ClubNight {
    private static final Vector<String> GAMES = Vector.of("musket", "fleet", "boats", "skirmish", "bloodbowl");
    private static final int WARM_UP_SECONDS = 60;
    private static final int TIMED_SECONDS = 60;
    private static final int MILLIS_BETWEEN_LOOKS = 500;

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Map<String, Queue<Double>> millis = new ConcurrentSkipListMap<>();
    private final URI host;
    private final int millisADecision;
    private final long timedFrom = System.nanoTime() + TimeUnit.SECONDS.toNanos(WARM_UP_SECONDS);

    private ClubNight(URI host, int millisADecision) {
        this.host = host;
        this.millisADecision = millisADecision;
    }

    /** Takes the host's link, the number of tables, and the seconds that a person takes over a decision on average. */
    public static void main(String[] arguments) {
        var night = new ClubNight(URI.create(arguments[0]), (int) (1000 * Double.parseDouble(arguments[2])));
        Vector.tabulate(
                        Integer.parseInt(arguments[1]),
                        table -> CompletableFuture.runAsync(() -> night.sit(table), work -> new Thread(work).start()))
                .forEach(CompletableFuture::join);
        night.millis.forEach((op, all) -> {
            Vector<Double> sorted = Vector.ofAll(all).sorted();
            System.out.printf(
                    Locale.ROOT,
                    "%-8s %6.1f a second   median %5.1f ms   95%% %6.1f ms   most %6.0f ms%n",
                    op,
                    sorted.size() / (double) TIMED_SECONDS,
                    sorted.get(sorted.size() / 2),
                    sorted.get(sorted.size() * 95 / 100),
                    sorted.last());
        });
    }

    private boolean isOn() {
        return System.nanoTime() - timedFrom < TimeUnit.SECONDS.toNanos(TIMED_SECONDS);
    }

    private void sit(int table) {
        Dice whim = Dice.seeded(table);
        Json choice = Json.object().with("game", GAMES.get(table % GAMES.size()));
        pause(whim.below(1000 * WARM_UP_SECONDS / 3));
        while (isOn()) {
            int seats = ask(host, "preview", choice).get("seats").items().size();
            Json opened = ask(
                    host,
                    "open",
                    choice.with("players", Vector.fill(seats - 1, "heuristic").prepend("human")));
            play(host.resolve(opened.get("seats").items().head().get("link").text()), whim);
        }
    }

    private void play(URI link, Dice whim) {
        Json state = ask(link, "state", Json.object());
        while (isOn() && state.find("ending").isEmpty()) {
            if (state.get("toAct").integer() == 0) {
                decide(link, Json.object().with("decision", state.get("decision")), whim);
            } else {
                pause(MILLIS_BETWEEN_LOOKS);
            }
            state = ask(link, "state", Json.object().with("since", state.get("decision")));
        }
    }

    private void decide(URI link, Json decision, Dice whim) {
        Vector<Json> chosen = Vector.empty();
        Json options = ask(link, "options", decision);
        while (options.find("action").isEmpty()) {
            ask(link, "ahead", decision.with("chosen", chosen));
            Vector<Json> next = options.get("next").items();
            chosen = chosen.append(next.get(whim.below(next.size())).get("value"));
            options = ask(link, "options", decision.with("chosen", chosen));
        }
        ask(link, "odds", decision.with("action", options.get("action")));
        pause(whim.below(2 * millisADecision));
        ask(link, "play", decision.with("action", options.get("action")));
    }

    private Json ask(URI link, String op, Json body) {
        long start = System.nanoTime();
        var request = HttpRequest.newBuilder(link.resolve(op))
                .POST(HttpRequest.BodyPublishers.ofString(body.toString()))
                .build();
        HttpResponse<String> reply = Try.of(() -> http.send(request, HttpResponse.BodyHandlers.ofString()))
                .get();
        if (reply.statusCode() != 200) {
            throw new IllegalStateException(op + " " + body + ": " + reply.body());
        }
        if (start - timedFrom > 0 && isOn()) {
            millis.computeIfAbsent(op, any -> new ConcurrentLinkedQueue<>()).add((System.nanoTime() - start) / 1e6);
        }
        return Json.parse(reply.body());
    }

    private static void pause(int millis) {
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(millis));
    }
}
