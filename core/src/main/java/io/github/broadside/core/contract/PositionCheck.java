package io.github.broadside.core.contract;

import io.github.broadside.core.Dials;
import io.github.broadside.core.Edit;
import io.github.broadside.core.Faults;
import io.github.broadside.core.Game;
import io.github.broadside.core.Match;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Setup;
import io.github.broadside.core.json.Identified;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.rules.UnderHouseRules;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;

/** Checks that no state which play reaches would be refused as a position, and that it can be corrected. */
record PositionCheck<S, A>(Game<S, A> game, Vector<Identified> components) {
    private static final String ACCEPTED = "Every state of play is accepted as a position";

    void quickly(S state) {
        Seq<String> faults = Faults.in(game, state);
        Promise.that(faults.isEmpty(), ACCEPTED, () -> faults.mkString("; "));
    }

    void closely(Match<S, A> match) {
        Vector<Identified> known = components.appendAll(UnderHouseRules.ownRules(match.state()));
        Either<Refusal, S> read = Setup.read(game, Json.of(match.state()), known.toJavaArray(Identified[]::new))
                .layOut();
        Promise.that(
                read.contains(match.state()),
                ACCEPTED,
                () -> read.swap().map(Refusal::message).getOrElse("it is read as another"));
        Edit<S, ?> nothing = Edit.of(state -> state);
        Promise.that(
                match.correctInPublic(nothing, "a check")
                        .exists(same -> same.state().equals(match.state())),
                "A correction changes only what it says");
        Promise.that(
                match.dials().map(Dials::subject).distinct().size()
                        == match.dials().size(),
                "No two sets of dials have one subject");
    }
}
