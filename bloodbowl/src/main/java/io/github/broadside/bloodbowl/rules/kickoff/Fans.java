package io.github.broadside.bloodbowl.rules.kickoff;

import io.github.broadside.bloodbowl.Cause;
import io.github.broadside.bloodbowl.HarmEvent.RockThrown;
import io.github.broadside.bloodbowl.MatchEvent.ReRollsChanged;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.crew.Crew;
import io.github.broadside.bloodbowl.rules.injury.Wounds;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Stores;
import io.github.broadside.bloodbowl.state.Task.FaceInvaders;
import io.github.broadside.bloodbowl.state.Task.HitByRock;
import io.github.broadside.bloodbowl.state.Task.StunAnyone;
import io.github.broadside.dice.Draw;
import io.github.broadside.dice.Roll;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;

/** What the fans do at a kick-off, where a crew's FAME counts. */
public final class Fans {
    private static final int INVADERS_NEED = 6;

    private Fans() {}

    /** A crew's FAME, with that of its Fan Favourites who are in play. */
    static int fame(Play play, int seat) {
        return play.crew(seat, Pirate::isOnRaft)
                .foldLeft(
                        play.dugout(seat).fame(),
                        (sum, player) -> sum + player.usable().sum(Skill::fame));
    }

    /** By how much home's die and FAME beat away's. */
    private static int lead(Play play, IntFunction<Roll<Integer>> die) {
        IntUnaryOperator total =
                seat -> play.roll(die.apply(seat).by(seat, play.crewName(seat)).plus(fame(play, seat), "FAME"));
        return total.applyAsInt(0) - total.applyAsInt(1);
    }

    /** The louder crew gains a re-roll, and on a tie neither does. */
    static void shanty(Play play) {
        int lead = lead(play, seat -> Roll.d6("sea shanty"));
        if (lead != 0) {
            changeReRolls(play, lead > 0 ? 0 : 1, 1);
        }
    }

    /** A D3, FAME and some staff: the higher gains a re-roll, and on a tie both do. */
    static void inspire(Play play, String purpose, String staff, ToIntFunction<Crew> count) {
        int lead = lead(play, seat -> Roll.die(3, purpose).plus(count.applyAsInt(play.roster(seat)), staff));
        if (lead >= 0) {
            changeReRolls(play, 0, 1);
        }
        if (lead <= 0) {
            changeReRolls(play, 1, 1);
        }
    }

    /** A crew gains re-rolls for the half, or loses as many as it can, a Leader's last. */
    static void changeReRolls(Play play, int seat, int wanted) {
        Stores stores = play.stores(seat);
        int change = Math.max(wanted, -stores.allReRolls());
        if (change != 0) {
            play.set(seat, stores.reRolls() + change >= 0 ? stores.plusReRolls(change) : stores.withReRolls(0, false));
            play.tell(new ReRollsChanged(play.crewName(seat), change));
        }
    }

    /** The rock is thrown at the team with the lower D6 and FAME, and on a tie at both. */
    static void throwRock(Play play) {
        int lead = lead(play, seat -> Roll.d6("throw a rock"));
        play.then(lead <= 0 ? new HitByRock(0) : null, lead >= 0 ? new HitByRock(1) : null);
    }

    /** Any of a team's players on the pitch takes an injury roll. */
    public static void rock(Play play, HitByRock step) {
        for (Pirate hit : anyOf(play, play.crew(step.seat(), Pirate::isOnRaft))) {
            play.tell(new RockThrown(hit.name()));
            play.then(Wounds.direct(hit, Cause.ROCK));
        }
    }

    /** A club's own incident stuns any of a team's standing players. */
    public static void stun(Play play, StunAnyone step) {
        anyOf(play, play.crew(step.seat(), Pirate::isStanding))
                .forEach(hit -> play.then(Wounds.stunning(hit, Cause.CROWD)));
    }

    private static Option<Pirate> anyOf(Play play, List<Pirate> players) {
        return Option.when(
                players.nonEmpty(),
                () -> play.dice()
                        .draw(Draw.from("line-up", players, Pirate::name).faceUp()));
    }

    /** The other team's fans stun a player on a D6 and their FAME of 6 or more, but never on a 1. */
    public static void invade(Play play, FaceInvaders step) {
        Pirate player = play.player(step.player());
        if (play.roll(Roll.d6("pitch invasion")
                .by(player.rival(), player.name())
                .plus(fame(play, player.rival()), "FAME")
                .atLeastOrNatural(INVADERS_NEED))) {
            play.then(Wounds.stunning(player, Cause.CROWD));
        }
    }
}
