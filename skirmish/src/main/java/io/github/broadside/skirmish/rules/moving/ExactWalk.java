package io.github.broadside.skirmish.rules.moving;

import io.github.broadside.core.Refusal;
import io.github.broadside.core.Refusals.NoSuchPiece;
import io.github.broadside.core.table.Path;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape.Circle;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.SkirmishAction.Walk;
import io.github.broadside.skirmish.SkirmishRefusal.Blocked;
import io.github.broadside.skirmish.SkirmishRefusal.Hindrance;
import io.github.broadside.skirmish.SkirmishRefusal.TooFar;
import io.github.broadside.skirmish.SkirmishRefusal.Unusable;
import io.github.broadside.skirmish.SkirmishRefusal.WrongNumber;
import io.github.broadside.skirmish.rules.play.Checks;
import io.github.broadside.skirmish.state.Footing;
import io.github.broadside.skirmish.state.Lists;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Question.Moving;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** A move along a path that the seat has drawn itself. */
final class ExactWalk {
    private static final int MOST_LEGS = 20;

    private ExactWalk() {}

    static @Nullable Refusal check(SkirmishPosition state, Moving move, Walk walk) {
        Piece piece = state.find(walk.figure());
        if (piece == null) {
            return new NoSuchPiece(walk.figure());
        }
        if (!Lists.holds(move.figures(), piece.id())) {
            return Checks.hinder(piece, Hindrance.NOT_CONCERNED);
        }
        if (piece.place() == Place.IN_BOAT) {
            return new Unusable("\"walk\" from the boat", "step out with \"go\"");
        }
        if (walk.path().isEmpty() || walk.path().size() > MOST_LEGS) {
            return new WrongNumber(walk.path().size(), 1, MOST_LEGS);
        }
        for (Point point : walk.path()) {
            if (!Footing.holds(state, piece.place(), point)) {
                return new Blocked(point, Footing.edge(state));
            }
        }
        Path asked = new Path(walk.path().prepend(piece.at()));
        if (!Tolerance.atMost(asked.length(), move.inches())) {
            return new TooFar(piece.name(), asked.length(), move.inches());
        }
        return checkWay(state, piece, asWalked(state, move, asked));
    }

    private static @Nullable Refusal checkWay(SkirmishPosition state, Piece piece, Path path) {
        var walker = new Walker(state, false);
        for (int leg = 0; leg < path.legs(); leg++) {
            Point from = path.points().get(leg);
            Point to = path.points().get(leg + 1);
            double length = from.distanceTo(to);
            if (Walker.hitsRock(state, piece, from, to)) {
                return new Blocked(to, "rock");
            }
            if (length > 0 && !Tolerance.atMost(length, walker.roomAmongFigures(piece, from, to, length))) {
                return new Blocked(to, "an enemy");
            }
        }
        String obstruction = Footing.obstruction(state, piece.id(), piece.place(), path.end());
        return obstruction == null ? null : new Blocked(path.end(), obstruction);
    }

    /** The path as it is walked: a full move ends where it enters bad going. */
    static Path path(SkirmishPosition state, Moving move, Piece piece, Walk walk) {
        return asWalked(state, move, new Path(walk.path().prepend(piece.at())));
    }

    private static Path asWalked(SkirmishPosition state, Moving move, Path asked) {
        double walked = 0;
        for (int leg = 0; leg < asked.legs() && move.full(); leg++) {
            var base = new Circle(asked.points().get(leg), Piece.RADIUS);
            Point to = asked.points().get(leg + 1);
            Option<Double> room = state.terrain()
                    .filter(feature -> feature.terrain().isBadGoing() && base.hits(to, feature.shape()))
                    .map(feature -> base.room(to, feature.shape()))
                    .min();
            if (room.isDefined()) {
                return asked.upTo(walked + room.get());
            }
            walked += base.centre().distanceTo(to);
        }
        return asked;
    }
}
