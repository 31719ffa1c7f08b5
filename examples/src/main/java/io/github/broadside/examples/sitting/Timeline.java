package io.github.broadside.examples.sitting;

import io.github.broadside.core.Match;
import io.github.broadside.core.Save;
import io.vavr.collection.Vector;

/**
 * A match and the stages by which it came to be: for the replay page, and for taking moves back.
 *
 * @param <S> the game's states
 * @param <A> the game's actions
 */
public final class Timeline<S, A> {
    /** Stages from a save. They were replayed on spent scripts of dice, so play cannot go on from them. */
    private final Vector<Match<S, A>> loaded;

    private final Vector<Match<S, A>> played;
    private final Match<S, A> now;

    private Timeline(Vector<Match<S, A>> loaded, Vector<Match<S, A>> played, Match<S, A> now) {
        this.loaded = loaded;
        this.played = played;
        this.now = now;
    }

    /** The timeline of a new match. */
    public static <S, A> Timeline<S, A> of(Match<S, A> match) {
        return new Timeline<S, A>(Vector.empty(), Vector.empty(), match).then(match);
    }

    /** The timeline of a saved match, going on as {@code match}, which may have been given other dice. */
    public static <S, A> Timeline<S, A> of(Save.Loaded<S, A> save, Match<S, A> match) {
        boolean settled = match.wanted().isEmpty();
        Vector<Match<S, A>> before =
                save.stages().toVector().filter(stage -> !settled || stage.decisions() < match.decisions());
        return new Timeline<S, A>(before, Vector.empty(), match).then(match);
    }

    /** The match as it stands, perhaps waiting for real dice. */
    public Match<S, A> now() {
        return now;
    }

    /** The match at its start and after each decision. */
    public Vector<Match<S, A>> stages() {
        Vector<Match<S, A>> all = loaded.appendAll(played);
        return all.isEmpty() ? Vector.of(now) : all;
    }

    /** The stages that play can go back to, oldest first. */
    Vector<Match<S, A>> played() {
        return played;
    }

    Timeline<S, A> then(Match<S, A> next) {
        return new Timeline<>(loaded, next.wanted().isDefined() ? played : played.append(next), next);
    }

    /** Back at one of the {@link #played} stages. */
    Timeline<S, A> backTo(int stage) {
        return new Timeline<>(loaded, played.take(stage + 1), played.get(stage));
    }
}
