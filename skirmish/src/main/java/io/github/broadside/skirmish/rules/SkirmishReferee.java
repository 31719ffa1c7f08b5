package io.github.broadside.skirmish.rules;

import io.github.broadside.core.Refusal;
import io.github.broadside.core.Result;
import io.github.broadside.core.Umpire;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.Pass;
import io.github.broadside.skirmish.rules.cards.AaahJimLad;
import io.github.broadside.skirmish.rules.cards.AbandonTask;
import io.github.broadside.skirmish.rules.cards.BarrelOfFun;
import io.github.broadside.skirmish.rules.cards.PlayDeck;
import io.github.broadside.skirmish.rules.cards.ShiverMeTimbers;
import io.github.broadside.skirmish.rules.cards.ThemThatDies;
import io.github.broadside.skirmish.rules.cards.TreacherousAct;
import io.github.broadside.skirmish.rules.cards.Windows;
import io.github.broadside.skirmish.rules.casualties.Succession;
import io.github.broadside.skirmish.rules.casualties.Vacancies;
import io.github.broadside.skirmish.rules.fighting.GeneralMelee;
import io.github.broadside.skirmish.rules.fighting.Gunnery;
import io.github.broadside.skirmish.rules.fighting.Melee;
import io.github.broadside.skirmish.rules.fighting.Shooting;
import io.github.broadside.skirmish.rules.loyalty.Reveals;
import io.github.broadside.skirmish.rules.moving.Destinations;
import io.github.broadside.skirmish.rules.moving.Flights;
import io.github.broadside.skirmish.rules.moving.MoveRolls;
import io.github.broadside.skirmish.rules.orders.CaptainsOrders;
import io.github.broadside.skirmish.rules.orders.Dealing;
import io.github.broadside.skirmish.rules.play.Checks;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.rules.rowing.Oars;
import io.github.broadside.skirmish.rules.treasure.Spadework;
import io.github.broadside.skirmish.rules.treasure.Victory;
import io.github.broadside.skirmish.state.Chore.Assault;
import io.github.broadside.skirmish.state.Chore.Blast;
import io.github.broadside.skirmish.state.Chore.Deal;
import io.github.broadside.skirmish.state.Chore.Desertion;
import io.github.broadside.skirmish.state.Chore.Election;
import io.github.broadside.skirmish.state.Chore.Firing;
import io.github.broadside.skirmish.state.Chore.Flight;
import io.github.broadside.skirmish.state.Chore.Havoc;
import io.github.broadside.skirmish.state.Chore.MoveRoll;
import io.github.broadside.skirmish.state.Chore.NewRound;
import io.github.broadside.skirmish.state.Chore.Opening;
import io.github.broadside.skirmish.state.Chore.Parley;
import io.github.broadside.skirmish.state.Chore.Pull;
import io.github.broadside.skirmish.state.Chore.Reshuffle;
import io.github.broadside.skirmish.state.Chore.RoundEnd;
import io.github.broadside.skirmish.state.Chore.Rout;
import io.github.broadside.skirmish.state.Chore.Stab;
import io.github.broadside.skirmish.state.Chore.Toil;
import io.github.broadside.skirmish.state.Chore.TurnEnd;
import io.github.broadside.skirmish.state.Chore.TurnStart;
import io.github.broadside.skirmish.state.Chore.Vacancy;
import io.github.broadside.skirmish.state.Chore.Verdict;
import io.github.broadside.skirmish.state.Pending;
import io.github.broadside.skirmish.state.Question;
import io.github.broadside.skirmish.state.Question.FirstTurn;
import io.github.broadside.skirmish.state.Question.Fray;
import io.github.broadside.skirmish.state.Question.Henchmen;
import io.github.broadside.skirmish.state.Question.Moving;
import io.github.broadside.skirmish.state.Question.Posting;
import io.github.broadside.skirmish.state.Question.Promoting;
import io.github.broadside.skirmish.state.Question.RevealChance;
import io.github.broadside.skirmish.state.Question.Showing;
import io.github.broadside.skirmish.state.Question.Standoff;
import io.github.broadside.skirmish.state.Question.TellingOff;
import io.github.broadside.skirmish.state.Question.Turn;
import io.github.broadside.skirmish.state.Question.Window;
import io.github.broadside.skirmish.state.Question.YesOrNo;
import io.github.broadside.skirmish.state.SkirmishPosition;
import org.jspecify.annotations.Nullable;

/**
 * Hands each action, and each step of the agenda, to its rule. A rule never calls back: what must follow it, it puts on
 * the agenda, which is worked through here until a seat must decide.
 */
public final class SkirmishReferee {

    private SkirmishReferee() {}

    public static SkirmishPosition begin(SkirmishPosition setUp, Umpire umpire) {
        return run(new Play(setUp, umpire));
    }

    /** Why an action is no answer to the question asked, or null if it is one. It reads only what the asked seat can see. */
    public static @Nullable Refusal check(SkirmishPosition state, SkirmishAction action) {
        Question asked = state.asked();
        if (asked instanceof Turn turn) {
            return TurnActions.check(state, turn.seat(), action);
        } else if (asked instanceof Window window) {
            return Windows.check(state, window, action);
        } else if (asked instanceof Moving move) {
            return Destinations.check(state, move, action);
        } else if (asked instanceof Henchmen henchmen) {
            return CaptainsOrders.check(state, henchmen, action);
        } else if (asked instanceof Posting) {
            return CaptainsOrders.checkGuards(state, action);
        } else if (asked instanceof TellingOff telling) {
            return CaptainsOrders.check(state, telling, action);
        } else if (asked instanceof RevealChance chance) {
            return Reveals.check(state, chance, action);
        } else if (asked instanceof Promoting promoting) {
            return Vacancies.check(state, promoting, action);
        } else if (asked instanceof Fray fray) {
            return GeneralMelee.check(state, fray, action);
        }
        boolean answers = asked instanceof YesOrNo choice && (action instanceof Pass || action.equals(choice.yes()));
        return answers ? null : Checks.notNow(state);
    }

    /** The question comes off the agenda, and its rule puts it back if there is more to ask. */
    public static SkirmishPosition apply(SkirmishPosition state, SkirmishAction action, Umpire umpire) {
        var play = new Play(state, umpire);
        Pending asked = play.pop();
        if (asked instanceof Turn turn) {
            TurnActions.apply(play, turn.seat(), action);
        } else if (asked instanceof Window window) {
            Windows.answer(play, window, action);
        } else if (asked instanceof Moving move) {
            Destinations.answer(play, move, action);
        } else if (asked instanceof FirstTurn first) {
            Turns.answer(play, first, action);
        } else if (asked instanceof Henchmen henchmen) {
            CaptainsOrders.answer(play, henchmen, action);
        } else if (asked instanceof Posting posting) {
            CaptainsOrders.answer(play, posting, action);
        } else if (asked instanceof TellingOff telling) {
            CaptainsOrders.answer(play, telling, action);
        } else if (asked instanceof RevealChance chance) {
            Reveals.answer(play, chance, action);
        } else if (asked instanceof Promoting promoting) {
            Vacancies.answer(play, promoting, action);
        } else if (asked instanceof Showing showing) {
            AaahJimLad.answer(play, showing, action);
        } else if (asked instanceof Standoff standoff) {
            TreacherousAct.answer(play, standoff, action);
        } else if (asked instanceof Fray fray) {
            GeneralMelee.answer(play, fray, action);
        }
        return run(play);
    }

    public static SkirmishPosition concede(SkirmishPosition state, int seat, Umpire umpire) {
        var play = new Play(state, umpire);
        Succession.retire(play, seat);
        Succession.endIfAlone(play, Result.CONCESSION);
        return run(play);
    }

    private static SkirmishPosition run(Play play) {
        while (play.state().result() == null) {
            Question asked = play.state().asked();
            if (asked == null) {
                carryOut(play, play.pop());
            } else if (!play.state().isPlaying(asked.seat()) || isMoot(play.state(), asked)) {
                play.pop();
                skip(play, asked);
            } else {
                break;
            }
        }
        return play.state();
    }

    private static void carryOut(Play play, Pending chore) {
        if (chore instanceof MoveRoll move) {
            MoveRolls.roll(play, move);
        } else if (chore instanceof TurnStart start) {
            Turns.start(play, start.seat());
        } else if (chore instanceof TurnEnd end) {
            Turns.end(play, end.seat());
        } else if (chore instanceof RoundEnd) {
            Turns.endRound(play);
        } else if (chore instanceof NewRound) {
            Turns.newRound(play);
        } else if (chore instanceof Firing firing && firing.cannon() == Firing.SMALL_ARM) {
            Shooting.fire(play, firing);
        } else if (chore instanceof Firing firing) {
            Gunnery.fire(play, firing);
        } else if (chore instanceof Assault assault) {
            Melee.fight(play, assault);
        } else if (chore instanceof Toil toil) {
            MoveRolls.toil(play, toil);
        } else if (chore instanceof Election election) {
            Succession.elect(play, election);
        } else if (chore instanceof Pull pull) {
            Oars.pull(play, pull);
        } else if (chore instanceof Flight flight) {
            Flights.flee(play, flight);
        } else if (chore instanceof Vacancy vacancy) {
            Vacancies.fill(play, vacancy);
        } else if (chore instanceof Opening opening) {
            Spadework.open(play, opening);
        } else if (chore instanceof Verdict) {
            Victory.judge(play);
        } else if (chore instanceof Deal) {
            Dealing.deal(play);
        } else if (chore instanceof Reshuffle) {
            PlayDeck.reshuffle(play, everySeat -> true);
        } else if (chore instanceof Desertion desertion) {
            AbandonTask.desert(play, desertion);
        } else if (chore instanceof Blast blast) {
            BarrelOfFun.explode(play, blast);
        } else if (chore instanceof Havoc havoc) {
            ThemThatDies.settle(play, havoc);
        } else if (chore instanceof Rout rout) {
            ThemThatDies.scatter(play, rout);
        } else if (chore instanceof Stab stab) {
            TreacherousAct.strike(play, stab);
        } else if (chore instanceof Parley parley) {
            ShiverMeTimbers.settle(play, parley);
        }
    }

    /** Whether everyone can see that there is nothing to ask. */
    private static boolean isMoot(SkirmishPosition state, Question asked) {
        if (asked instanceof Window window) {
            return Windows.isMoot(state, window);
        } else if (asked instanceof Fray fray) {
            return GeneralMelee.attacks(state, fray).isEmpty();
        } else if (asked instanceof Turn) {
            return TurnActions.areSpent(state, asked.seat());
        } else if (asked instanceof Moving move) {
            return Destinations.isMoot(state, move);
        } else if (asked instanceof RevealChance chance) {
            return Reveals.isMoot(state, chance);
        } else if (asked instanceof Promoting promoting) {
            return Vacancies.isMoot(state, promoting);
        }
        return asked instanceof Showing showing && !state.isPlaying(showing.holder());
    }

    /** Goes on without an answer. Most questions just lapse. */
    private static void skip(Play play, Question asked) {
        if (asked instanceof Window window) {
            Windows.passOn(play, window);
        } else if (asked instanceof Moving move) {
            Destinations.skip(play, move);
        } else if (asked instanceof FirstTurn first) {
            Turns.answer(play, first, new Pass());
        } else if (asked instanceof Promoting promoting) {
            Vacancies.skip(play, promoting);
        } else if (asked instanceof Henchmen || asked instanceof Posting || asked instanceof TellingOff) {
            CaptainsOrders.handOver(play, asked);
        }
    }
}
