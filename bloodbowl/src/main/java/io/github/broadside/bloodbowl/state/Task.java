package io.github.broadside.bloodbowl.state;

import io.github.broadside.bloodbowl.AgilityRoll;
import io.github.broadside.bloodbowl.AgilityRoll.PassReading;
import io.github.broadside.bloodbowl.Contraband;
import io.github.broadside.bloodbowl.Death;
import io.github.broadside.bloodbowl.HarmRoll;
import io.github.broadside.bloodbowl.Spell;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.Wound;
import io.github.broadside.bloodbowl.state.Throwing.Delivery;
import io.github.broadside.bloodbowl.state.Throwing.Missile;
import io.github.broadside.bloodbowl.state.Trial.TryHeave;
import io.github.broadside.core.json.Kind;
import io.vavr.collection.List;
import org.jspecify.annotations.Nullable;

/** A step that the referee takes by himself. */
public sealed interface Task extends Step {
    // Before the match

    @Kind("pre-match")
    record BeginMatch() implements Task {}

    @Kind("open-market")
    record OpenMarket(int convertedFirst) implements Task {}

    @Kind("toss")
    record TossCoin() implements Task {}

    // Drives and the kick-off

    @Kind("begin-drive")
    record BeginDrive() implements Task {}

    @Kind("kick-aloft")
    record KickAloft(Flight flight) implements Task {}

    @Kind("kick-off-table")
    record RollKickOffTable(Flight flight) implements Task {}

    @Kind("peril")
    record FacePeril(String player, Death death) implements Task {}

    @Kind("rock")
    record HitByRock(int seat) implements Task {}

    @Kind("stun-anyone")
    record StunAnyone(int seat) implements Task {}

    @Kind("invasion")
    record FaceInvaders(String player) implements Task {}

    @Kind("kick-lands")
    record KickLands() implements Task {}

    @Kind("kick-settled")
    record KickSettles() implements Task {}

    @Kind("end-drive")
    record EndDrive() implements Task {}

    @Kind("after-drive")
    record AfterDrive() implements Task {}

    // Turns and actions

    @Kind("next-turn")
    record NextTurn(int seat) implements Task {}

    @Kind("finish-action")
    record FinishAction() implements Task {}

    @Kind("resume-action")
    record ResumeAction(@Nullable Activation interrupted) implements Task {}

    @Kind("end-of-turn")
    record FinishTurn() implements Task {}

    // Re-rolls and skills

    @Kind("second-try")
    record SecondTry(Trial trial) implements Task {}

    @Kind("verdict")
    record TrialStands(Trial trial, boolean passed) implements Task {}

    @Kind("cue")
    record Cue(Moment moment, String player) implements Task {}

    // Movement

    @Kind("run")
    record RunOn(List<Square> squares) implements Task {}

    @Kind("leave-square")
    record LeaveSquare(Square to) implements Task {}

    @Kind("leap")
    record TakeOff(Square to) implements Task {}

    /** A dodge whose die is on the table. {@code spoken} have had their say about it. */
    @Kind("dodge-seen")
    record DodgeSeen(RollDodge dodge, int face, List<String> spoken) implements Task {
        public boolean passes() {
            return dodge.roll().passes(face);
        }

        public DodgeSeen of(RollDodge altered) {
            return new DodgeSeen(altered, face, spoken);
        }

        public DodgeSeen declinedBy(Pirate owner) {
            return new DodgeSeen(dodge, face, spoken.prepend(owner.name()));
        }
    }

    @Kind("dodge-result")
    record DodgeStands(boolean passed) implements Task {}

    /**
     * A dodge is worked out as he leaves, and holds for any re-roll.
     *
     * @param cancelled the ids of his skills that those whom he leaves cancel
     * @param tackled whether a Diving Tackle has been made at it
     */
    @Kind("dodge")
    record RollDodge(
            String player, Square from, AgilityRoll roll, List<String> cancelled, boolean tackled, boolean reRolled)
            implements Task {
        public RollDodge readAs(AgilityRoll altered, boolean byTackle) {
            return new RollDodge(player, from, altered, cancelled, tackled || byTackle, reRolled);
        }
    }

    @Kind("diving-tackle")
    record DiveAtDodger(String tackler, DodgeSeen dodge) implements Task {}

    @Kind("arrive")
    record Arrive() implements Task {}

    // Blocking

    @Kind("block")
    record StartBlock(Blocking block) implements Task {}

    @Kind("strike")
    record Strike() implements Task {}

    @Kind("block-dice")
    record RollBlockDice(boolean reRolled) implements Task {}

    @Kind("read-as-pushed")
    record ReadAsPushed() implements Task {}

    @Kind("block-effect")
    record ApplyBlockDie() implements Task {}

    @Kind("after-push")
    record AfterPush() implements Task {}

    @Kind("defender-falls")
    record FellDefender() implements Task {}

    @Kind("end-of-block")
    record EndBlock() implements Task {}

    @Kind("after-block")
    record ForgetBlock() implements Task {}

    @Kind("second-of-two")
    record BlockSecond(String defender) implements Task {}

    // The ball and the bomb

    @Kind("release")
    record Release() implements Task {}

    @Kind("throw")
    record RollPass(boolean reRolled) implements Task {}

    @Kind("throw-result")
    record PassStands(PassReading reading) implements Task {}

    @Kind("diving-catch")
    record DiveForCatch(Square square, Missile missile, Delivery delivery, List<String> undecided, List<String> diving)
            implements Task {}

    @Kind("end-of-pass")
    record EndPass(Throwing throwing) implements Task {}

    @Kind("ball-settles")
    record SettleBall() implements Task {}

    @Kind("bounce")
    record Bounce(Square from) implements Task {}

    @Kind("throw-in")
    record ThrowIn(Square from) implements Task {}

    @Kind("blast")
    record Blast(String player) implements Task {}

    // Injuries and shots

    @Kind("armour")
    record RollArmour(Harm harm) implements Task {}

    @Kind("armour-result")
    record ArmourStands(Harm harm, HarmRoll.Armour armour) implements Task {}

    @Kind("injury")
    record RollInjury(Harm harm, HarmRoll.Armour armour) implements Task {}

    @Kind("injury-result")
    record InjuryStands(Harm harm, Wound wound) implements Task {}

    @Kind("shot")
    record RollToHit(String player, Contraband weapon) implements Task {}

    @Kind("spell")
    record RollSpell(String player, Spell spell) implements Task {}

    @Kind("whistle")
    record BlowWhistle(String player, boolean foul) implements Task {}

    // The water and the storm

    @Kind("splash")
    record Splash(String player) implements Task {}

    @Kind("overboard")
    record RollOverboard(String player) implements Task {}

    @Kind("perfect-storm")
    record StormStrikes() implements Task {}

    @Kind("storm-footing")
    record KeepFooting(String player) implements Task {}

    @Kind("storm-grip")
    record KeepGrip(String player) implements Task {}

    @Kind("slide")
    record SlideToSide(String player) implements Task {}

    @Kind("gale")
    record Gale() implements Task {}

    @Kind("storm-after-turn")
    record StormAfterTurn() implements Task {}

    // Extraordinary skills

    @Kind("lift")
    record LiftTeamMate(TryHeave heave) implements Task {}
}
