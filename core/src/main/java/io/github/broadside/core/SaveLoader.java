package io.github.broadside.core;

import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;

/** Makes a match from a save: by replaying its log if that still works, and otherwise from its state and its story. */
final class SaveLoader<S, A> {
    private final Game<S, A> game;
    private final JsonReader reader;
    private final SaveParts save;
    private final Vector<Json> states;

    SaveLoader(Game<S, A> game, JsonReader reader, SaveParts save) {
        this.game = game;
        this.reader = reader;
        this.save = save;
        this.states = states();
    }

    Save.Loaded<S, A> load(Option<String> tear) {
        S setUp = read(save.save().get("setUp"));
        S state = read(states.last());
        Luck luck = Luck.of(SaveFormat.readDice(save.latest().get("dice")));
        Option<Either<String, Task<A>>> pending = save.latest().find("waiting").map(json -> task(json, luck));
        Option<Task<A>> waiting = pending.flatMap(Either::toOption);
        int revision = save.save()
                .find("begunUnder")
                .getOrElse(() -> save.save().get("revision"))
                .integer();

        var replay = LogReplay.of(game, reader, setUp, save, waiting.exists(Task::isOpening))
                .leadingTo(state)
                .agreeingWith(save);
        History<S, A> past = retold(setUp, state, replay.fault().isEmpty() ? game.revision() : revision, replay);
        var saved = new Match<>(game, state, past, luck, waiting);

        var audit = new SaveAudit<>(game);
        Option<String> takenBack = pending.flatMap(
                        task -> task.fold(Option::some, step -> audit.whyNotWanted(saved, step)))
                .map(why -> "the step that was waiting for dice is taken back (" + why + ")");
        Option<String> fault =
                Vector.ofAll(replay.fault()).appendAll(takenBack).reduceOption((one, other) -> one + ", and " + other);
        Match<S, A> match =
                states.last().reading(() -> audit.playable(saved, takenBack.isDefined(), fault.isDefined()));
        return new Save.Loaded<>(
                match,
                replay.fault().isEmpty() ? replay.stages() : trueStages(replay, saved),
                fault.map(cause -> warning(cause, revision)),
                tear,
                revision != game.revision());
    }

    private History<S, A> retold(S setUp, S state, int revision, LogReplay<S, A> replay) {
        var seats = SaveAudit.tried(states.last(), () -> game.seats(state));
        return new Retelling<>(game, reader, save, seats, part -> read(states.get(part)))
                .history(setUp, revision, replay);
    }

    /** Corrected rules may play on for a while after they have left the story. */
    private Vector<Match<S, A>> trueStages(LogReplay<S, A> replay, Match<S, A> saved) {
        var story = saved.history().map(Move::events).prepend(saved.past.opening());
        return replay.stages().takeWhile(stage -> stage.latestEvents().equals(story.get(stage.decisions())));
    }

    /** The state after each part. One that an older release stored whole is written again before it is changed. */
    private Vector<Json> states() {
        Vector<Json> after = Vector.of(save.save().get("state"));
        boolean whole = true;
        for (SaveParts.Part part : save.parts().tail()) {
            Option<Json> changes = part.json().find("changes");
            if (changes.isEmpty()) {
                after = after.append(part.json().get("state"));
            } else {
                after = after.append((whole ? Json.of(read(after.last())) : after.last()).changedBy(changes.get()));
            }
            whole = changes.isEmpty();
        }
        return after;
    }

    private String warning(String cause, int revision) {
        String revised = revision == game.revision()
                ? ""
                : " It was played under revision " + revision + " of the rules, and this is " + game.revision() + ".";
        return "The log no longer replays: " + cause + "." + revised + " The match goes on from the saved state.";
    }

    private S read(Json state) {
        return SaveAudit.tried(state, () -> reader.read(state, game.stateType()));
    }

    private Either<String, Task<A>> task(Json json, Luck luck) {
        if (!(luck instanceof Luck.Real)) {
            throw json.error("Only a match on real dice can be waiting for a roll");
        }
        SaveFormat.Waiting waiting = json.as(SaveFormat.Waiting.class);
        return LogReplay.task(game, waiting.seat().getOrElse(Game.NOBODY), waiting.action())
                .map(task -> task.given(waiting.faces(), waiting.cards()));
    }
}
