package io.github.broadside.examples.engine;

import io.github.broadside.core.Bot;
import io.github.broadside.core.Decision;
import io.github.broadside.core.Edit;
import io.github.broadside.core.Event;
import io.github.broadside.core.Match;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Refusals;
import io.github.broadside.core.RefusedException;
import io.github.broadside.core.Step;
import io.github.broadside.core.bot.Bots;
import io.github.broadside.core.form.Dialogue;
import io.github.broadside.core.form.Options;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.learn.NumberedDialogue;
import io.github.broadside.core.learn.Observation;
import io.github.broadside.core.text.Names;
import io.github.broadside.dice.Dice;
import io.github.broadside.examples.sitting.Lineup;
import io.github.broadside.examples.sitting.Notes;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;

/**
 * A match that a client holds, with the requests that need to know its game's types.
 *
 * @param earlier the decisions before its history begins: a sampled fork has none of its parent's, but counts on
 */
record OpenMatch<S, A>(Match<S, A> match, Notes notes, int earlier) {
    int decision() {
        return earlier + match.decisions();
    }

    int seat(Json number) {
        int seat = number.integer();
        if (seat < 0 || seat >= match.seats().size()) {
            throw number.error("The seats are 0 to " + (match.seats().size() - 1) + ", not " + seat);
        }
        return seat;
    }

    /** A seat, or the spectator. */
    int viewer(Json seat) {
        return Names.same(seat.text(), Lineup.SPECTATOR) ? Match.SPECTATOR : seat(seat);
    }

    /** Nothing else about a request is looked at until it is known to come from the seat to act. */
    private void requireTurn(Json request) {
        for (Refusal refusal : request.find("seat").map(this::viewer).flatMap(match::outOfTurn)) {
            throw new RefusedException(refusal);
        }
    }

    Vector<String> actions(Json request) {
        requireTurn(request);
        return match.menu().toVector().map(match.game()::text);
    }

    OpenMatch<S, A> play(Json request) {
        requireDecision(request);
        return after(match.play(legal(request)));
    }

    OpenMatch<S, A> correct(Json request) {
        requireDecision(request);
        Json changes = request.get("changes");
        if (changes.keys().isEmpty()) {
            throw changes.error("Give at least one change, as a JSON pointer into the state and its new value");
        }
        return after(match.correct(Edit.of(changes), request.get("why").text()));
    }

    private void requireDecision(Json request) {
        for (int decision : request.find("decision").map(Json::integer)) {
            if (decision != decision()) {
                throw new RefusedException(new Refusals.WrongDecision(decision, decision()));
            }
        }
    }

    OpenMatch<S, A> concede(Json seat) {
        return after(match.concede(seat(seat)));
    }

    OpenMatch<S, A> timeOut() {
        return after(match.timeOut());
    }

    private OpenMatch<S, A> after(Either<Refusal, Match<S, A>> played) {
        return new OpenMatch<>(allowed(played), notes, earlier);
    }

    A legal(Json request) {
        requireTurn(request);
        A action = allowed(match.read(request.get("action")));
        return allowed(match.check(action).toEither(action).swap());
    }

    Json options(Json request) {
        requireTurn(request);
        Dialogue<A> first = allowed(match.options());
        if (request.find("chosen").isDefined() && request.find("action").isDefined()) {
            throw request.error("Give either \"chosen\" or \"action\"");
        }
        Seq<String> chosen = request.find("action").isDefined()
                ? first.answersFor(legal(request))
                : request.find("chosen")
                        .map(values -> values.items().map(Json::text))
                        .getOrElse(Vector.empty());
        return Options.toJson(match.game(), match.view(match.toAct().get()), allowed(first.after(chosen)));
    }

    /** What a learner in a seat is given, after some answers by their numbers. */
    Json observe(Json request) {
        NumberedDialogue<A> asked = request.find("answers")
                .map(Json::items)
                .getOrElse(Vector.empty())
                .foldLeft(
                        NumberedDialogue.of(match.game(), match.state(), seat(request.get("seat"))),
                        (soFar, number) -> soFar.then(number.integer()));
        Observation seen = asked.observation();
        var bytes = ByteBuffer.allocate(seen.size() * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asFloatBuffer().put(seen.toArray());
        return Json.object()
                .with("observation", Base64.getEncoder().encodeToString(bytes.array()))
                .with("parts", request.find("parts").filter(Json::bool).map(wanted -> seen.layout()))
                .with("mask", Vector.ofAll(asked.mask().stream().boxed()))
                .with("size", asked.size())
                .with("action", asked.action().map(match.game()::text));
    }

    Json odds(Json request) {
        A action = legal(request);
        if (request.find("samples").isEmpty()) {
            return Chances.exact(allowed(match.odds(action)));
        }
        return Chances.of(allowed(match.outlook(action)).map(Step::story), request);
    }

    String botsChoice(Json request) {
        Bot<S, A> bot = Bots.byName(request.find("bot").map(Json::text).getOrElse("heuristic"));
        if (match.isOver()) {
            throw new RefusedException(new Refusals.GameOver());
        }
        long seed = request.find("seed").map(Json::longInteger).getOrElse(notes.botSeed());
        return match.game().text(bot.choose(Decision.in(match.game(), match.state(), seed, decision())));
    }

    Json view(Json number, Json reply) {
        int seat = viewer(number);
        S view = match.view(seat);
        return reply.with("view", view)
                .with("text", match.game().describe(view))
                .with("hints", match.toAct().contains(seat) ? match.game().hints(view) : Vector.empty());
    }

    Seq<Event> events(Json request) {
        Option<Json> since = request.find("since");
        int from = since.map(Json::integer).getOrElse(earlier);
        if (from < earlier || from > decision()) {
            throw request.error("The history runs from decision " + earlier + " to " + decision() + ", not " + from);
        }
        Seq<Event> all = since.isEmpty()
                ? match.events()
                : match.history().drop(from - earlier).flatMap(move -> move.events());
        return request.find("seat").map(this::viewer).fold(() -> all, seat -> match.seenBy(seat, all));
    }

    /** A fork keeps its parent's bot seed and decision number, so a bot that sees the same plays the same in both. */
    OpenMatch<S, A> fork(Json request) {
        Option<Long> seed = request.find("seed").map(Json::longInteger);
        Option<Integer> seat = request.find("seat").map(this::seat);
        if (seed.isEmpty() && seat.isDefined()) {
            throw request.error("A fork from a seat's view needs a \"seed\" to sample with");
        }
        if (seed.isEmpty()) {
            return this;
        }
        Dice dice = Dice.seeded(seed.get());
        return seat.isEmpty()
                ? new OpenMatch<>(match.withDice(dice), notes.withSeed(seed), earlier)
                : new OpenMatch<>(match.imagine(seat.get(), dice), notes.withSeed(seed), decision());
    }

    private static <T> T allowed(Either<Refusal, T> answer) {
        return answer.getOrElseThrow(RefusedException::new);
    }
}
