package io.github.broadside.skirmish.fighting;

import io.github.broadside.core.json.Kind;
import io.github.broadside.skirmish.CombatEvent.Aimed;
import io.github.broadside.skirmish.CombatEvent.Balked;
import io.github.broadside.skirmish.cards.Moment;
import io.github.broadside.skirmish.state.Battery;
import io.github.broadside.skirmish.state.Clock;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Play;
import io.github.broadside.skirmish.state.Position;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.turn.Declared;
import io.github.broadside.skirmish.turn.Window;
import io.vavr.collection.Vector;

/** A shot that has been declared: from a small arm, or from the cannon of this number. */
@Kind("firing")
public record Firing(int seat, int firer, int target, int cannon) implements Declared {
    /** In place of a cannon's number. */
    public static final int SMALL_ARM = -1;

    /** Uses up the firer's action. The shot is rolled for once the window has closed. */
    public static void declare(Play play, int seat, Piece firer, Piece target, int cannon) {
        Position state = play.state();
        play.set(state.clock().in(Clock.Phase.SHOOT));
        play.put(firer.acted(state.round()));
        if (cannon != SMALL_ARM) {
            Battery gun = state.batteries().get(cannon);
            Gunnery.put(play, cannon, gun.used(state.round(), gun.charge(), gun.work()));
        }
        play.next(new Firing(seat, firer.id(), target.id(), cannon));
        if (state.isHunt()) {
            play.tell(new Aimed(firer.name(), target.name()));
            Window.open(play, Moment.BEFORE_SHOT);
        }
    }

    @Override
    public Vector<Integer> figures() {
        return Vector.of(firer);
    }

    @Override
    public void run(Play play) {
        Position state = play.state();
        Piece shooter = state.piece(firer);
        Piece victim = state.piece(target);
        boolean able = shooter.isFit() && victim.isAlive() && Sides.moverOf(state, shooter) == seat;
        if (able && cannon == SMALL_ARM && Shooting.checkLineOfFire(state, shooter, victim) == null) {
            Shooting.fire(play, seat, shooter, victim);
        } else if (able && cannon != SMALL_ARM && Gunnery.checkLineOfFire(state, cannon, shooter, victim) == null) {
            Gunnery.fire(play, seat, cannon, shooter, victim);
        } else {
            play.tell(new Balked(shooter.name()));
        }
    }
}
