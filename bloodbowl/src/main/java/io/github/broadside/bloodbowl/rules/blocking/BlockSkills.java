package io.github.broadside.bloodbowl.rules.blocking;

import io.github.broadside.bloodbowl.BlockFace;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.rules.injury.Falls;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.play.SkillRule;
import io.github.broadside.bloodbowl.rules.turn.Actions;
import io.github.broadside.bloodbowl.state.Blocking;
import io.github.broadside.bloodbowl.state.Moment;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Question.AskSkill;
import io.github.broadside.bloodbowl.state.Task.ReadAsPushed;
import io.github.broadside.bloodbowl.state.Task.SettleBall;

/** The skills that have a say in a block, and call for no roll of their own. */
public final class BlockSkills {
    /** In place of a block he may roll the target's armour and injury, unmodified. It pushes nobody, and ends a Blitz. */
    public static final SkillRule STAB = SkillRule.offered(
            Skills.STAB,
            Moment.ARMING,
            (play, owner) -> true,
            play -> play.setBlock(play.block().armedWith(Skills.STAB)));

    /** In his Blitz nobody can fend, stand firm or wrestle, and he may take Both Down as Pushed. */
    public static final SkillRule JUGGERNAUT =
            SkillRule.cued(Skills.JUGGERNAUT, Moment.READING_THE_DIE, BlockSkills::barge);

    /** On Both Down he may have both players placed prone instead, Block or no Block. */
    public static final SkillRule WRESTLE = SkillRule.offered(
            Skills.WRESTLE,
            Moment.BOTH_DOWN,
            (play, owner) -> play.block().face() == BlockFace.BOTH_DOWN && !owner.isRooted(),
            BlockSkills::wrestle);

    /** He always follows up, and blocks a second time if the first left his man standing beside him. */
    public static final SkillRule FRENZY = SkillRule.cued(Skills.FRENZY, Moment.HAVING_BLOCKED, BlockSkills::goInAgain);

    private BlockSkills() {}

    private static void barge(Play play, Pirate owner) {
        play.then(play.isBlitz() ? new AskSkill(owner.name(), Skills.JUGGERNAUT, new ReadAsPushed(), null) : null);
    }

    private static void wrestle(Play play) {
        Blocks.callOff(play);
        play.then(
                Falls.placeProne(play, play.defender(), "in the wrestle"),
                Falls.placeProne(play, play.attacker(), "in the wrestle"),
                new SettleBall());
    }

    private static void goInAgain(Play play, Pirate owner) {
        Pirate defender = play.defender();
        boolean onlyPushed =
                play.block().style() == Blocking.Style.FIRST && play.block().face() == BlockFace.PUSHED;
        if (onlyPushed
                && Actions.goesOn(play)
                && defender.isStanding()
                && owner.isBeside(defender)
                && Blocks.whyNotPay(play, owner) == null) {
            play.tell(owner.name(), Skills.FRENZY, "goes in again");
            Blocks.begin(play, owner, defender, Blocking.Style.SECOND);
        }
    }
}
