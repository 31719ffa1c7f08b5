package io.github.broadside.bloodbowl.rules.blocking;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.BlockRoll;
import io.github.broadside.bloodbowl.BloodBowlRefusal.AlreadyBlocked;
import io.github.broadside.bloodbowl.BloodBowlRefusal.NobodyToBlock;
import io.github.broadside.bloodbowl.BloodBowlRefusal.NotInThisAction;
import io.github.broadside.bloodbowl.BloodBowlRefusal.Unfit;
import io.github.broadside.bloodbowl.Cause;
import io.github.broadside.bloodbowl.Clash;
import io.github.broadside.bloodbowl.PlayEvent.BlockThrown;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.rules.movement.Strides;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.turn.Actions;
import io.github.broadside.bloodbowl.rules.turn.Touchdowns;
import io.github.broadside.bloodbowl.state.Activation;
import io.github.broadside.bloodbowl.state.Blocking;
import io.github.broadside.bloodbowl.state.Harm;
import io.github.broadside.bloodbowl.state.Moment;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Task.EndBlock;
import io.github.broadside.bloodbowl.state.Task.ForgetBlock;
import io.github.broadside.bloodbowl.state.Task.RollArmour;
import io.github.broadside.bloodbowl.state.Task.RollBlockDice;
import io.github.broadside.bloodbowl.state.Task.SettleBall;
import io.github.broadside.bloodbowl.state.Task.StartBlock;
import io.github.broadside.bloodbowl.state.Task.Strike;
import io.github.broadside.bloodbowl.state.Trial.TrySkill;
import io.github.broadside.core.Refusal;
import org.jspecify.annotations.Nullable;

/** A block, from going for it to the moment when the dice are thrown, and its end. */
public final class Blocks {
    private Blocks() {}

    private static boolean isTarget(Pirate attacker, Pirate other) {
        return other.seat() != attacker.seat() && other.isStanding();
    }

    public static boolean hasTarget(Play play, Pirate attacker) {
        return !play.around(attacker.at(), other -> isTarget(attacker, other)).isEmpty();
    }

    public static @Nullable Refusal whyNotDeclare(Play play, Pirate player) {
        if (!player.isStanding() && !player.has(Skills.JUMP_UP)) {
            return new Unfit(player.name(), player.status());
        }
        return hasTarget(play, player) ? null : new NobodyToBlock(player.name());
    }

    public static @Nullable Refusal whyNot(Play play, Pirate attacker, String target) {
        Activation acting = play.acting();
        if (acting.type() != ActionType.BLOCK && acting.type() != ActionType.BLITZ) {
            return new NotInThisAction(attacker.name(), acting.type());
        }
        if (acting.blocked()) {
            return new AlreadyBlocked(attacker.name());
        }
        Refusal refusal = Actions.whyNotBeside(
                play, attacker, target, other -> isTarget(attacker, other), "an opponent standing beside him");
        return refusal != null ? refusal : whyNotPay(play, attacker);
    }

    /** Outside a Block action, a block costs a square of movement. */
    static @Nullable Refusal whyNotPay(Play play, Pirate attacker) {
        return play.doing() == ActionType.BLOCK ? null : Strides.whyNotSpend(play, attacker, 1);
    }

    public static void begin(Play play, Pirate attacker, Pirate defender, Blocking.Style style) {
        play.setActing(play.acting().afterBlock());
        play.then(new StartBlock(Blocking.of(attacker, defender, style)));
        if (play.doing() != ActionType.BLOCK) {
            Strides.spend(play, attacker, 1);
        }
    }

    /** Whether a skill of somebody's in the block under way is cancelled by the other side. */
    public static boolean isCancelled(Play play, Pirate owner, Skill skill) {
        Pirate attacker = play.attacker();
        if (owner.isSame(attacker)) {
            return play.defender().usable().cancels(skill, Clash.BLOCK);
        }
        if (owner.isSame(play.defender())) {
            return attacker.usable().cancels(skill, play.isBlitz() ? Clash.BLITZ : Clash.BLOCK);
        }
        return play.isBlitz()
                && owner.seat() != attacker.seat()
                && attacker.usable().cancels(skill, Clash.BLITZ_CHAIN);
    }

    /** The rest of the block does not happen. */
    static void callOff(Play play) {
        play.skipTo(EndBlock.class);
    }

    /** An attacker who failed to go for it falls. Otherwise skills have their say, and he strikes. */
    public static void start(Play play, StartBlock step) {
        if (play.acting().isTripped()) {
            Strides.fall(play);
            return;
        }
        play.setBlock(step.block());
        play.then(new EndBlock());
        if (step.block().style() == Blocking.Style.TRAMPLE) {
            Pushes.begin(play);
            return;
        }
        Pirate attacker = play.attacker();
        Pirate defender = play.defender();
        play.then(
                Moment.ARMING.of(attacker),
                Moment.THREATENED.of(defender),
                Moment.SQUARING_UP.of(attacker),
                Moment.BRACING.of(defender),
                new Strike());
    }

    /** The block dice are thrown, or a weapon is used, unless a Dump-Off has changed everything. */
    public static void strike(Play play) {
        Pirate attacker = play.attacker();
        Pirate defender = play.defender();
        if (play.isDriveOver() || !attacker.isStanding() || !defender.isStanding() || !attacker.isBeside(defender)) {
            return;
        }
        Skill weapon = play.block().weapon();
        if (weapon == null) {
            BlockRoll roll = Strengths.of(play);
            play.tell(new BlockThrown(attacker.name(), defender.name(), defender.at(), roll.attack(), roll.defence()));
            play.then(new RollBlockDice(false));
            return;
        }
        if (play.isBlitz()) {
            play.endAction();
        }
        play.then(new SettleBall());
        play.then(
                weapon.equals(Skills.STAB)
                        ? new RollArmour(Harm.to(defender, Cause.STAB, attacker))
                        : new TrySkill(attacker.name(), weapon));
    }

    /** A carrier who was pushed into the end zone scores, before any second block. */
    public static void end(Play play) {
        Touchdowns.checkWaitingCrew(play);
        play.then(Moment.HAVING_BLOCKED.of(play.attacker()), new ForgetBlock());
    }

    /** No block is under way any longer. */
    public static void forget(Play play) {
        play.setBlock(null);
    }
}
