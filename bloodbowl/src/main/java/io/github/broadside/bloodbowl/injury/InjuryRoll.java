package io.github.broadside.bloodbowl.injury;

import io.github.broadside.bloodbowl.Cause;
import io.github.broadside.bloodbowl.HarmEvent.Wounded;
import io.github.broadside.bloodbowl.PlayerStatus;
import io.github.broadside.bloodbowl.Wound;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;
import io.github.broadside.bloodbowl.match.Procedure;
import io.github.broadside.bloodbowl.match.Tag;
import io.github.broadside.bloodbowl.skills.PilingOn;
import io.github.broadside.core.json.Kind;

/** The opposing coach rolls a player's injury. */
@Kind("injury")
public record InjuryRoll(Harm harm, Blow.Armour armour) implements Procedure {
    /** An injury roll with no armour roll before it. */
    public static InjuryRoll direct(Pirate victim, Cause cause) {
        return new InjuryRoll(Harm.to(victim, cause, null), Blow.Armour.BROKEN);
    }

    @Override
    public void run(Play play) {
        Wound wound = harm.blow(play).injury(play.dice(), armour);
        var result = new Outcome(harm, wound);
        boolean casualty = wound == Wound.CASUALTY || wound == Wound.BADLY_HURT;
        play.then(casualty ? result : PilingOn.orElse(play, harm, this, result));
    }

    static void stun(Play play, Pirate victim) {
        play.update(victim, now -> now.placed(PlayerStatus.STUNNED, now.at()).untagged(Tag.WAKING));
    }

    /** The injury roll stands. */
    @Kind("injury-result")
    public record Outcome(Harm harm, Wound wound) implements Procedure {
        @Override
        public void run(Play play) {
            Pirate victim = play.player(harm.victim());
            Wound suffered = harm.cause() == Cause.BITE && wound == Wound.CASUALTY ? Wound.BADLY_HURT : wound;
            play.tell(new Wounded(victim.name(), victim.at(), suffered));
            Falls.lay(play, victim);
            switch (suffered) {
                case STUNNED -> stun(play, victim);
                case KNOCKED_OUT -> play.update(victim, now -> now.inDugout(PlayerStatus.KNOCKED_OUT));
                default -> Casualties.begin(play, harm, suffered);
            }
        }
    }
}
