package io.github.broadside.examples.serve;

import io.github.broadside.core.Game;
import io.github.broadside.core.Match;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Refusals;
import io.github.broadside.core.RefusedException;
import io.github.broadside.core.form.Answer;
import io.github.broadside.core.form.Dialogue;
import io.github.broadside.core.form.Options;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.picture.Mark;
import io.github.broadside.core.picture.Svg;
import io.github.broadside.core.story.Storyteller;
import io.github.broadside.core.text.Names;
import io.github.broadside.core.text.Words;
import io.github.broadside.examples.replay.Scene;
import io.github.broadside.examples.terminal.Narrator;
import io.vavr.Lazy;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.regex.Pattern;

/** The dialogue of the seat to act, as a page wants it. All of it is worked out from that seat's view. */
final class Asking {
    /** A longer list of words is one of choices, such as things to buy, and is not looked beyond. */
    private static final int MOST_VERBS = 16;

    private static final int MOST_KEPT = 64;
    private static final int MOST_VOYAGES = 200;
    private static final Pattern PLACE = Pattern.compile("[-0-9.]+,[-0-9.]+");

    private final Game<Object, Object> game;
    private final Object view;

    private final Lazy<Scene> scene;
    private final Dialogue<Object> first;
    private final ConcurrentMap<Seq<String>, Either<Refusal, Dialogue<Object>>> kept = new ConcurrentHashMap<>();

    Asking(Match<Object, Object> match) {
        this.first = match.options().getOrElseThrow(RefusedException::new);
        this.game = match.game();
        this.view = match.view(match.toAct().get());

        this.scene = Lazy.of(() -> Scene.of(game, view));
    }

    /** The question after some answers, with their labels, and the question before it if this one asks nothing. */
    Json options(Seq<String> chosen) {
        // A hint may be any legal action, and so need not have been on offer at every step.
        Vector<Option<Dialogue<Object>>> steps = Vector.rangeClosed(0, chosen.size())
                .map(step -> tried(chosen.take(step)).toOption());
        Dialogue<Object> now = steps.last().getOrElse(() -> after(chosen));
        Seq<Option<Dialogue<Object>>> earlier = steps.init();
        Seq<Option<Answer>> answers = earlier.zipWith(
                chosen,
                (asked, value) -> asked.flatMap(question ->
                        question.next().find(answer -> answer.value().equals(value))));
        boolean finished = now.next().isEmpty() && now.free().isEmpty();
        return question(now)
                .with(
                        "trail",
                        answers.zipWith(
                                chosen,
                                (answer, value) -> Json.object()
                                        .with("value", value)
                                        .with("label", answer.map(Answer::label).getOrElse(value))))
                .with("chance", answers.lastOption().flatMap(last -> last.flatMap(Answer::chance)))
                .with("before", earlier.lastOption().filter(any -> finished).flatMap(last -> last.map(this::question)))
                .with("guides", guides(now));
    }

    /** A page shows the answers so far, so its question need not quote the action that they make. */
    private Json question(Dialogue<Object> dialogue) {
        String asked = dialogue.action()
                .map(action -> dialogue.question().replace("Play \"" + game.text(action) + "\"", "Confirm"))
                .getOrElse(dialogue::question);
        String words = Storyteller.named(asked, cast());
        return Options.toJson(game, view, dialogue).without("question").with("question", Names.printable(words));
    }

    private Map<String, String> cast() {
        return scene.get().cast().mapValues(Narrator::brief);
    }

    /** What to draw while a person only rests on an answer. */
    Json glance(Seq<String> chosen) {
        return Json.object().with("guides", guides(after(chosen)));
    }

    private Dialogue<Object> after(Seq<String> chosen) {
        return tried(chosen).getOrElseThrow(RefusedException::new);
    }

    /** A page asks for the same questions again and again, and each works its answers out only once. */
    private Either<Refusal, Dialogue<Object>> tried(Seq<String> chosen) {
        if (kept.size() > MOST_KEPT) {
            kept.clear();
        }
        return kept.computeIfAbsent(chosen.toVector(), first::after);
    }

    private String guides(Dialogue<Object> dialogue) {
        Svg svg = Svg.of(scene.get().picture());
        return dialogue.guides()
                .appendAll(dialogue.action().toVector().flatMap(this::certainties))
                .distinct()
                .map(svg::mark)
                .mkString();
    }

    /** What is sure to come of an action, with each piece that it moves at its new place. */
    private Seq<Mark> certainties(Object action) {
        Foresight sure = Foresight.of(game, view, action);
        Seq<Mark.Piece> before = scene.get().pieces();
        return sure.marks()
                .appendAll(sure.after()
                        .toVector()
                        .flatMap(after -> Scene.of(game, after).pieces())
                        .filter(piece -> before.exists(was ->
                                was.id().equals(piece.id()) && !was.body().equals(piece.body()))));
    }

    /** The questions that lie one verb further on, so that a person can point at a target without first naming the verb. */
    Json ahead(Seq<String> chosen) {
        Dialogue<Object> now = after(chosen);
        Seq<Answer> words = now.next()
                .filter(answer -> answer.piece().isEmpty() && answer.at().isEmpty());
        Seq<Answer> verbs = words.size() <= MOST_VERBS ? words : Vector.empty();
        return Json.object()
                .with(
                        "verbs",
                        verbs.map(verb -> Options.toJson(game, view, after(chosen.append(verb.value())))
                                .with("label", verb.label())))
                .with("voyages", chosen.size() == 1 ? voyages(chosen.head()) : Vector.empty());
    }

    /** A vessel is steered by turns and distances, which cannot be pointed at. The places to which its menu takes it can. */
    private Seq<Json> voyages(String value) {
        Option<String> name =
                first.next().find(answer -> answer.value().equals(value)).flatMap(Answer::piece);
        return scene.get()
                .pieces()
                .filter(piece -> name.contains(piece.id()))
                .flatMap(piece -> game.menu(view)
                        .sections()
                        .filter(section -> section.piece().equals(name))
                        .flatMap(section -> section.actions().iterator().take(MOST_VOYAGES))
                        .reject(action -> first.answersFor(action).exists(PLACE.asMatchPredicate()))
                        .flatMap(action -> voyage(piece, action)));
    }

    private Option<Json> voyage(Mark.Piece piece, Object action) {
        return Foresight.of(game, view, action)
                .takes(piece.body().centre())
                .map(end -> Json.object()
                        .with("value", game.text(action))
                        .with("label", "")
                        .with("whole", first.answersFor(action))
                        .with("at", Vector.of(end.x(), end.y())));
    }

    /** Why a piece is not on offer. A reason that only repeats the question, or takes a site for a figure, is none. */
    Json why(Seq<String> chosen, String piece) {
        Option<String> reason = after(chosen)
                .reasonsAgainst(Words.quote(piece))
                .reject(Refusals.NoSuchPiece.class::isInstance)
                .map(Refusal::message)
                .find(message -> !message.contains(first.question()));
        return Json.object().with("reason", reason.map(message -> Names.printable(Storyteller.named(message, cast()))));
    }

    /** The answers that make an action. */
    Json answersFor(Object action) {
        return Json.object().with("chosen", first.answersFor(action));
    }
}
