package io.github.broadside.bloodbowl;

import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Resolver;
import io.github.broadside.dice.Roll;

/** The ship's surgeon treats a casualty. Start from {@link BloodBowl#surgeon()}. */
public final class SurgeonRoll implements Resolver<Treatment> {
    static final SurgeonRoll ANYONE = new SurgeonRoll(BloodBowlRules.standard(), HarmRoll.of(Cause.SURGERY));

    private final BloodBowlRules rules;
    private final HarmRoll patient;

    private SurgeonRoll(BloodBowlRules rules, HarmRoll patient) {
        this.rules = rules;
        this.patient = patient;
    }

    /** Under these house rules. */
    public SurgeonRoll under(BloodBowlRules house) {
        return new SurgeonRoll(house, patient);
    }

    /** On a player of a match, whose skills bear on the injury table. */
    public SurgeonRoll on(Player player) {
        return new SurgeonRoll(rules, HarmRoll.of(Cause.SURGERY, null, player, false, 0));
    }

    @Override
    public Treatment roll(Dice dice) {
        Roll<Integer> saw = Roll.d6("surgeon").map(face -> Math.max(face, 3));
        return switch (dice.roll(patient.victim().fold(() -> saw, player -> saw.by(player.seat(), player.name())))) {
            case 4 -> Treatment.HOOK;
            case 5 -> Treatment.PEG_LEG;
            case 6 -> Treatment.DEAD;
            default ->
                rules.surgeonReRoll() == BloodBowlRules.SurgeonReRoll.INJURY ? injuryAgain(dice) : Treatment.CASUALTY;
        };
    }

    /** He has been hurt, so a club's table that would let him off leaves him stunned. */
    private Treatment injuryAgain(Dice dice) {
        return switch (patient.under(rules).injury(dice, HarmRoll.Armour.BROKEN)) {
            case MISSED, ARMOUR_HOLDS, STUNNED -> Treatment.STUNNED;
            case KNOCKED_OUT -> Treatment.KNOCKED_OUT;
            case BADLY_HURT -> Treatment.BADLY_HURT;
            case CASUALTY -> Treatment.CASUALTY;
        };
    }
}
