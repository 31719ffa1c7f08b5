package io.github.broadside.skirmish.bot;

import io.github.broadside.core.Bot;
import io.github.broadside.core.Decision;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.playbook.Weights;
import io.github.broadside.skirmish.Site;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.EndTurn;
import io.github.broadside.skirmish.SkirmishAction.GoFirst;
import io.github.broadside.skirmish.SkirmishAction.Insist;
import io.github.broadside.skirmish.SkirmishAction.Pass;
import io.github.broadside.skirmish.SkirmishAction.Scatter;
import io.github.broadside.skirmish.SkirmishAction.Stand;
import io.github.broadside.skirmish.SkirmishAction.Visit;
import io.github.broadside.skirmish.SkirmishRefusal;
import io.github.broadside.skirmish.SkirmishState;
import io.github.broadside.skirmish.cards.Moment;
import io.github.broadside.skirmish.forms.SkirmishMenu;
import io.github.broadside.skirmish.rules.SkirmishReferee;
import io.github.broadside.skirmish.rules.moving.Marching;
import io.github.broadside.skirmish.rules.tasks.Errands;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Question;
import io.github.broadside.skirmish.state.Question.FirstTurn;
import io.github.broadside.skirmish.state.Question.Fray;
import io.github.broadside.skirmish.state.Question.Henchmen;
import io.github.broadside.skirmish.state.Question.Moving;
import io.github.broadside.skirmish.state.Question.Posting;
import io.github.broadside.skirmish.state.Question.Promoting;
import io.github.broadside.skirmish.state.Question.RevealChance;
import io.github.broadside.skirmish.state.Question.Standoff;
import io.github.broadside.skirmish.state.Question.TellingOff;
import io.github.broadside.skirmish.state.Question.Turn;
import io.github.broadside.skirmish.state.Question.Window;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.Lazy;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The game's own bot. It sees only its seat's view, and keeps nothing from one decision to the next. */
public final class SkirmishBot implements Bot<SkirmishState, SkirmishAction> {
    static final Weights HABITS =
            Weights.guessed(SkirmishHabit.values()).tunedIn(SkirmishBot.class.getResource("heuristic.properties"));

    private final Weights habits;

    /** With the habits that it was tuned to. */
    public SkirmishBot() {
        this(HABITS);
    }

    SkirmishBot(Weights habits) {
        this.habits = habits;
    }

    @Override
    public SkirmishAction choose(Decision<SkirmishState, SkirmishAction> decision) {
        var view = SkirmishPosition.of(decision.view());
        var question = (Question) view.agenda().head();
        if (question instanceof Window window && !CardSense.mayPlay(view, window)) {
            return new Pass();
        }
        var situation = new Situation(view, question.seat(), habits);
        SkirmishAction action =
                question instanceof Turn ? turn(situation) : firstLegal(view, answers(situation, question));
        return action != null ? action : SkirmishMenu.of(view).first();
    }

    /** The steps of a turn, in the order in which it tries them. */
    private static SkirmishAction turn(Situation situation) {
        SkirmishPosition view = situation.view;
        Lazy<Goals> goals = Lazy.of(() -> new Goals(situation));
        var fighting = new Fighting(situation);
        var steps = new ArrayList<Supplier<Iterable<? extends SkirmishAction>>>();
        if (view.isHunt()) {
            steps.add(new Sleepers(situation)::waking);
            steps.add(new CardSense(situation, Moment.OWN_TURN)::best);
            steps.add(() -> Spoils.lifting(situation));
        }
        steps.add(new Moves(situation, goals)::orders);
        if (view.isHunt()) {
            steps.add(() -> situation.voyage().rowing());
        }
        steps.add(fighting::goodShots);
        steps.add(fighting::discipline);
        steps.add(() -> fighting.good(fighting.blows()));
        steps.add(() -> Cannonade.loading(situation));
        if (view.isHunt()) {
            steps.add(() -> Spoils.digging(situation, goals.get()));
        }
        for (Supplier<Iterable<? extends SkirmishAction>> step : steps) {
            SkirmishAction action = firstLegal(view, step.get());
            if (action != null) {
                return action;
            }
        }
        return new EndTurn();
    }

    /** Ending the turn does whatever orders still demand, but a shot, a blow or a dig must wait for that. */
    private static @Nullable SkirmishAction firstLegal(
            SkirmishPosition view, Iterable<? extends SkirmishAction> ideas) {
        for (SkirmishAction idea : ideas) {
            Refusal refusal = SkirmishReferee.check(view, idea);
            if (refusal == null) {
                return idea;
            } else if (refusal instanceof SkirmishRefusal.DutyUndone) {
                Piece bound = Errands.mustMove(view, view.activeSeat());
                return bound != null ? Marching.order(view, bound) : Errands.mustAttack(view, view.activeSeat());
            }
        }
        return null;
    }

    /** What it would like to say to any other question, best first. Failing all of them it takes the menu's modest default. */
    private static Iterable<? extends SkirmishAction> answers(Situation situation, Question question) {
        SkirmishPosition view = situation.view;
        if (question instanceof Window window) {
            return new CardSense(situation, window.moment()).best().append(new Pass());
        } else if (question instanceof Moving move) {
            return destinations(situation, move);
        } else if (question instanceof FirstTurn) {
            return Vector.of(goesFirst(situation) ? new GoFirst() : new Pass());
        } else if (question instanceof Henchmen) {
            return new Postings(situation).henchmen();
        } else if (question instanceof Posting) {
            return new Postings(situation).guards();
        } else if (question instanceof TellingOff telling) {
            return new Postings(situation).party(telling);
        } else if (question instanceof RevealChance chance) {
            return new Sleepers(situation).answering(chance);
        } else if (question instanceof Promoting) {
            return new Sleepers(situation).promoting();
        } else if (question instanceof Fray fray) {
            var fighting = new Fighting(situation);
            var fresh = new ArrayList<>(situation.hands());
            fresh.removeIf(piece -> !fray.figures().contains(piece.id()));
            return fighting.good(fighting.blows(fresh, fray.attacked()));
        } else if (question instanceof Standoff standoff) {
            int edge = situation.chances.edge(view, view.piece(standoff.traitor()), view.piece(standoff.victim()));
            return Option.when(edge >= 0 != standoff.lastWord(), new Insist());
        }
        return Vector.empty();
    }

    static Iterable<? extends SkirmishAction> destinations(Situation situation, Moving move) {
        SkirmishPosition view = situation.view;
        if (move.isOrdered(view)) {
            return Vector.of(new Visit(Site.FRESHWATER_COVE));
        } else if (move.fleeing()) {
            return Vector.of(new Scatter(), new Stand());
        } else if (!view.isHunt()) {
            return new Footwork(situation, move, null).answers();
        }
        var moves = new Moves(situation, Lazy.of(() -> new Goals(situation)));
        Piece first = move.first(view);
        return move.figures().size() == 1 && moves.isWary(first)
                ? new Footwork(situation, move, moves.aim(first)).answers()
                : Option.of(moves.wish(first));
    }

    /** Far from the enemy it pays to go last, and perhaps have two turns running when he comes near. */
    private static boolean goesFirst(Situation situation) {
        double contact = situation.habit(SkirmishHabit.CONTACT);
        return situation.view.isHunt()
                || situation.hands().stream()
                        .anyMatch(
                                hand -> situation.foes().stream().anyMatch(foe -> hand.isWithin(contact, foe.piece())));
    }
}
