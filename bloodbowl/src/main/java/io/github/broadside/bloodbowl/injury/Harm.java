package io.github.broadside.bloodbowl.injury;

import io.github.broadside.bloodbowl.Cause;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;
import io.github.broadside.bloodbowl.match.SkillSet;
import org.jspecify.annotations.Nullable;

/** An attack on a player: who, how, by whom, and with how many assists if it is a foul. */
public record Harm(String victim, Cause cause, @Nullable String by, int assists) {
    public static Harm to(Pirate victim, Cause cause, @Nullable Pirate by) {
        return new Harm(victim.name(), cause, by == null ? null : by.name(), 0);
    }

    /** The rolls that it calls for. The attacker keeps his skills for them, even if he has gone down too. */
    Blow blow(Play play) {
        Pirate hurt = play.player(victim);
        SkillSet attacker =
                by == null ? SkillSet.NONE : play.player(by).abilities().whileUp();
        boolean undead = play.dugout(hurt.seat()).crew().list().fearsStakes();
        var target = new Blow.Victim(
                hurt.rival(),
                victim,
                hurt.av(),
                hurt.member().niggles(),
                hurt.abilities().whileDown(),
                undead);
        return new Blow(cause, attacker, target, assists);
    }
}
