package io.github.broadside.bloodbowl.rules.injury;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.BloodBowlRefusal.NotInThisAction;
import io.github.broadside.bloodbowl.Cause;
import io.github.broadside.bloodbowl.PlayEvent.Fouled;
import io.github.broadside.bloodbowl.Referee;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.turn.Actions;
import io.github.broadside.bloodbowl.state.Board;
import io.github.broadside.bloodbowl.state.Harm;
import io.github.broadside.bloodbowl.state.Moment;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Task.RollArmour;
import io.github.broadside.bloodbowl.state.Task.SettleBall;
import io.github.broadside.core.Refusal;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** Kicking a man who is down. Whether he gets away with it is for {@link SendingOff}. */
public final class Fouls {
    private Fouls() {}

    public static @Nullable Refusal whyNot(Play play, Pirate fouler, String victim) {
        if (play.doing() != ActionType.FOUL) {
            return new NotInThisAction(fouler.name(), play.doing());
        }
        return Actions.whyNotBeside(
                play,
                fouler,
                victim,
                other -> other.seat() != fouler.seat() && other.isDown(),
                "an opponent who is down beside him");
    }

    public static void begin(Play play, Pirate fouler, Pirate victim) {
        Option<Referee> referee = Option.some(play.rules().referee()).filter(Referee.WATCHING::equals);
        play.tell(new Fouled(fouler.name(), victim.name(), victim.at(), referee));
        play.endAction();
        int assists = assists(play.board(), fouler, fouler.at(), victim);
        play.then(
                Moment.FOULING.of(fouler),
                new RollArmour(new Harm(victim.name(), Cause.FOUL, fouler.name(), assists)),
                new SettleBall());
    }

    /** The fouler's assists less the victim's, for a foul from a square. */
    public static int assists(Board board, Pirate fouler, Square from, Pirate victim) {
        return board.assists(fouler, victim, victim.at(), any -> false)
                - board.assists(victim, fouler, from, any -> false);
    }
}
