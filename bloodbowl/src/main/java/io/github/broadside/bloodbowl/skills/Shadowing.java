package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.Gait;
import io.github.broadside.bloodbowl.PlayEvent.SkillUsed;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.SkillCategory;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.Topic;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;
import io.github.broadside.bloodbowl.match.PlayerChoice;
import io.github.broadside.bloodbowl.match.Procedure;
import io.github.broadside.bloodbowl.match.Trial;
import io.github.broadside.core.json.Kind;
import io.github.broadside.dice.Roll;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;

/** He follows an opponent out of his tackle zone, unless that player's 2D6 and lead in MA come to 8. */
public final class Shadowing extends SkillRule {
    public Shadowing() {
        super("Shadowing", SkillCategory.GENERAL);
    }

    public static boolean canFollow(Pirate player) {
        return player.has(Skills.SHADOWING) && !player.isRooted();
    }

    /** The chance to shadow a player who leaves a square in his own action; null if nobody has it. */
    public static @Nullable Procedure pursuit(Play play, Pirate mover, Square vacated, @Nullable String pushedAway) {
        boolean possible = !play.acting().type().isFree()
                && play.board().markers(vacated, mover.seat()).exists(Shadowing::canFollow);
        return possible ? new Choice(mover.name(), vacated, pushedAway) : null;
    }

    /** The other coach picks one shadower. */
    @Kind("shadowing")
    public record Choice(
            String mover, Square vacated, @Nullable String pushedAway) implements PlayerChoice {
        @Override
        public Prompt prompt(Play play) {
            return new Prompt(Topic.SKILL_PLAYER, play.player(mover).rival(), mover, Skills.SHADOWING.id());
        }

        @Override
        public Seq<Pirate> candidates(Play play) {
            List<Pirate> markers = play.board().isEmptyRaft(vacated)
                    ? play.board().markers(vacated, play.player(mover).seat())
                    : List.empty();
            return markers.filter(marker -> canFollow(marker) && !marker.name().equals(pushedAway))
                    .sortBy(marker -> -marker.ma());
        }

        @Override
        public void chosen(Play play, Pirate shadower) {
            play.tell(new SkillUsed(shadower.name(), Skills.SHADOWING));
            play.then(new Escape(mover, shadower.name(), vacated));
        }
    }

    /** The mover's roll to get away. */
    @Kind("shake-off")
    public record Escape(String player, String shadower, Square vacated) implements Trial {
        @Override
        public RollKind roll() {
            return RollKind.SKILL;
        }

        @Override
        public Roll<Boolean> dice(Play play, Pirate roller) {
            return Roll.dice(2, 6, "Shadowing")
                    .by(roller.seat(), player)
                    .plus(roller.ma() - play.player(shadower).ma(), "lead in MA")
                    .atLeast(8);
        }

        @Override
        public void failed(Play play, Pirate roller) {
            play.move(play.player(shadower), vacated, Gait.FOLLOW);
        }
    }
}
