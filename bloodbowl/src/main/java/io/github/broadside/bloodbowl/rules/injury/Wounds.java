package io.github.broadside.bloodbowl.rules.injury;

import io.github.broadside.bloodbowl.Blunder;
import io.github.broadside.bloodbowl.Cause;
import io.github.broadside.bloodbowl.HarmEvent.Mauled;
import io.github.broadside.bloodbowl.HarmEvent.Wounded;
import io.github.broadside.bloodbowl.HarmRoll;
import io.github.broadside.bloodbowl.PlayerStatus;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.Wound;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.state.Harm;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Question.AskFirstAid;
import io.github.broadside.bloodbowl.state.Tag;
import io.github.broadside.bloodbowl.state.Task.ArmourStands;
import io.github.broadside.bloodbowl.state.Task.InjuryStands;
import io.github.broadside.bloodbowl.state.Task.RollArmour;
import io.github.broadside.bloodbowl.state.Task.RollInjury;
import java.util.Objects;

/** The opposing coach rolls a player's armour and, if it breaks, his injury. */
public final class Wounds {

    private Wounds() {}

    public static void armour(Play play, RollArmour step) {
        HarmRoll.Armour armour = SendingOff.watch(
                play, step.harm(), blow(play, step.harm())::armour, rolled -> rolled != HarmRoll.Armour.HOLDS);
        var result = new ArmourStands(step.harm(), armour);
        boolean rolled = !play.player(step.harm().victim()).usable().any(Skill::fallsHard);
        play.then(rolled ? PilingOn.orElse(play, step.harm(), step, result) : result);
    }

    /** The armour roll stands. */
    public static void armourStands(Play play, ArmourStands step) {
        Pirate victim = play.player(step.harm().victim());
        if (step.armour() == HarmRoll.Armour.HOLDS) {
            play.tell(new Wounded(victim.name(), victim.at(), Wound.ARMOUR_HOLDS));
            return;
        }
        if (step.armour() == HarmRoll.Armour.BARELY_BROKEN) {
            play.tell(
                    victim.name(),
                    Objects.requireNonNull(blow(play, step.harm()).heavyHand()),
                    "has his armour broken after all");
        }
        if (step.harm().cause() == Cause.CHAINSAW) {
            play.turnoverBy(victim, Blunder.KNOCKED_DOWN);
        }
        play.then(new RollInjury(step.harm(), step.armour()));
    }

    /** An injury roll with no armour roll before it. */
    public static RollInjury direct(Pirate victim, Cause cause) {
        return new RollInjury(Harm.to(victim, cause, null), HarmRoll.Armour.BROKEN);
    }

    /** A stun with no roll at all, which knocks a Ball &amp; Chain out. */
    public static InjuryStands stunning(Pirate victim, Cause cause) {
        return new InjuryStands(
                Harm.to(victim, cause, null),
                victim.usable().any(Skill::fallsHard) ? Wound.KNOCKED_OUT : Wound.STUNNED);
    }

    public static void injury(Play play, RollInjury step) {
        HarmRoll blow = blow(play, step.harm());
        Wound wound = SendingOff.watch(play, step.harm(), dice -> blow.injury(dice, step.armour()), any -> true);
        play.then(PilingOn.orElse(play, step.harm(), step, new InjuryStands(step.harm(), wound)));
    }

    /** One who is stunned in the crowd stays in the reserves. */
    static void stun(Play play, Pirate victim) {
        if (victim.isOnRaft()) {
            play.update(
                    victim, now -> now.placed(PlayerStatus.STUNNED, now.at()).untagged(Tag.WAKING));
        }
    }

    /** The injury roll stands. */
    public static void injuryStands(Play play, InjuryStands step) {
        Pirate victim = play.player(step.harm().victim());
        Wound suffered =
                step.harm().cause() == Cause.BITE && step.wound() == Wound.CASUALTY ? Wound.BADLY_HURT : step.wound();
        play.tell(
                victim.isOnRaft()
                        ? new Wounded(victim.name(), victim.at(), suffered)
                        : new Mauled(victim.name(), suffered));
        if (suffered == Wound.ARMOUR_HOLDS) {
            return;
        }
        Falls.lay(play, victim);
        switch (suffered) {
            case STUNNED -> stun(play, victim);
            case KNOCKED_OUT -> play.then(new AskFirstAid(step.harm(), suffered));
            default -> Casualties.begin(play, step.harm(), suffered);
        }
    }

    /** The rolls that an attack calls for. */
    private static HarmRoll blow(Play play, Harm harm) {
        Pirate hurt = play.player(harm.victim());
        String by = harm.by();
        boolean undead = play.roster(hurt.seat()).list().fearsStakes();
        return HarmRoll.of(harm.cause(), by == null ? null : play.player(by), hurt, undead, harm.assists())
                .under(play.rules());
    }
}
