package io.github.broadside.skirmish.bot;

import io.github.broadside.core.Decision;
import io.github.broadside.core.playbook.Intention;
import io.github.broadside.core.playbook.Portfolio;
import io.github.broadside.dice.Dice;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.Attack;
import io.github.broadside.skirmish.SkirmishAction.EndTurn;
import io.github.broadside.skirmish.SkirmishAction.Go;
import io.github.broadside.skirmish.SkirmishAction.GoFirst;
import io.github.broadside.skirmish.SkirmishAction.Pass;
import io.github.broadside.skirmish.SkirmishAction.PlayCard;
import io.github.broadside.skirmish.SkirmishAction.Shoot;
import io.github.broadside.skirmish.SkirmishState;
import io.github.broadside.skirmish.cards.Moment;
import io.github.broadside.skirmish.rules.Sampling;
import io.github.broadside.skirmish.state.Hunt;
import io.github.broadside.skirmish.state.Question;
import io.github.broadside.skirmish.state.Question.FirstTurn;
import io.github.broadside.skirmish.state.Question.Moving;
import io.github.broadside.skirmish.state.Question.Turn;
import io.github.broadside.skirmish.state.Question.Window;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.Lazy;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.List;

/**
 * What a search weighs at one decision: in a hunt each {@link Temper}, each card and each target, and in an open fight each place
 * to stand. Every line is judged at the start of a later turn of the seat's.
 */
final class SkirmishPortfolio implements Portfolio<SkirmishState, SkirmishAction> {
    /** With fewer iterations than this, it weighs less and looks less far. */
    private static final int MODEST = 400;

    /** With this many, it weighs more and looks further. */
    private static final int AMPLE = 4_000;

    /** A hunt that is this nearly lost or won is left to the heuristic. */
    private static final double SETTLED = 0.02;

    /** Places that are nearer each other than this are one plan. */
    private static final double APART = 2;

    /** With very large forces, a line stops here. */
    private static final int LONGEST_LINE = 400;

    private final Decision<SkirmishState, SkirmishAction> decision;
    private final SkirmishPosition view;
    private final Situation situation;
    private final SkirmishBot heuristic = new SkirmishBot();
    private final Lazy<Trail> trail;

    /** 0 on a modest budget, 2 on an ample one, and 1 between. */
    private final int means;

    SkirmishPortfolio(Decision<SkirmishState, SkirmishAction> decision, int iterations) {
        this.decision = decision;
        this.view = SkirmishPosition.of(decision.view());
        this.situation = new Situation(view, decision.seat(), SkirmishBot.HABITS);
        this.trail = Lazy.of(() -> new Trail(view));
        this.means = iterations < MODEST ? 0 : iterations < AMPLE ? 1 : 2;
    }

    @Override
    public Iterable<Intention<SkirmishState, SkirmishAction>> intentions() {
        SkirmishAction advice = heuristic.choose(decision);
        var offers = new Offers(advice);
        if (view.isHunt()) {
            inAHunt(offers, advice);
        } else {
            inAnOpenFight(offers, advice);
        }
        return offers.intentions;
    }

    private void inAHunt(Offers offers, SkirmishAction advice) {
        Question question = view.asked();
        boolean playsInAWindow =
                question instanceof Window window && window.moment() != Moment.PARROT && advice instanceof PlayCard;
        if (!(question instanceof Turn || question instanceof Moving || playsInAWindow) || isSettled()) {
            return;
        }
        if (playsInAWindow) {
            offers.add(Intention.of("keep the card", new Pass()));
        } else if (question instanceof Moving move) {
            offers.addSome("another place", SkirmishBot.destinations(situation, move), means < 2 ? 0 : 3);
        } else {
            for (Temper temper : Temper.values()) {
                offers.add(temper.intention(decision));
            }
            if (advice instanceof EndTurn) {
                for (CardSense.Play play : new CardSense(situation, Moment.OWN_TURN).plays(true)) {
                    offers.add(Intention.of("play a card now", play.action()));
                }
            }
            otherTargets(offers, advice);
        }
    }

    /** By the guesses, because the games that the weights are fitted to try these plans. */
    private boolean isSettled() {
        double hope = SkirmishEvaluation.GUESSES.score(SkirmishEvaluation.features(view, decision.seat()));
        return hope < SETTLED || hope > 1 - SETTLED;
    }

    private void inAnOpenFight(Offers offers, SkirmishAction advice) {
        if (view.asked() instanceof Moving move) {
            offers.addSome("another place", SkirmishBot.destinations(situation, move), 2 + 3 * means);
        } else if (view.asked() instanceof FirstTurn) {
            offers.add(Intention.of("go first", new GoFirst()));
            offers.add(Intention.of("go last", new Pass()));
        } else if (advice instanceof Attack || advice instanceof EndTurn) {
            offers.addSome(
                    "another blow",
                    Vector.ofAll(new Fighting(situation).blows()).map(Fighting.Rated::action),
                    2);
            offers.add(Intention.of("strike no more", new EndTurn()));
        } else {
            otherTargets(offers, advice);
        }
    }

    private void otherTargets(Offers offers, SkirmishAction advice) {
        if (advice instanceof Shoot shot) {
            Vector<SkirmishAction> his = Vector.ofAll(new Fighting(situation).shots())
                    .map(Fighting.Rated::action)
                    .filter(action ->
                            action instanceof Shoot other && other.firer().equals(shot.firer()));
            offers.addSome("another target", his, means);
        }
    }

    /** The intentions so far, each of which starts in a way of its own. */
    private final class Offers {
        private final List<Intention<SkirmishState, SkirmishAction>> intentions = new ArrayList<>();
        private final List<SkirmishAction> starts = new ArrayList<>();

        Offers(SkirmishAction advice) {
            starts.add(advice);
        }

        void add(Intention<SkirmishState, SkirmishAction> intention) {
            SkirmishAction first = intention.first();
            if (starts.stream().noneMatch(other -> areAlike(first, other))
                    && decision.check(first).isEmpty()) {
                starts.add(first);
                intentions.add(intention);
            }
        }

        void addSome(String name, Iterable<? extends SkirmishAction> actions, int most) {
            int enough = intentions.size() + most;
            for (var each = actions.iterator(); intentions.size() < enough && each.hasNext(); ) {
                add(Intention.of(name, each.next()));
            }
        }
    }

    private static boolean areAlike(SkirmishAction one, SkirmishAction other) {
        return (one instanceof Go here && other instanceof Go there)
                ? here.place().distanceTo(there.place()) < APART
                : one.equals(other);
    }

    @Override
    public boolean isAnswered(SkirmishState state, int decisions) {
        int rounds = view.isHunt() && !isFoughtOver() ? Math.min(2, 1 + means) : Math.max(1, means);
        int past = state.round() - view.round() - rounds;
        boolean isOurTurn = SkirmishPosition.of(state).asked() instanceof Turn turn && turn.seat() == decision.seat();
        return past > 0 || (past == 0 && isOurTurn) || !state.isPlaying(decision.seat()) || decisions >= LONGEST_LINE;
    }

    /** Once the chest is found a hunt is a fight, in which many short lines tell more than a few long ones. */
    private boolean isFoughtOver() {
        return view.isHunt() && view.hunt().chest() != null;
    }

    /** One action's outcomes say little here, so all the budget goes on lines. */
    @Override
    public double exactDownTo() {
        return Double.POSITIVE_INFINITY;
    }

    /** Most decisions of a hunt are windows that are passed. More thought goes on the fight for the chest. */
    @Override
    public int decisionsAnIteration() {
        return isFoughtOver() ? 6 : 4;
    }

    @Override
    public SkirmishAction playOn(Decision<SkirmishState, SkirmishAction> later) {
        return heuristic.choose(later);
    }

    /** The loyalties and the map are drawn as the seat suspects them to be. */
    @Override
    public SkirmishState imagine(Decision<SkirmishState, SkirmishAction> asked, Dice dice) {
        if (!view.isHunt()) {
            return view;
        }
        SkirmishPosition dealt = situation.suspicions().dealt(dice);
        Hunt hunt = dealt.hunt();
        return Sampling.of(dealt.with(hunt.with(hunt.map().showing(trail.get().any(dice)))), asked.seat(), dice);
    }
}
