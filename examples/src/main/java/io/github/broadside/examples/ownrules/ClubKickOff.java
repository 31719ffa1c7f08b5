package io.github.broadside.examples.ownrules;

import static io.github.broadside.bloodbowl.BloodBowlParts.KICK_OFF;
import static io.github.broadside.bloodbowl.KickOffResult.BOARDING_PARTY;
import static io.github.broadside.bloodbowl.KickOffResult.HIGH_KICK;

import io.github.broadside.bloodbowl.Incident;
import io.github.broadside.core.rules.OwnRule;

/** A club's own kick-off table, with rows from both editions and two of its own. */
public interface ClubKickOff {
    Incident PIES = Incident.of("A pie fight breaks out in the stands!").withStuns(1);
    Incident SONG = Incident.of("The club song lifts both sides.").withReRolls(1);
    OwnRule RULE = OwnRule.named("club-kick-off", "Our own kick-off table, on which nobody is eaten.")
            .table(
                    KICK_OFF,
                    "2d6",
                    t -> t.on(2, 4, PIES).on(5, 7, HIGH_KICK).on(8, 9, SONG).on(10, 12, BOARDING_PARTY));
}
