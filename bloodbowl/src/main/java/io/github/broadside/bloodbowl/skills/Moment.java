package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.blocking.Blocks;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;
import io.github.broadside.bloodbowl.match.Procedure;
import io.github.broadside.core.json.Kind;
import org.jspecify.annotations.Nullable;

/** The points in the rules at which a player's skills can step in. */
public enum Moment {
    /** He has declared an action. */
    DECLARING,
    /** He is about to pass, hand off or throw a team-mate. */
    RELEASING,
    /** He has named the target of a pass or hand-off. */
    AIMING,

    /** He is about to foul. */
    FOULING,
    /** His action is ending. */
    FINISHING,
    /** He is about to block, and may use a weapon instead. */
    ARMING,
    /** An opponent is about to attack him. */
    THREATENED,
    /** He measures his strength against the defender's. */
    SQUARING_UP,
    /** The attack on him is certain. */
    BRACING,
    /** The die of his block shows Both Down. */
    READING_THE_DIE,
    /** A block that he is in has come to Both Down. */
    BOTH_DOWN,
    /** He is about to be pushed. */
    RESISTING,
    /** He must give way. */
    GIVING_WAY,
    /** He is pushing the defender. */
    PUSHING,
    /** He has pushed the defender, or tried to. */
    HAVING_PUSHED,
    /** His attacker could follow up. */
    HOLDING_OFF,
    /** His block is over. */
    HAVING_BLOCKED;

    /** This moment for a player; null if he has no skill to care. */
    public @Nullable Procedure of(Pirate player) {
        return player.usable().isEmpty() ? null : new Cue(this, player.name());
    }

    private boolean isInBlock() {
        return compareTo(ARMING) >= 0;
    }

    /** A moment comes for a player. */
    @Kind("cue")
    public record Cue(Moment moment, String player) implements Procedure {
        @Override
        public void run(Play play) {
            Pirate owner = play.player(player);
            for (Skill skill : owner.usable()) {
                if (skill instanceof SkillRule rule
                        && !(moment.isInBlock() && Blocks.isCancelled(play, owner, skill))) {
                    rule.at(moment, play, owner);
                }
            }
        }
    }
}
