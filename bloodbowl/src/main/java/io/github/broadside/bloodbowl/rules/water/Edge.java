package io.github.broadside.bloodbowl.rules.water;

import io.github.broadside.bloodbowl.Cause;
import io.github.broadside.bloodbowl.Gait;
import io.github.broadside.bloodbowl.PlayEvent.IntoTheCrowd;
import io.github.broadside.bloodbowl.PlayerStatus;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.rules.injury.Falls;
import io.github.broadside.bloodbowl.rules.injury.Wounds;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.state.Ball;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Step;
import io.github.broadside.bloodbowl.state.Task.Splash;

/** What lies round the playing surface, for a player who goes over its edge. */
public enum Edge {
    /** He swims, and rolls on the overboard table. */
    WATER {
        @Override
        public void take(Play play, Pirate player, Square last, Square beyond, Gait gait) {
            Overboard.plunge(play, player, last, beyond, gait);
        }

        @Override
        public Step fate(Pirate player) {
            return new Splash(player.name());
        }
    },
    /** He is out of the drive, and takes an injury roll with no armour roll. A ball that he held is thrown back in. */
    CROWD {
        @Override
        public void take(Play play, Pirate player, Square last, Square beyond, Gait gait) {
            play.tell(new IntoTheCrowd(player.name(), player.at(), beyond, gait));
            if (play.hasBall(player)) {
                Falls.letGo(play, player);
                play.set(new Ball(Ball.Lie.IN_THE_CROWD, last, null));
            }
            play.update(player, now -> now.inDugout(PlayerStatus.RESERVE));
        }

        @Override
        public Step fate(Pirate player) {
            return Wounds.direct(player, Cause.CROWD);
        }
    };

    public static Edge of(Play play) {
        return switch (play.venue()) {
            case RAFT -> WATER;
            case PITCH -> CROWD;
        };
    }

    /** A player goes over, from the last square that he crossed. */
    public abstract void take(Play play, Pirate player, Square last, Square beyond, Gait gait);

    /** The roll that he then faces. The caller lets the ball settle after it. */
    public abstract Step fate(Pirate player);
}
