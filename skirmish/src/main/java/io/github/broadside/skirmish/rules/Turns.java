package io.github.broadside.skirmish.rules;

import io.github.broadside.core.Result;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.Attack;
import io.github.broadside.skirmish.SkirmishAction.Pass;
import io.github.broadside.skirmish.SkirmishEvent.RoundBegan;
import io.github.broadside.skirmish.SkirmishEvent.SpotPassed;
import io.github.broadside.skirmish.SkirmishEvent.TurnBegan;
import io.github.broadside.skirmish.cards.Moment;
import io.github.broadside.skirmish.rules.cards.DeadMansChest;
import io.github.broadside.skirmish.rules.cards.EightBells;
import io.github.broadside.skirmish.rules.cards.PlayDeck;
import io.github.broadside.skirmish.rules.cards.Rum;
import io.github.broadside.skirmish.rules.fighting.Melee;
import io.github.broadside.skirmish.rules.fighting.Shooting;
import io.github.broadside.skirmish.rules.moving.Marching;
import io.github.broadside.skirmish.rules.orders.Dealing;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.rules.rowing.Tide;
import io.github.broadside.skirmish.rules.tasks.Errands;
import io.github.broadside.skirmish.rules.tasks.Tasks;
import io.github.broadside.skirmish.rules.treasure.Victory;
import io.github.broadside.skirmish.state.Chore.NewRound;
import io.github.broadside.skirmish.state.Chore.RoundEnd;
import io.github.broadside.skirmish.state.Chore.TurnEnd;
import io.github.broadside.skirmish.state.Chore.TurnStart;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Question.FirstTurn;
import io.github.broadside.skirmish.state.Question.Turn;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.github.broadside.skirmish.state.Trait;

/** The order of play: rounds, the Black Spot, and the start and end of a turn. */
final class Turns {

    private Turns() {}

    /** Deals the Black Spot, unless the round cap is reached. */
    static void newRound(Play play) {
        SkirmishPosition state = play.state();
        if (state.round() > 0 && play.endIfClaimed()) {
            return;
        }
        if (state.round() >= state.rules().roundCap()) {
            play.end(Result.draw(Result.ROUND_CAP));
            return;
        }
        int holder = Dealing.dealBlackSpot(play);
        play.set(state.clock().dealt(state.round() + 1, holder));
        play.tell(new RoundBegan(state.round() + 1, play.nameOf(holder)));
        play.next(new FirstTurn(holder));
    }

    /** The holder of the Black Spot goes first, or passes it to his left. Play goes clockwise from there. */
    static void answer(Play play, FirstTurn asked, SkirmishAction action) {
        int first = play.state().playingFrom(action instanceof Pass ? asked.seat() + 1 : asked.seat());
        if (first != asked.seat()) {
            play.tell(new SpotPassed(play.nameOf(asked.seat()), play.nameOf(first)));
            play.set(play.state().clock().dealt(play.state().round(), first));
        }
        play.next(new RoundEnd(), new NewRound());
        play.next(play.state().clockwiseFrom(first).map(TurnStart::new));
    }

    /** A seat rolls for those of its figures who are at the rum, and draws its card. */
    static void start(Play play, int seat) {
        SkirmishPosition state = play.state();
        if (!state.isPlaying(seat)) {
            return;
        }
        play.set(state.clock().turnOf(seat));
        play.tell(new TurnBegan(play.nameOf(seat), seat == state.captainSeat()));
        play.change(state.living(Trait.MOVED, piece -> startsAfresh(state, seat, piece)), Piece::rested);
        play.next(new Turn(seat), new TurnEnd(seat));
        if (state.isHunt()) {
            Rum.rollToSober(play, seat);
            play.openWindow(Moment.TURN_START);
            PlayDeck.draw(play, seat);
        }
    }

    /** A figure that moved for another seat in this round is still in that turn. */
    private static boolean startsAfresh(SkirmishPosition state, int seat, Piece piece) {
        return piece.activity().rolledIn() < state.round() && Sides.moverOf(state, piece) == seat;
    }

    /** Orders that are still owed are carried out. Then those who stood still reload, and parties roll for their tasks. */
    static void end(Play play, int seat) {
        if (!play.state().isPlaying(seat)) {
            return;
        }
        Piece mover = Errands.mustMove(play.state(), seat);
        Attack owed = mover == null ? Errands.mustAttack(play.state(), seat) : null;
        if (mover != null) {
            play.next(new TurnEnd(seat));
            Marching.declare(play, seat, Marching.company(play.state(), mover), null);
        } else if (owed != null) {
            play.next(new TurnEnd(seat));
            Melee.declare(play, seat, owed);
        } else {
            close(play, seat);
        }
    }

    private static void close(Play play, int seat) {
        Shooting.reload(play, seat);
        if (play.state().isHunt()) {
            Tasks.roll(play, seat);
            play.openWindow(Moment.TURN_END);
        }
    }

    /** Drink and fear run their course, an unmanned boat drifts, and a chest aboard is judged. */
    static void endRound(Play play) {
        if (play.state().isHunt()) {
            EightBells.passTime(play);
            DeadMansChest.passTime(play);
            Tide.passTime(play);
            Victory.callIfDue(play);
        }
    }
}
