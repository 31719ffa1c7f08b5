package io.github.broadside.skirmish.forms;

import static io.github.broadside.skirmish.forms.Slots.CANNON;
import static io.github.broadside.skirmish.forms.Slots.FIGURE;
import static io.github.broadside.skirmish.forms.Slots.TARGET;

import io.github.broadside.core.Game;
import io.github.broadside.core.picture.Ink;
import io.github.broadside.core.picture.Mark;
import io.github.broadside.core.table.Path;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.skirmish.Charge;
import io.github.broadside.skirmish.combat.Grape;
import io.github.broadside.skirmish.combat.Gun;
import io.github.broadside.skirmish.rules.fighting.Gunnery;
import io.github.broadside.skirmish.rules.fighting.Shooting;
import io.github.broadside.skirmish.rules.moving.MoveRolls;
import io.github.broadside.skirmish.rules.rowing.Oars;
import io.github.broadside.skirmish.state.Battery;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** What is drawn while an order is being given: ranges, reaches, arcs and templates. */
final class Guides {
    /** The straight pieces in which a cannon's arc is drawn. */
    private static final int ARC_STEPS = 12;

    private Guides() {}

    /** As far as the best roll would take him. */
    static Seq<Mark> move(Candidates now) {
        return now.named(FIGURE)
                .filter(Piece::isAlive)
                .toVector()
                .map(piece -> ring(
                        piece.at(),
                        MoveRolls.pace(now.state(), Game.NOBODY, Vector.of(piece))
                                .furthest(),
                        "the longest move"));
    }

    static Seq<Mark> row(Candidates now) {
        SkirmishPosition state = now.state();
        int rowers =
                state.isHunt() ? Oars.oarsmen(state, Candidates.seat(state)).size() : 0;
        return rowers == 0
                ? Vector.empty()
                : Vector.of(ring(state.hunt().boat().at(), Oars.reach(state, rowers), "the longest pull"));
    }

    static Seq<Mark> reach(Candidates now) {
        return now.named(FIGURE)
                .toVector()
                .map(piece ->
                        ring(piece.at(), Piece.RADIUS + now.state().rules().reach(piece.pirate()), "his reach"));
    }

    /** A gun's range, and a blunderbuss's cone: on the target, or until he is chosen on the nearest. */
    static Seq<Mark> shot(Candidates now) {
        SkirmishPosition state = now.state();
        return now.named(FIGURE)
                .toVector()
                .flatMap(firer -> firer.pirate().gun().toVector().flatMap(gun -> {
                    Option<Piece> target = now.named(TARGET)
                            .orElse(() -> state.named(now.foesInRange()).minBy(firer::gapTo))
                            .filter(other -> gun == Gun.BLUNDERBUSS && other.id() != firer.id());
                    return Vector.of(ring(
                                    firer.at(), Piece.RADIUS + state.rules().range(firer.pirate()), "the gun's range"))
                            .appendAll(target.map(other -> Mark.area(Shooting.cone(state, firer, other), Ink.SHOT)
                                    .named("the spread")));
                }));
    }

    /** The arc of the cannon that is chosen, or of each that is at hand, and the cone of any grape. */
    static Seq<Mark> cannon(Candidates now) {
        SkirmishPosition state = now.state();
        return now.in()
                .find(CANNON)
                .<Seq<String>>map(Vector::of)
                .getOrElse(now::cannonAtHand)
                .map(state::cannonNamed)
                .filter(number -> number >= 0)
                .map(state.batteries()::get)
                .flatMap(cannon -> Vector.of(arc(state, cannon))
                        .appendAll(now.named(TARGET)
                                .filter(target -> cannon.charge() != Charge.BALL)
                                .map(target -> Mark.area(Gunnery.grapeCone(state, cannon, target), Ink.SHOT)
                                        .named("grape"))));
    }

    /** It is drawn as far as grape carries; a ball goes on beyond. */
    private static Mark arc(SkirmishPosition state, Battery cannon) {
        double degrees = state.rules().cannonArc();
        Vector<Point> rim = Vector.rangeClosed(0, ARC_STEPS)
                .map(step -> cannon.at()
                        .moved(cannon.facing().turned(degrees * step / ARC_STEPS - degrees / 2), Grape.RANGE));
        return new Mark.Line(new Path(rim.prepend(cannon.at()).append(cannon.at())), Ink.CHALK, Mark.Stroke.DASHED);
    }

    private static Mark ring(Point centre, double radius, String name) {
        return Mark.area(Shape.circle(centre, radius), Ink.CHALK).named(name);
    }
}
