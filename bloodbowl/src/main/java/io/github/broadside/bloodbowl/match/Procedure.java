package io.github.broadside.bloodbowl.match;

import io.github.broadside.bloodbowl.ball.Bounces;
import io.github.broadside.bloodbowl.ball.Passes;
import io.github.broadside.bloodbowl.ball.Throw;
import io.github.broadside.bloodbowl.blocking.BlockDice;
import io.github.broadside.bloodbowl.blocking.Blocks;
import io.github.broadside.bloodbowl.blocking.Pushes;
import io.github.broadside.bloodbowl.injury.ArmourRoll;
import io.github.broadside.bloodbowl.injury.InjuryRoll;
import io.github.broadside.bloodbowl.kickoff.KickOff;
import io.github.broadside.bloodbowl.kickoff.KickOffTable;
import io.github.broadside.bloodbowl.movement.Dodging;
import io.github.broadside.bloodbowl.movement.Run;
import io.github.broadside.bloodbowl.movement.Strides;
import io.github.broadside.bloodbowl.prematch.PreMatch;
import io.github.broadside.bloodbowl.prematch.Smuggling;
import io.github.broadside.bloodbowl.prematch.Toss;
import io.github.broadside.bloodbowl.rolls.ReRolls;
import io.github.broadside.bloodbowl.skills.Bombardier;
import io.github.broadside.bloodbowl.skills.DivingCatch;
import io.github.broadside.bloodbowl.skills.DivingTackle;
import io.github.broadside.bloodbowl.skills.Leap;
import io.github.broadside.bloodbowl.skills.Moment;
import io.github.broadside.bloodbowl.skills.MultipleBlock;
import io.github.broadside.bloodbowl.skills.ThrowTeamMate;
import io.github.broadside.bloodbowl.turn.Actions;
import io.github.broadside.bloodbowl.turn.Drives;
import io.github.broadside.bloodbowl.turn.Shots;
import io.github.broadside.bloodbowl.turn.Turns;
import io.github.broadside.bloodbowl.water.Overboard;
import io.github.broadside.bloodbowl.water.PerfectStorm;
import io.github.broadside.bloodbowl.water.Slide;

/** A step of the rules that is still to be carried out. It is plain data, so a match can be saved at any decision. */
public sealed interface Procedure
        permits Actions.Finish,
                Actions.Resume,
                ArmourRoll,
                ArmourRoll.Outcome,
                BlockDice,
                BlockDice.AsPushed,
                BlockDice.Effect,
                Blocks.End,
                Blocks.Forget,
                Blocks.Start,
                Blocks.Strike,
                Bombardier.Blast,
                Bounces.Bounce,
                Bounces.Settle,
                DivingCatch.Dive,
                DivingTackle.Dive,
                Dodging,
                Dodging.Outcome,
                Dodging.Seen,
                Drives.Begin,
                Drives.End,
                InjuryRoll,
                InjuryRoll.Outcome,
                KickOff.Aloft,
                KickOff.Lands,
                KickOff.Settled,
                KickOffTable,
                KickOffTable.Peril,
                Leap.TakeOff,
                Moment.Cue,
                MultipleBlock.Second,
                Overboard,
                Overboard.Splash,
                Passes.End,
                Passes.Release,
                PerfectStorm,
                PerfectStorm.AfterTurn,
                PerfectStorm.Footing,
                PerfectStorm.Gale,
                PerfectStorm.Grip,
                PreMatch,
                Pushes.Aftermath,
                Pushes.DefenderFalls,
                Question,
                ReRolls.SecondTry,
                ReRolls.Verdict,
                Run,
                Shots.Hit,
                Slide,
                Smuggling.Open,
                Strides.Arrive,
                Strides.Leave,
                Throw,
                Throw.Outcome,
                ThrowTeamMate.Lift,
                Toss,
                Trial,
                Turns.End,
                Turns.Next {
    /** Carries it out, putting whatever follows from it on the stack. */
    void run(Play play);
}
