package io.github.broadside.bloodbowl.league;

import io.github.broadside.bloodbowl.crew.Crew;
import io.github.broadside.core.json.Kinds;
import io.vavr.collection.Seq;

/**
 * What became of one crew after a match.
 *
 * @param sheet its side of the match
 * @param verdict how the match went for it
 * @param crew the crew, ready for its next match
 * @param events all that happened to it, in order
 */
public record CrewReport(ScoreSheet sheet, Verdict verdict, Crew crew, Seq<LeagueEvent> events) {
    /** The events of one kind. */
    public <E extends LeagueEvent> Seq<E> events(Class<E> kind) {
        return events.filter(kind::isInstance).map(kind::cast);
    }

    /** A heading, and a line for each event. */
    @Override
    public String toString() {
        return sheet + ", " + Kinds.of(verdict)
                + events.map(event -> "\n  " + event.sentence()).mkString();
    }
}
