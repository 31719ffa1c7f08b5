package io.github.broadside.skirmish.rules.fighting;

import io.github.broadside.core.Refusal;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.Attack;
import io.github.broadside.skirmish.SkirmishAction.Pass;
import io.github.broadside.skirmish.cards.Moment;
import io.github.broadside.skirmish.rules.play.Checks;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.state.Chore.Assault;
import io.github.broadside.skirmish.state.Lists;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Question.Fray;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/** The fight that follows Them That Dies at once, in which each figure of the group has one attack besides his usual. */
public final class GeneralMelee {
    private GeneralMelee() {}

    /** Each seat attacks in turn, clockwise from one. */
    public static void begin(Play play, int first, Vector<Integer> group) {
        play.next(play.state().clockwiseFrom(first).map(seat -> new Fray(seat, group, Vector.empty())));
    }

    /** Every attack that one figure could make. */
    public static Vector<Attack> attacks(SkirmishPosition state, Fray fray) {
        var attacks = new ArrayList<Attack>();
        for (Piece piece :
                Lists.filtered(state.pieces(fray.figures()), own -> Sides.moverOf(state, own) == fray.seat())) {
            for (Piece other :
                    state.living(near -> Melee.reaches(state, piece, near) && Quarrels.mayAttack(state, piece, near))) {
                attacks.add(new Attack(other.name(), Vector.of(piece.name())));
            }
        }
        attacks.removeIf(attack -> check(state, fray, attack) != null);
        return Vector.ofAll(attacks);
    }

    public static @Nullable Refusal check(SkirmishPosition state, Fray fray, SkirmishAction action) {
        if (action instanceof Attack attack) {
            return Melee.check(
                    state, fray.seat(), attack, fray.attacked(), piece -> Lists.holds(fray.figures(), piece.id()));
        }
        return action instanceof Pass ? null : Checks.notNow(state);
    }

    public static void answer(Play play, Fray fray, SkirmishAction action) {
        if (action instanceof Attack attack) {
            Assault assault = Melee.assault(play.state(), fray.seat(), attack);
            Vector<Integer> attacked =
                    fray.attacked().appendAll(assault.figures().map(each -> assault.target()));
            play.next(assault, new Fray(fray.seat(), fray.figures().removeAll(assault.figures()), attacked));
            play.openWindow(Moment.BEFORE_MELEE);
        }
    }
}
