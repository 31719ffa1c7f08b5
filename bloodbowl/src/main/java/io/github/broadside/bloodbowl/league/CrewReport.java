package io.github.broadside.bloodbowl.league;

import io.github.broadside.bloodbowl.crew.Crew;
import io.github.broadside.core.json.Kinds;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What became of one crew after a match. */
public final class CrewReport {
    private final ScoreSheet sheet;
    private final Verdict verdict;
    private final Crew crew;
    private final Vector<LeagueEvent> events;

    CrewReport(ScoreSheet sheet, Verdict verdict, Crew crew, Vector<LeagueEvent> events) {
        this.sheet = sheet;
        this.verdict = verdict;
        this.crew = crew;
        this.events = events;
    }

    /** Its side of the match. */
    public ScoreSheet sheet() {
        return sheet;
    }

    /** How the match went for it. */
    public Verdict verdict() {
        return verdict;
    }

    /** The crew, ready for its next match. */
    public Crew crew() {
        return crew;
    }

    /** All that happened to it, in order. */
    public Seq<LeagueEvent> events() {
        return events;
    }

    /** The events of one kind. */
    public <E extends LeagueEvent> Seq<E> events(Class<E> kind) {
        return events.filter(kind::isInstance).map(kind::cast);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CrewReport that
                && sheet.equals(that.sheet)
                && verdict == that.verdict
                && crew.equals(that.crew)
                && events.equals(that.events);
    }

    @Override
    public int hashCode() {
        return Objects.hash(sheet, crew);
    }

    /** A heading, and a line for each event. */
    @Override
    public String toString() {
        return sheet + ", " + Kinds.of(verdict)
                + events.map(event -> "\n  " + event.sentence()).mkString();
    }
}
