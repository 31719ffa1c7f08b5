package io.github.broadside.bloodbowl.rules.water;

import io.github.broadside.bloodbowl.BloodBowl;
import io.github.broadside.bloodbowl.Contraband;
import io.github.broadside.bloodbowl.Death;
import io.github.broadside.bloodbowl.Gait;
import io.github.broadside.bloodbowl.HarmEvent.OverboardRolled;
import io.github.broadside.bloodbowl.HarmEvent.RescueTried;
import io.github.broadside.bloodbowl.OverboardRoll;
import io.github.broadside.bloodbowl.PlayEvent.BallMoved;
import io.github.broadside.bloodbowl.PlayEvent.Moved;
import io.github.broadside.bloodbowl.PlayEvent.RollSeen;
import io.github.broadside.bloodbowl.PlayerStatus;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.Topic;
import io.github.broadside.bloodbowl.Waters;
import io.github.broadside.bloodbowl.rules.injury.Deaths;
import io.github.broadside.bloodbowl.rules.injury.Falls;
import io.github.broadside.bloodbowl.rules.play.LastHope;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.state.Ball;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Question.AskRescue;
import io.github.broadside.bloodbowl.state.Raft;
import io.github.broadside.bloodbowl.state.Tag;
import io.github.broadside.bloodbowl.state.Task.RollOverboard;
import io.github.broadside.bloodbowl.state.Task.Splash;
import io.github.broadside.bloodbowl.state.Trial.TryPickUp;
import io.github.broadside.core.json.Kinds;

/** A player in the water rolls on the overboard table, and his coach may throw him something. */
public final class Overboard {

    private Overboard() {}

    /** Puts a player in the water, on the nearest free square. A ball that he held is dropped on his last raft square. */
    public static void plunge(Play play, Pirate player, Square lastOnRaft, Square water, Gait gait) {
        Square free = play.board().at(water) == null
                ? water
                : Raft.WATER
                        .filter(square -> play.board().at(square) == null)
                        .minBy(square -> apart(square, water))
                        .get();
        if (play.hasBall(player)) {
            Falls.letGo(play, player);
            play.set(Ball.droppedOn(lastOnRaft));
            if (!lastOnRaft.equals(player.at())) {
                play.tell(new BallMoved(player.at(), lastOnRaft));
            }
        }
        play.tell(new Moved(player.name(), player.at(), free, gait));
        play.update(
                player,
                now -> now.placed(PlayerStatus.SWIMMING, free)
                        .untagged(Tag.ROOTED)
                        .tagged(Tag.JUST_SOAKED));
    }

    private static int apart(Square one, Square other) {
        int dx = one.x() - other.x();
        int dy = one.y() - other.y();
        return dx * dx + dy * dy;
    }

    private static OverboardRoll rollFor(Play play, Pirate swimmer) {
        return BloodBowl.overboard().of(swimmer).in(play.weather());
    }

    public static void roll(Play play, RollOverboard step) {
        Pirate swimmer = play.player(step.player());
        OverboardRoll roll = rollFor(play, swimmer);
        Waters waters = roll.table(play.dice());
        play.tell(new OverboardRolled(step.player(), swimmer.at(), waters));
        if (waters == Waters.SHARK_ATTACK) {
            play.then(new AskRescue(step.player(), Contraband.SHARK_BAIT));
        } else if (waters == Waters.DEEP_WATER && !roll.staysAfloat(play.dice())) {
            play.tell(new RollSeen(step.player(), "Deep Water", "fails"));
            play.then(new AskRescue(step.player(), Contraband.LIFEBUOY));
        }
    }

    /** A player has just gone in. If he lives, and the ball floats in his square, he tries to pick it up. */
    public static void splash(Play play, Splash step) {
        play.then(new RollOverboard(step.player()), new TryPickUp(step.player()));
    }

    /** One try with shark bait or a lifebuoy, without which he dies. */
    public record Rescue(AskRescue step) implements LastHope {
        @Override
        public void run(Play play) {
            if (play.stores(play.player(step.player()).seat()).stock(step.aid()) > 0) {
                ask(play);
            } else {
                declined(play);
            }
        }

        @Override
        public Prompt prompt(Play play) {
            return play.about(step.player(), Topic.RESCUE, Kinds.of(step.aid()));
        }

        @Override
        public void accepted(Play play) {
            Pirate swimmer = play.player(step.player());
            play.set(swimmer.seat(), play.stores(swimmer.seat()).without(step.aid()));
            boolean saved = rollFor(play, swimmer).rescue(play.dice(), step.aid());
            play.tell(new RescueTried(step.player(), step.aid(), saved));
            if (!saved) {
                declined(play);
            }
        }

        @Override
        public void declined(Play play) {
            Deaths.kill(
                    play,
                    play.player(step.player()),
                    step.aid() == Contraband.SHARK_BAIT ? Death.SHARKS : Death.DROWNING);
        }
    }
}
