package io.github.broadside.bloodbowl;

import io.github.broadside.core.Game;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Resolver;
import io.github.broadside.dice.Roll;

/** The ship's surgeon treats a casualty. Start from {@link BloodBowl#surgeon()}. */
public final class SurgeonRoll implements Resolver<Treatment> {
    static final SurgeonRoll ANYONE =
            new SurgeonRoll(BloodBowlRules.SurgeonReRoll.INJURY, Game.NOBODY, "", SkillSet.NONE);

    private final BloodBowlRules.SurgeonReRoll table;
    private final int seat;
    private final String patient;
    private final SkillSet skills;

    private SurgeonRoll(BloodBowlRules.SurgeonReRoll table, int seat, String patient, SkillSet skills) {
        this.table = table;
        this.seat = seat;
        this.patient = patient;
        this.skills = skills;
    }

    /** Under these house rules. */
    public SurgeonRoll under(BloodBowlRules rules) {
        return new SurgeonRoll(rules.surgeonReRoll(), seat, patient, skills);
    }

    /** On a player of a match, whose skills bear on the injury table. */
    public SurgeonRoll on(Player player) {
        return new SurgeonRoll(table, player.seat(), player.name(), player.skillsWhileDown());
    }

    @Override
    public Treatment roll(Dice dice) {
        return switch (dice.roll(Roll.d6("surgeon").by(seat, patient).map(face -> Math.max(face, 3)))) {
            case 4 -> Treatment.HOOK;
            case 5 -> Treatment.PEG_LEG;
            case 6 -> Treatment.DEAD;
            default -> table == BloodBowlRules.SurgeonReRoll.INJURY ? injuryAgain(dice) : Treatment.CASUALTY;
        };
    }

    private Treatment injuryAgain(Dice dice) {
        return switch (dice.roll(
                Roll.dice(2, 6, "injury").by(seat, patient).map(total -> HarmRoll.injuryTable(total, skills)))) {
            case STUNNED -> Treatment.STUNNED;
            case KNOCKED_OUT -> Treatment.KNOCKED_OUT;
            case BADLY_HURT -> Treatment.BADLY_HURT;
            default -> Treatment.CASUALTY;
        };
    }
}
