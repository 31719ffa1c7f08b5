package io.github.broadside.skirmish.rules.cards;

import io.github.broadside.core.table.Point;
import io.github.broadside.skirmish.Duty;
import io.github.broadside.skirmish.cards.Aim;
import io.github.broadside.skirmish.cards.Moment;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.rules.tasks.Errands;
import io.github.broadside.skirmish.state.Chore.Assault;
import io.github.broadside.skirmish.state.Chore.MoveRoll;
import io.github.broadside.skirmish.state.Chore.Pull;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A pirate who is no revealed Important Pirate goes for the Captain at once and from then on, moved by the card's player. */
final class BlackSpot extends StandardCard {
    private static final int OFFERED = 4;

    BlackSpot() {
        super("black-spot", "the Black Spot", 1, Note.PLAYED_ONCE, Note.FORESTALLS);
    }

    @Override
    Seq<Aim> candidates(SkirmishPosition state, int seat) {
        Piece captain = state.captainPiece();
        return captain == null
                ? Vector.empty()
                : onEach(state.living(piece -> !piece.isLeader() && !piece.isCannibal())
                        .sortBy(captain::gapTo)
                        .take(OFFERED));
    }

    @Override
    @Nullable
    String bar(SkirmishPosition state, int seat) {
        return state.captainPiece() == null ? "there is no Captain" : null;
    }

    @Override
    @Nullable
    String objection(SkirmishPosition state, int seat, Aim aim) {
        Piece pirate = target(state, aim);
        return pirate == null || pirate.isLeader() || pirate.isCannibal()
                ? "name a living pirate who is not a revealed Important Pirate"
                : null;
    }

    @Override
    void resolve(Play play, int seat, Aim aim) {
        Piece pirate = named(play.state(), aim);
        Piece assassin = pirate.ordered(Duty.ASSASSIN, seat);
        play.put(seat == play.state().activeSeat() ? assassin.spent(play.state().round()) : assassin);
        tell(play, pirate.name() + " has the Black Spot: he must kill the Captain.");
        Vector<Integer> alone = Vector.of(assassin.id());
        play.next(new Assault(
                seat, alone, Objects.requireNonNull(play.state().captainPiece()).id()));
        play.openWindow(Moment.BEFORE_MELEE);
        Point goal = Errands.goal(play.state(), assassin);
        if (goal != null) {
            play.next(
                    Errands.rows(play.state(), assassin)
                            ? new Pull(seat, alone, goal)
                            : new MoveRoll(seat, alone, false, null));
        }
    }

    @Override
    boolean pays(SkirmishPosition view, int seat, Aim aim) {
        return seat != view.captainSeat() && !view.belongsTo(named(view, aim), seat);
    }
}
