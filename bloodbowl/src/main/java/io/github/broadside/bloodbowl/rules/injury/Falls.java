package io.github.broadside.bloodbowl.rules.injury;

import io.github.broadside.bloodbowl.Blunder;
import io.github.broadside.bloodbowl.Cause;
import io.github.broadside.bloodbowl.HarmEvent.WentDown;
import io.github.broadside.bloodbowl.PlayEvent.BallDropped;
import io.github.broadside.bloodbowl.PlayerStatus;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.state.Ball;
import io.github.broadside.bloodbowl.state.Harm;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Step;
import io.github.broadside.bloodbowl.state.Tag;
import io.github.broadside.bloodbowl.state.Task.RollArmour;
import org.jspecify.annotations.Nullable;

/** Going down. Each method acts at once and gives the roll that follows; the caller then lets the ball settle. */
public final class Falls {
    private Falls() {}

    /** A player is knocked down, which ends his crew's turn unless he was shot or thrown. */
    public static Step knockDown(Play play, Pirate victim, Cause cause, @Nullable Pirate by) {
        play.tell(new WentDown(victim.name(), true, how(play, victim, cause), play.scenery()));
        if (!cause.isShot() && cause != Cause.LANDING) {
            play.turnoverBy(victim, cause == Cause.FALL ? Blunder.FELL : Blunder.KNOCKED_DOWN);
        }
        lay(play, victim);
        return new RollArmour(Harm.to(victim, cause, by));
    }

    private static String how(Play play, Pirate victim, Cause cause) {
        return switch (cause) {
            case BLOCK ->
                victim.isSame(play.attacker())
                        ? "as his own block goes wrong"
                        : "felled by " + play.block().attacker();
            case LANDING -> "landing badly";
            case CRUSH -> "under a flying player";
            case BOMB -> "caught in the blast";
            case SHOT -> "hit by the shot";
            case SPELL -> "struck by the spell";
            default -> "losing his footing";
        };
    }

    /** A player is placed prone, with no armour roll. */
    public static @Nullable Step placeProne(Play play, Pirate player, String how) {
        play.tell(new WentDown(player.name(), false, how, play.scenery()));
        lay(play, player);
        return player.usable().any(Skill::fallsHard) ? Wounds.direct(player, Cause.FALL) : null;
    }

    static void lay(Play play, Pirate player) {
        letGo(play, player);
        play.update(
                player,
                now -> now.isStanding()
                        ? now.placed(PlayerStatus.PRONE, now.at()).untagged(Tag.ROOTED)
                        : now);
    }

    /** A player loses the ball if he has it, which ends his crew's turn. In the water it floats where he is. */
    public static void letGo(Play play, Pirate player) {
        if (play.hasBall(player)) {
            Square square = play.player(player.name()).at();
            play.tell(new BallDropped(player.name()));
            play.set(square.isRaft() ? Ball.droppedOn(square) : Ball.looseOn(square));
            play.turnoverBy(player, Blunder.LOST_THE_BALL);
        }
    }
}
