package io.github.broadside.bloodbowl.water;

import io.github.broadside.bloodbowl.BloodBowl;
import io.github.broadside.bloodbowl.Contraband;
import io.github.broadside.bloodbowl.Death;
import io.github.broadside.bloodbowl.Gait;
import io.github.broadside.bloodbowl.HarmEvent.OverboardRolled;
import io.github.broadside.bloodbowl.HarmEvent.RescueTried;
import io.github.broadside.bloodbowl.OverboardRoll;
import io.github.broadside.bloodbowl.PlayEvent.Moved;
import io.github.broadside.bloodbowl.PlayerStatus;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.Topic;
import io.github.broadside.bloodbowl.Waters;
import io.github.broadside.bloodbowl.ball.PickUp;
import io.github.broadside.bloodbowl.injury.Deaths;
import io.github.broadside.bloodbowl.injury.Falls;
import io.github.broadside.bloodbowl.match.Ball;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;
import io.github.broadside.bloodbowl.match.Procedure;
import io.github.broadside.bloodbowl.match.Raft;
import io.github.broadside.bloodbowl.match.Tag;
import io.github.broadside.bloodbowl.match.YesNo;
import io.github.broadside.core.json.Kind;
import io.github.broadside.core.json.Kinds;

/** A player in the water rolls on the overboard table, and his coach may throw him something. */
@Kind("overboard")
public record Overboard(String player) implements Procedure {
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

    @Override
    public void run(Play play) {
        Pirate swimmer = play.player(player);
        OverboardRoll roll = rollFor(play, swimmer);
        Waters waters = roll.table(play.dice());
        play.tell(new OverboardRolled(player, swimmer.at(), waters));
        if (waters == Waters.SHARK_ATTACK) {
            play.then(new Rescue(player, Contraband.SHARK_BAIT));
        } else if (waters == Waters.DEEP_WATER && !roll.staysAfloat(play.dice())) {
            play.then(new Rescue(player, Contraband.LIFEBUOY));
        }
    }

    /** A player has just gone in. If he lives, and the ball floats in his square, he tries to pick it up. */
    @Kind("splash")
    public record Splash(String player) implements Procedure {
        @Override
        public void run(Play play) {
            play.then(new Overboard(player), new PickUp(player));
        }
    }

    /** One try with shark bait or a lifebuoy, without which he dies. */
    @Kind("rescue")
    public record Rescue(String player, Contraband aid) implements YesNo {
        @Override
        public void run(Play play) {
            if (play.stores(play.player(player).seat()).stock(aid) > 0) {
                play.ask(this);
            } else {
                declined(play);
            }
        }

        @Override
        public Prompt prompt(Play play) {
            return new Prompt(Topic.RESCUE, play.player(player).seat(), player, Kinds.of(aid));
        }

        @Override
        public void accepted(Play play) {
            Pirate swimmer = play.player(player);
            play.set(swimmer.seat(), play.stores(swimmer.seat()).without(aid));
            boolean saved = rollFor(play, swimmer).rescue(play.dice(), aid);
            play.tell(new RescueTried(player, aid, saved));
            if (!saved) {
                declined(play);
            }
        }

        @Override
        public void declined(Play play) {
            Deaths.kill(play, play.player(player), aid == Contraband.SHARK_BAIT ? Death.SHARKS : Death.DROWNING);
        }
    }
}
