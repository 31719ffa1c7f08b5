package io.github.broadside.bloodbowl.rules;

import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.rules.ball.Bombardier;
import io.github.broadside.bloodbowl.rules.ball.Bounces;
import io.github.broadside.bloodbowl.rules.ball.Catches;
import io.github.broadside.bloodbowl.rules.ball.DivingCatch;
import io.github.broadside.bloodbowl.rules.ball.DumpOff;
import io.github.broadside.bloodbowl.rules.ball.Interception;
import io.github.broadside.bloodbowl.rules.ball.Passes;
import io.github.broadside.bloodbowl.rules.ball.PickUp;
import io.github.broadside.bloodbowl.rules.ball.SafeThrow;
import io.github.broadside.bloodbowl.rules.ball.Throw;
import io.github.broadside.bloodbowl.rules.ball.ThrowIns;
import io.github.broadside.bloodbowl.rules.blocking.BlockDice;
import io.github.broadside.bloodbowl.rules.blocking.Blocks;
import io.github.broadside.bloodbowl.rules.blocking.MultipleBlock;
import io.github.broadside.bloodbowl.rules.blocking.PushSkills;
import io.github.broadside.bloodbowl.rules.blocking.Pushes;
import io.github.broadside.bloodbowl.rules.extraordinary.BloodLust;
import io.github.broadside.bloodbowl.rules.extraordinary.HypnoticGaze;
import io.github.broadside.bloodbowl.rules.extraordinary.ThrowTeamMate;
import io.github.broadside.bloodbowl.rules.injury.Apothecary;
import io.github.broadside.bloodbowl.rules.injury.Casualties;
import io.github.broadside.bloodbowl.rules.injury.Deaths;
import io.github.broadside.bloodbowl.rules.injury.SendingOff;
import io.github.broadside.bloodbowl.rules.injury.Shots;
import io.github.broadside.bloodbowl.rules.injury.Wounds;
import io.github.broadside.bloodbowl.rules.kickoff.Drives;
import io.github.broadside.bloodbowl.rules.kickoff.Fans;
import io.github.broadside.bloodbowl.rules.kickoff.HighKick;
import io.github.broadside.bloodbowl.rules.kickoff.KickOff;
import io.github.broadside.bloodbowl.rules.kickoff.KickOffReturn;
import io.github.broadside.bloodbowl.rules.kickoff.KickOffTable;
import io.github.broadside.bloodbowl.rules.kickoff.SettingUp;
import io.github.broadside.bloodbowl.rules.kickoff.Touchback;
import io.github.broadside.bloodbowl.rules.kickoff.Whip;
import io.github.broadside.bloodbowl.rules.movement.DivingTackle;
import io.github.broadside.bloodbowl.rules.movement.Dodging;
import io.github.broadside.bloodbowl.rules.movement.Footing;
import io.github.broadside.bloodbowl.rules.movement.Leap;
import io.github.broadside.bloodbowl.rules.movement.PassBlock;
import io.github.broadside.bloodbowl.rules.movement.Shadowing;
import io.github.broadside.bloodbowl.rules.movement.StandUp;
import io.github.broadside.bloodbowl.rules.movement.Strides;
import io.github.broadside.bloodbowl.rules.movement.Tentacles;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.play.QuestionRule;
import io.github.broadside.bloodbowl.rules.prematch.Booty;
import io.github.broadside.bloodbowl.rules.prematch.PreMatch;
import io.github.broadside.bloodbowl.rules.prematch.Smuggling;
import io.github.broadside.bloodbowl.rules.prematch.Toss;
import io.github.broadside.bloodbowl.rules.rolls.ReRolls;
import io.github.broadside.bloodbowl.rules.rolls.TrialRule;
import io.github.broadside.bloodbowl.rules.turn.Actions;
import io.github.broadside.bloodbowl.rules.water.Overboard;
import io.github.broadside.bloodbowl.rules.water.PerfectStorm;
import io.github.broadside.bloodbowl.rules.water.Slide;
import io.github.broadside.bloodbowl.state.Question;
import io.github.broadside.bloodbowl.state.Step;
import io.github.broadside.bloodbowl.state.Task;
import io.github.broadside.bloodbowl.state.Trial;
import io.vavr.collection.Vector;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The index of the rules: each kind of step, with the rule that takes it. */
final class Steps {
    // These are not Functions, whose results would cost a slow cast at every step.
    interface Asker<S> {
        QuestionRule ruleOf(S question);
    }

    interface Roller<S> {
        TrialRule ruleOf(S trial);
    }

    /** A task is one function. A question or a trial has a rule with several parts. */
    record Entry<S extends Step>(
            Class<S> kind,
            @Nullable BiConsumer<Play, ? super S> task,
            @Nullable Asker<S> asker,
            @Nullable Roller<S> roller) {
        void take(Play play, Step step) {
            if (task != null) {
                task.accept(play, kind.cast(step));
            } else if (asker != null) {
                question(step).run(play);
            } else {
                trial(step).run(play);
            }
        }

        QuestionRule question(Step step) {
            return Objects.requireNonNull(asker).ruleOf(kind.cast(step));
        }

        TrialRule trial(Step step) {
            return Objects.requireNonNull(roller).ruleOf(kind.cast(step));
        }
    }

    static final Vector<Entry<?>> ALL = Vector.of(
            // Before the match
            task(Task.BeginMatch.class, PreMatch::begin),
            question(Question.AskBooty.class, Booty::new),
            task(Task.OpenMarket.class, Smuggling::open),
            question(Question.AskContraband.class, Smuggling::new),
            task(Task.TossCoin.class, Toss::toss),
            question(Question.AskKickOrReceive.class, Toss.Call::new),
            // Drives and the kick-off
            task(Task.BeginDrive.class, Drives::begin),
            question(Question.AskSetUp.class, SettingUp::first),
            question(Question.AskKick.class, KickOff::new),
            task(Task.KickAloft.class, KickOff::aloft),
            question(Question.AskKickOffReturn.class, KickOffReturn.Choice::new),
            task(Task.RollKickOffTable.class, KickOffTable::roll),
            task(Task.FacePeril.class, KickOffTable::peril),
            question(Question.AskWhip.class, Whip::crack),
            question(Question.AskQuickSnap.class, Whip::quickSnap),
            question(Question.AskSetUpAgain.class, SettingUp::again),
            question(Question.AskHighKick.class, HighKick::new),
            task(Task.HitByRock.class, Fans::rock),
            task(Task.StunAnyone.class, Fans::stun),
            task(Task.FaceInvaders.class, Fans::invade),
            task(Task.KickLands.class, KickOff::lands),
            question(Question.AskTouchback.class, Touchback::new),
            question(Question.AskTouchbackSquare.class, Touchback.OnThePlanks::new),
            task(Task.KickSettles.class, KickOff::settles),
            question(Question.AskFetch.class, KickOff.Fetch::new),
            task(Task.EndDrive.class, Drives::end),
            task(Task.AfterDrive.class, Drives::goOn),
            // Turns and actions
            task(Task.NextTurn.class, Turns::next),
            question(Question.AskWhoActs.class, TeamTurn::new),
            question(Question.AskWhatHeDoes.class, Acting::new),
            task(Task.FinishAction.class, Actions::finish),
            task(Task.ResumeAction.class, Actions::resume),
            task(Task.FinishTurn.class, Turns::finish),
            // Re-rolls and skills
            question(Question.AskReRoll.class, ReRolls.Choice::new),
            trial(Trial.TryForReRoll.class, ReRolls.Gate::new),
            task(Task.SecondTry.class, (play, step) -> ruleOf(step.trial()).tryAgain(play)),
            task(Task.TrialStands.class, (play, step) -> ruleOf(step.trial()).stands(play, step.passed())),
            task(Task.Cue.class, SkillRules::cue),
            question(Question.AskSkill.class, SkillRules.Offer::new),
            trial(Trial.TrySkill.class, SkillRules.Test::new),
            // Movement
            trial(Trial.TryStandUp.class, StandUp::new),
            task(Task.RunOn.class, Run::runOn),
            question(Question.AskTentacles.class, Tentacles.Choice::new),
            trial(Trial.TryBreakFree.class, Tentacles.Struggle::new),
            task(Task.LeaveSquare.class, Strides::leave),
            task(Task.TakeOff.class, Leap::takeOff),
            trial(Trial.TryGoForIt.class, step -> new Footing(step, RollKind.GO_FOR_IT)),
            task(Task.DodgeSeen.class, Dodging::seen),
            task(Task.DodgeStands.class, Dodging::stands),
            task(Task.RollDodge.class, Dodging::roll),
            task(Task.DiveAtDodger.class, DivingTackle::dive),
            trial(Trial.TryAlight.class, step -> new Footing(step, RollKind.LEAP)),
            question(Question.AskShadowing.class, Shadowing.Choice::new),
            trial(Trial.TryShakeOff.class, Shadowing.Escape::new),
            task(Task.Arrive.class, Strides::arrive),
            // Blocking
            task(Task.StartBlock.class, Blocks::start),
            task(Task.Strike.class, Blocks::strike),
            task(Task.RollBlockDice.class, BlockDice::roll),
            question(Question.AskBlockDie.class, BlockDice.Pick::new),
            task(Task.ReadAsPushed.class, BlockDice::readAsPushed),
            task(Task.ApplyBlockDie.class, BlockDice::apply),
            question(Question.AskRedirect.class, PushSkills.Redirect::new),
            question(Question.AskPush.class, Pushes.Where::new),
            task(Task.AfterPush.class, Pushes::aftermath),
            question(Question.AskFollowUp.class, Pushes.FollowUp::new),
            task(Task.FellDefender.class, Pushes::fellDefender),
            task(Task.EndBlock.class, Blocks::end),
            task(Task.ForgetBlock.class, Blocks::forget),
            task(Task.BlockSecond.class, MultipleBlock::second),
            // The ball and the bomb
            trial(Trial.TryPickUp.class, PickUp::new),
            question(Question.AskDumpOff.class, DumpOff.Aim::new),
            task(Task.Release.class, Passes::release),
            question(Question.AskPassBlock.class, PassBlock.Choice::new),
            question(Question.AskInterception.class, Interception::new),
            trial(Trial.TryIntercept.class, Interception.Attempt::new),
            trial(Trial.TrySafeThrow.class, SafeThrow.Contest::new),
            task(Task.RollPass.class, Throw::roll),
            task(Task.PassStands.class, Throw::stands),
            task(Task.DiveForCatch.class, DivingCatch::dive),
            trial(Trial.TryCatch.class, Catches.Attempt::new),
            task(Task.EndPass.class, Passes::end),
            task(Task.SettleBall.class, Bounces::settle),
            task(Task.Bounce.class, Bounces::bounce),
            task(Task.ThrowIn.class, ThrowIns::take),
            question(Question.AskCatchBomb.class, Bombardier.Dare::new),
            question(Question.AskThrowBombOn.class, Bombardier.ThrowOn::new),
            task(Task.Blast.class, Bombardier::blast),
            // Injuries and shots
            task(Task.RollArmour.class, Wounds::armour),
            task(Task.ArmourStands.class, Wounds::armourStands),
            task(Task.RollInjury.class, Wounds::injury),
            task(Task.InjuryStands.class, Wounds::injuryStands),
            question(Question.AskSurgeon.class, Casualties.Surgery::new),
            question(Question.AskSecondOpinion.class, Apothecary.SecondOpinion::new),
            question(Question.AskFirstAid.class, Apothecary.FirstAid::new),
            question(Question.AskIgor.class, Casualties.Igor::new),
            task(Task.BlowWhistle.class, SendingOff::whistle),
            question(Question.AskBribe.class, SendingOff.Bribe::new),
            question(Question.AskRaiseDead.class, Deaths.Raising::new),
            question(Question.AskLastShot.class, Shots.LastShot::new),
            task(Task.RollToHit.class, Shots::hit),
            task(Task.RollSpell.class, Shots::strike),
            // The water and the storm
            task(Task.Splash.class, Overboard::splash),
            task(Task.RollOverboard.class, Overboard::roll),
            question(Question.AskRescue.class, Overboard.Rescue::new),
            task(Task.StormStrikes.class, PerfectStorm::strike),
            task(Task.KeepFooting.class, PerfectStorm::footing),
            task(Task.KeepGrip.class, PerfectStorm::grip),
            task(Task.SlideToSide.class, Slide::slide),
            task(Task.Gale.class, PerfectStorm::gale),
            task(Task.StormAfterTurn.class, PerfectStorm::afterTurn),
            // Extraordinary skills
            question(Question.AskBite.class, BloodLust.Feed::new),
            trial(Trial.TryGaze.class, HypnoticGaze.Stare::new),
            task(Task.LiftTeamMate.class, ThrowTeamMate::lift),
            trial(Trial.TryNotToEat.class, ThrowTeamMate.Appetite::new),
            trial(Trial.TryHeave.class, ThrowTeamMate.Heave::new),
            trial(Trial.TryLanding.class, ThrowTeamMate.Landing::new));

    private static final Lookup<Class<?>, Entry<?>> BY_KIND = new Lookup<>(ALL, Entry::kind);

    private Steps() {}

    /** Carries a step out, which puts whatever follows from it on the stack. */
    static void take(Play play, Step step) {
        entry(step).take(play, step);
    }

    /** The rule of a step that is a question. */
    static QuestionRule asking(Step question) {
        return entry(question).question(question);
    }

    private static TrialRule ruleOf(Trial trial) {
        return entry(trial).trial(trial);
    }

    private static Entry<?> entry(Step step) {
        return Objects.requireNonNull(BY_KIND.find(step.getClass()));
    }

    private static <S extends Question> Entry<S> question(Class<S> kind, Asker<S> rule) {
        return new Entry<>(kind, null, rule, null);
    }

    private static <S extends Trial> Entry<S> trial(Class<S> kind, Roller<S> rule) {
        return new Entry<>(kind, null, null, rule);
    }

    private static <S extends Task> Entry<S> task(Class<S> kind, BiConsumer<Play, S> task) {
        return new Entry<>(kind, task, null, null);
    }

    private static <S extends Task> Entry<S> task(Class<S> kind, Consumer<Play> task) {
        // Typed as Object, since a cast to a second interface would slow every later cast to Step.
        BiConsumer<Play, Object> alone = (play, step) -> task.accept(play);
        return new Entry<>(kind, alone, null, null);
    }
}
