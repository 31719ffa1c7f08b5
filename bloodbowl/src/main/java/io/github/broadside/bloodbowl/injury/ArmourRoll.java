package io.github.broadside.bloodbowl.injury;

import io.github.broadside.bloodbowl.Cause;
import io.github.broadside.bloodbowl.HarmEvent.Wounded;
import io.github.broadside.bloodbowl.PlayEvent.SkillStruck;
import io.github.broadside.bloodbowl.Wound;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;
import io.github.broadside.bloodbowl.match.Procedure;
import io.github.broadside.bloodbowl.skills.PilingOn;
import io.github.broadside.core.json.Kind;
import java.util.Objects;

/** The opposing coach rolls a player's armour. */
@Kind("armour")
public record ArmourRoll(Harm harm) implements Procedure {
    @Override
    public void run(Play play) {
        Blow.Armour armour = harm.blow(play).armour(play.dice());
        var result = new Outcome(harm, armour);
        play.then(armour == Blow.Armour.BROKEN ? result : PilingOn.orElse(play, harm, this, result));
    }

    /** The armour roll stands. */
    @Kind("armour-result")
    public record Outcome(Harm harm, Blow.Armour armour) implements Procedure {
        @Override
        public void run(Play play) {
            Pirate victim = play.player(harm.victim());
            if (armour == Blow.Armour.HOLDS) {
                play.tell(new Wounded(victim.name(), victim.at(), Wound.ARMOUR_HOLDS));
                return;
            }
            if (armour == Blow.Armour.BARELY_BROKEN) {
                play.tell(new SkillStruck(
                        victim.name(),
                        Objects.requireNonNull(harm.blow(play).heavyHand()),
                        "has his armour broken after all"));
            }
            if (harm.cause() == Cause.CHAINSAW) {
                play.turnoverBy(victim);
            }
            play.then(new InjuryRoll(harm, armour));
        }
    }
}
