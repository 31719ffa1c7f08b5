package io.github.broadside.bloodbowl.rules.movement;

import io.github.broadside.bloodbowl.Gait;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.rules.injury.Falls;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.state.Board;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Question;
import io.github.broadside.bloodbowl.state.Question.AskSkill;
import io.github.broadside.bloodbowl.state.Step;
import io.github.broadside.bloodbowl.state.Task.DiveAtDodger;
import io.github.broadside.bloodbowl.state.Task.DodgeSeen;
import io.github.broadside.bloodbowl.state.Task.RollDodge;
import io.github.broadside.bloodbowl.state.Task.SettleBall;
import io.vavr.collection.List;
import org.jspecify.annotations.Nullable;

/** Having seen a dodge out of his tackle zone, he may take 2 from it and lie prone in the square that was left. */
public final class DivingTackle {
    private static final int PENALTY = -2;

    private DivingTackle() {}

    public static boolean canDive(Pirate player) {
        return player.has(Skills.DIVING_TACKLE) && !player.isRooted();
    }

    static List<Pirate> tacklers(Board board, Square from, Pirate mover) {
        return board.around(from, other -> other.marks(mover.seat()) && canDive(other));
    }

    /** A dodge as it reads once somebody has dived at it. */
    public static RollDodge madeAt(RollDodge dodge) {
        return dodge.readAs(dodge.roll().plus(PENALTY, Skills.DIVING_TACKLE.title()), true);
    }

    /** The offer to dive at a dodge; null if nobody is left to make it. */
    static @Nullable Step offer(Play play, DodgeSeen seen) {
        RollDodge dodge = seen.dodge();
        DodgeSeen tackled = seen.of(madeAt(dodge));
        Pirate tackler = tacklers(play.board(), dodge.from(), play.player(dodge.player()))
                .find(player -> !seen.spoken().contains(player.name()))
                .getOrNull();
        if (tackler == null || dodge.tackled()) {
            return null;
        }
        return new AskSkill(
                tackler.name(),
                Skills.DIVING_TACKLE,
                new DiveAtDodger(tackler.name(), tackled),
                seen.declinedBy(tackler));
    }

    /** Whether a question offers a dive that would not change how the die on the table reads. */
    public static boolean isFutile(@Nullable Question question) {
        return question instanceof AskSkill offer
                && offer.ifUsed() instanceof DiveAtDodger dive
                && offer.ifNot() instanceof DodgeSeen untackled
                && dive.dodge().passes() == untackled.passes();
    }

    /** He throws himself at the dodger's heels. */
    public static void dive(Play play, DiveAtDodger step) {
        play.move(play.player(step.tackler()), step.dodge().dodge().from(), Gait.FOLLOW);
        boolean drops = play.hasBall(play.player(step.tackler()));
        play.then(
                Falls.placeProne(play, play.player(step.tackler()), "by his own dive"),
                drops ? new SettleBall() : null,
                step.dodge());
    }
}
