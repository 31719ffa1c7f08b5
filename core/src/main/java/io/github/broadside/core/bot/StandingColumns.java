package io.github.broadside.core.bot;

import io.github.broadside.core.text.Columns;
import io.vavr.collection.Vector;

/** How a {@link Standing} is set out in a table. */
final class StandingColumns {
    static final Vector<String> HEADINGS = Vector.of("wins", "draws", "losses", "score", "low", "high");

    private StandingColumns() {}

    static Vector<Object> cells(Standing standing) {
        return Vector.of(
                standing.wins(),
                standing.draws(),
                standing.losses(),
                standing.score(),
                standing.interval().low(),
                standing.interval().high());
    }

    static Columns of(String heading, Vector<Standing> standings) {
        return new Columns(
                HEADINGS.prepend(heading),
                standings.map(standing -> cells(standing).prepend(standing.name())));
    }
}
