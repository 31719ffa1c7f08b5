package io.github.broadside.bloodbowl.blocking;

import io.github.broadside.bloodbowl.BlockFace;
import io.github.broadside.bloodbowl.Cause;
import io.github.broadside.bloodbowl.Direction;
import io.github.broadside.bloodbowl.Gait;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.Topic;
import io.github.broadside.bloodbowl.ball.Bounces;
import io.github.broadside.bloodbowl.injury.ArmourRoll;
import io.github.broadside.bloodbowl.injury.Falls;
import io.github.broadside.bloodbowl.injury.Harm;
import io.github.broadside.bloodbowl.match.Blocking;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;
import io.github.broadside.bloodbowl.match.Procedure;
import io.github.broadside.bloodbowl.match.SquareChoice;
import io.github.broadside.bloodbowl.match.YesNo;
import io.github.broadside.bloodbowl.movement.Strides;
import io.github.broadside.bloodbowl.skills.Moment;
import io.github.broadside.bloodbowl.skills.Shadowing;
import io.github.broadside.bloodbowl.water.Overboard;
import io.github.broadside.core.json.Kind;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.Objects;

/** The push, any chain of pushes, the follow-up, and the defender's fall. */
public final class Pushes {
    private Pushes() {}

    static void begin(Play play) {
        play.then(new Aftermath());
        push(play, play.defender());
    }

    private static void push(Play play, Pirate pushed) {
        boolean isDefender = play.block().chain().isEmpty();
        play.setBlock(play.block().pushing(pushed.name()));
        play.then(
                Moment.RESISTING.of(pushed),
                Moment.GIVING_WAY.of(pushed),
                isDefender ? Moment.PUSHING.of(play.attacker()) : null,
                new Where());
    }

    /** The player at the far end of the chain. */
    public static Pirate pushed(Play play) {
        return play.player(play.block().chain().head());
    }

    /** The empty raft squares next to him. */
    public static Seq<Square> roomAround(Play play) {
        return pushed(play).at().neighbours().filter(play.board()::isEmptyRaft);
    }

    /** Somebody will not budge, so nobody moves. */
    public static void standFast(Play play) {
        play.skipTo(Aftermath.class);
    }

    /** The last of the chain goes to an empty square or into the water, and each of the others moves up. */
    public static void shove(Play play, Square end) {
        play.skipTo(Aftermath.class);
        Bounces.disturb(play, end);
        Square to = end;
        for (String name : play.block().chain()) {
            Pirate pushed = play.player(name);
            if (to.isWater()) {
                Overboard.plunge(play, pushed, pushed.at(), to, Gait.PUSH);
            } else {
                play.move(pushed, to, Gait.PUSH);
            }
            to = pushed.at();
        }
        play.setBlock(play.block().withVacated(to));
    }

    /** The active coach picks among three squares: an empty one, or else the water, or else somebody else's. */
    @Kind("push")
    public record Where() implements SquareChoice {
        @Override
        public Prompt prompt(Play play) {
            return new Prompt(
                    Topic.PUSH, play.attacker().seat(), play.block().chain().head(), "");
        }

        @Override
        public Seq<Square> candidates(Play play) {
            List<String> involved = play.block().chain().append(play.block().attacker());
            Square from = pushed(play).at();
            Direction away = Direction.between(play.player(involved.get(1)).at(), from);
            List<Square> three = List.of(from.next(away), from.next(away.left()), from.next(away.right()));
            List<Square> empty = three.filter(play.board()::isEmptyRaft);
            if (!empty.isEmpty()) {
                return empty;
            }
            List<Square> water = three.filter(Square::isWater);
            return water.isEmpty()
                    ? three.reject(square ->
                            involved.exists(name -> play.player(name).at().equals(square)))
                    : water;
        }

        @Override
        public void chosen(Play play, Square square) {
            Pirate occupant = play.board().at(square);
            if (occupant == null || square.isWater()) {
                shove(play, square);
            } else {
                push(play, occupant);
            }
        }
    }

    /** The follow-up is decided before any armour, overboard or bounce roll. */
    @Kind("after-push")
    public record Aftermath() implements Procedure {
        @Override
        public void run(Play play) {
            Pirate attacker = play.attacker();
            Pirate last = pushed(play);
            if (!canFollow(play, attacker)) {
                play.setBlock(play.block().withVacated(null));
            }
            play.then(
                    Moment.HAVING_PUSHED.of(attacker),
                    Moment.HOLDING_OFF.of(play.defender()),
                    new FollowUp(),
                    new DefenderFalls(),
                    last.isSwimming() ? new Overboard.Splash(last.name()) : null,
                    new Bounces.Settle());
        }

        private static boolean canFollow(Play play, Pirate attacker) {
            Square vacated = play.block().vacated();
            if (vacated == null || attacker.isRooted() || play.block().style() == Blocking.Style.MULTIPLE) {
                return false;
            }
            return attacker.usable().any(Skill::alwaysFollowsUp)
                    || Strides.whyNotLeaveGoal(play, attacker, vacated) == null;
        }
    }

    /** The attacker may step into the square that the defender left, free and with no dodge. */
    @Kind("follow-up")
    public record FollowUp() implements YesNo {
        @Override
        public void run(Play play) {
            if (play.block().vacated() == null) {
                return;
            }
            if (play.attacker().usable().any(Skill::alwaysFollowsUp)) {
                accepted(play);
            } else {
                play.ask(this);
            }
        }

        @Override
        public Prompt prompt(Play play) {
            return new Prompt(
                    Topic.FOLLOW_UP, play.attacker().seat(), play.block().attacker(), "");
        }

        @Override
        public void accepted(Play play) {
            Pirate attacker = play.attacker();
            play.then(Shadowing.pursuit(
                    play, attacker, attacker.at(), play.block().defender()));
            play.move(attacker, Objects.requireNonNull(play.block().vacated()), Gait.FOLLOW);
        }
    }

    /** The defender goes down in his new square, if the die says so and he is still on the raft. */
    @Kind("defender-falls")
    public record DefenderFalls() implements Procedure {
        @Override
        public void run(Play play) {
            Pirate defender = play.defender();
            if (!defender.isOnRaft()) {
                return;
            }
            if (play.block().style() == Blocking.Style.TRAMPLE) {
                play.then(new ArmourRoll(Harm.to(defender, Cause.CRUSH, null)));
            } else if (play.block().face() != BlockFace.PUSHED) {
                play.then(Falls.knockDown(play, defender, Cause.BLOCK, play.attacker()));
            }
        }
    }
}
