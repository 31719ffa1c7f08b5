package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.PlayEvent.SkillStruck;
import io.github.broadside.bloodbowl.PlayEvent.SkillUsed;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.SkillCategory;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.Topic;
import io.github.broadside.bloodbowl.match.Board;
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

/** An opponent who would dodge or leap away stays put, unless his 2D6 and lead in strength come to 6. */
public final class Tentacles extends SkillRule {
    public Tentacles() {
        super("Tentacles", SkillCategory.MUTATION);
    }

    /** Those who could hold a player on a square, the strongest first. */
    public static List<Pirate> holders(Board board, Square square, Pirate mover) {
        List<Pirate> holders = board.around(
                square, other -> other.seat() != mover.seat() && other.hasTackleZone() && other.has(Skills.TENTACLES));
        return holders.isEmpty() ? holders : holders.sortBy(holder -> -holder.st());
    }

    /** The chance to hold a player who is about to leave; null if nobody has it. */
    public static @Nullable Procedure grasp(Play play, Pirate mover) {
        return holders(play.board(), mover.at(), mover).isEmpty() ? null : new Choice(mover.name());
    }

    /** The other coach picks one holder. */
    @Kind("tentacles")
    public record Choice(String mover) implements PlayerChoice {
        @Override
        public Prompt prompt(Play play) {
            return new Prompt(Topic.SKILL_PLAYER, play.player(mover).rival(), mover, Skills.TENTACLES.id());
        }

        @Override
        public Seq<Pirate> candidates(Play play) {
            return holders(play.board(), play.player(mover).at(), play.player(mover));
        }

        @Override
        public void chosen(Play play, Pirate holder) {
            play.tell(new SkillUsed(holder.name(), Skills.TENTACLES));
            play.then(new Struggle(mover, holder.name()));
        }
    }

    /** The mover's roll to break free. Failing ends his action, but not the turn. */
    @Kind("break-free")
    public record Struggle(String player, String holder) implements Trial {
        @Override
        public RollKind roll() {
            return RollKind.SKILL;
        }

        @Override
        public Roll<Boolean> dice(Play play, Pirate roller) {
            return Roll.dice(2, 6, "Tentacles")
                    .by(roller.seat(), player)
                    .plus(roller.st() - play.player(holder).st(), "lead in strength")
                    .atLeast(6);
        }

        @Override
        public void failed(Play play, Pirate roller) {
            play.tell(new SkillStruck(player, Skills.TENTACLES, "is held fast"));
            play.endAction();
        }
    }
}
