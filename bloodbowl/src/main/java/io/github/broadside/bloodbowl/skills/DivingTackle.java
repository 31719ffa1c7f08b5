package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.Gait;
import io.github.broadside.bloodbowl.SkillCategory;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.ball.Bounces;
import io.github.broadside.bloodbowl.injury.Falls;
import io.github.broadside.bloodbowl.match.Board;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;
import io.github.broadside.bloodbowl.match.Procedure;
import io.github.broadside.bloodbowl.match.Question;
import io.github.broadside.bloodbowl.movement.Dodging;
import io.github.broadside.core.json.Kind;
import io.vavr.collection.List;
import org.jspecify.annotations.Nullable;

/** Having seen a dodge out of his tackle zone, he may take 2 from it and lie prone in the square that was left. */
public final class DivingTackle extends SkillRule {
    public DivingTackle() {
        super("Diving Tackle", SkillCategory.AGILITY);
    }

    public static final int PENALTY = -2;

    public static boolean canDive(Pirate player) {
        return player.has(Skills.DIVING_TACKLE) && !player.isRooted();
    }

    public static List<Pirate> tacklers(Board board, Square from, Pirate mover) {
        return board.markers(from, mover.seat()).filter(DivingTackle::canDive);
    }

    /** The offer to dive at a dodge; null if nobody is left to make it. */
    public static @Nullable Procedure offer(Play play, Dodging.Seen seen) {
        Dodging dodge = seen.dodge();
        Dodging.Seen tackled = seen.readAs(dodge.roll().plus(PENALTY, Skills.DIVING_TACKLE.title()), true);
        Pirate tackler = tacklers(play.board(), dodge.from(), play.player(dodge.player()))
                .find(player -> !seen.spoken().contains(player.name()))
                .getOrNull();
        if (tackler == null || dodge.tackled()) {
            return null;
        }
        return new SkillOffer(
                tackler.name(), Skills.DIVING_TACKLE, new Dive(tackler.name(), tackled), seen.declinedBy(tackler));
    }

    /** Whether a question offers a dive that would not change how the die on the table reads. */
    public static boolean isFutile(@Nullable Question question) {
        return question instanceof SkillOffer offer
                && offer.ifUsed() instanceof Dive dive
                && offer.ifNot() instanceof Dodging.Seen untackled
                && dive.dodge.passes() == untackled.passes();
    }

    /** He throws himself at the dodger's heels. */
    @Kind("diving-tackle")
    public record Dive(String tackler, Dodging.Seen dodge) implements Procedure {
        @Override
        public void run(Play play) {
            play.move(play.player(tackler), dodge.dodge().from(), Gait.FOLLOW);
            boolean drops = play.hasBall(play.player(tackler));
            play.then(Falls.placeProne(play, play.player(tackler)), drops ? new Bounces.Settle() : null, dodge);
        }
    }
}
