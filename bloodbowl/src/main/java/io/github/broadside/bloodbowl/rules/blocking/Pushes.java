package io.github.broadside.bloodbowl.rules.blocking;

import io.github.broadside.bloodbowl.BlockFace;
import io.github.broadside.bloodbowl.Cause;
import io.github.broadside.bloodbowl.Direction;
import io.github.broadside.bloodbowl.Gait;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.Topic;
import io.github.broadside.bloodbowl.rules.ball.Bounces;
import io.github.broadside.bloodbowl.rules.injury.Falls;
import io.github.broadside.bloodbowl.rules.movement.Shadowing;
import io.github.broadside.bloodbowl.rules.movement.Strides;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.play.SquareChoice;
import io.github.broadside.bloodbowl.rules.play.YesNoRule;
import io.github.broadside.bloodbowl.rules.water.Edge;
import io.github.broadside.bloodbowl.state.Blocking;
import io.github.broadside.bloodbowl.state.Harm;
import io.github.broadside.bloodbowl.state.Moment;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Question.AskFollowUp;
import io.github.broadside.bloodbowl.state.Question.AskPush;
import io.github.broadside.bloodbowl.state.Task.AfterPush;
import io.github.broadside.bloodbowl.state.Task.FellDefender;
import io.github.broadside.bloodbowl.state.Task.RollArmour;
import io.github.broadside.bloodbowl.state.Task.SettleBall;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.Objects;

/** The push, any chain of pushes, the follow-up, and the defender's fall. */
public final class Pushes {
    private Pushes() {}

    static void begin(Play play) {
        play.then(new AfterPush());
        push(play, play.defender());
    }

    private static void push(Play play, Pirate pushed) {
        boolean isDefender = play.block().chain().isEmpty();
        play.setBlock(play.block().pushing(pushed.name()));
        play.then(
                Moment.RESISTING.of(pushed),
                Moment.GIVING_WAY.of(pushed),
                isDefender ? Moment.PUSHING.of(play.attacker()) : null,
                new AskPush());
    }

    /** The player at the far end of the chain. */
    static Pirate pushed(Play play) {
        return play.player(play.block().chain().head());
    }

    /** The empty raft squares next to him. */
    static Seq<Square> roomAround(Play play) {
        return pushed(play).at().neighbours().filter(play.board()::isEmptyRaft);
    }

    /** Somebody will not budge, so nobody moves. */
    public static void standFast(Play play) {
        play.skipTo(AfterPush.class);
    }

    /** The last of the chain goes to an empty square or into the water, and each of the others moves up. */
    static void shove(Play play, Square end) {
        play.skipTo(AfterPush.class);
        Bounces.disturb(play, end);
        Square to = end;
        for (String name : play.block().chain()) {
            Pirate pushed = play.player(name);
            if (to.isWater()) {
                Edge.of(play).take(play, pushed, pushed.at(), to, Gait.PUSH);
            } else {
                play.move(pushed, to, Gait.PUSH);
            }
            to = pushed.at();
        }
        play.setBlock(play.block().withVacated(to));
    }

    /** The active coach picks among three squares: an empty one, or else the water, or else somebody else's. */
    public record Where(AskPush step) implements SquareChoice {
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
    public static void aftermath(Play play) {
        Pirate attacker = play.attacker();
        Pirate last = pushed(play);
        if (!canFollow(play, attacker)) {
            play.setBlock(play.block().withVacated(null));
        }
        play.then(
                Moment.HAVING_PUSHED.of(attacker),
                Moment.HOLDING_OFF.of(play.defender()),
                new AskFollowUp(),
                new FellDefender(),
                last.isOnRaft() ? null : Edge.of(play).fate(last),
                new SettleBall());
    }

    private static boolean canFollow(Play play, Pirate attacker) {
        Square vacated = play.block().vacated();
        if (vacated == null || attacker.isRooted() || play.block().style() == Blocking.Style.MULTIPLE) {
            return false;
        }
        return attacker.usable().any(Skill::alwaysFollowsUp)
                || Strides.whyNotLeaveGoal(play, attacker, vacated) == null;
    }

    /** The attacker may step into the square that the defender left, free and with no dodge. */
    public record FollowUp(AskFollowUp step) implements YesNoRule {
        @Override
        public void run(Play play) {
            if (play.block().vacated() == null) {
                return;
            }
            if (play.attacker().usable().any(Skill::alwaysFollowsUp)) {
                accepted(play);
            } else {
                ask(play);
            }
        }

        @Override
        public Prompt prompt(Play play) {
            return play.about(play.block().attacker(), Topic.FOLLOW_UP, "");
        }

        @Override
        public void accepted(Play play) {
            Pirate attacker = play.attacker();
            // A defender who is about to fall shadows nobody.
            String falling = play.block().face() == BlockFace.PUSHED
                    ? null
                    : play.block().defender();
            play.then(Shadowing.pursuit(play, attacker, attacker.at(), falling));
            play.move(attacker, Objects.requireNonNull(play.block().vacated()), Gait.FOLLOW);
        }
    }

    /** The defender goes down in his new square, if the die says so and he is still on the raft. */
    public static void fellDefender(Play play) {
        Pirate defender = play.defender();
        if (!defender.isOnRaft()) {
            return;
        }
        if (play.block().style() == Blocking.Style.TRAMPLE) {
            play.then(new RollArmour(Harm.to(defender, Cause.CRUSH, null)));
        } else if (play.block().face() != BlockFace.PUSHED) {
            play.then(Falls.knockDown(play, defender, Cause.BLOCK, play.attacker()));
        }
    }
}
