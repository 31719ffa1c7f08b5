package io.github.broadside.examples.serve;

import io.github.broadside.core.Match;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.text.Names;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Roll;
import io.github.broadside.examples.terminal.TypedFaces;
import io.javalin.http.HttpStatus;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** Real dice at a table. A person gives his own rolls, any player those of a bot or of nobody, and the referee all. */
final class Throws {
    private Throws() {}

    /** The roll that a table is waiting for, as a page wants it. */
    static Option<Json> wanted(Club.Link link, Table.Snapshot now) {
        return roll(now)
                .map(roll -> Json.object()
                        .with("words", Names.printable(roll.toString()))
                        .with("count", roll.count())
                        .with("sides", roll.sides())
                        .with("seat", Option.when(roll.seat() >= 0, roll.seat()))
                        .with("given", now.match().given())
                        .with("mine", mayThrow(link, now, roll)));
    }

    /** With no faces, the server throws. The request says how many faces came before, so that none is taken twice. */
    static Json give(Club.Link link, Json request) {
        return Json.object().with("decision", link.table().play(now -> {
            Match<Object, Object> match = now.at(request).match();
            Roll<?> roll = roll(now)
                    .filter(any ->
                            request.get("given").integer() == match.given().size())
                    .getOrElseThrow(
                            () -> new Denial(HttpStatus.CONFLICT, "wrong-decision", "That roll is not wanted now"));
            if (!mayThrow(link, now, roll)) {
                throw new Denial(HttpStatus.FORBIDDEN, "not-your-roll", "This link does not throw that roll");
            }
            Vector<Integer> faces = request.find("faces")
                    .map(typed -> TypedFaces.read(typed.text(), roll))
                    .getOrElse(() -> Dice.keyed().faces(roll).toVector());
            return match.give(faces.toJavaStream().mapToInt(Integer::intValue).toArray());
        }));
    }

    private static Option<Roll<?>> roll(Table.Snapshot now) {
        return now.match()
                .wanted()
                .flatMap(wanted -> wanted instanceof Roll<?> roll ? Option.<Roll<?>>some(roll) : Option.none());
    }

    private static boolean mayThrow(Club.Link link, Table.Snapshot now, Roll<?> roll) {
        boolean someonesOwn = now.booking().people().contains(roll.seat());
        return link.referee()
                || (someonesOwn
                        ? link.seats().contains(roll.seat())
                        : link.seats().nonEmpty());
    }
}
