package io.github.broadside.musket.bot;

import static io.github.broadside.musket.bot.MusketHabit.OFF_THE_MARK;
import static io.github.broadside.musket.bot.MusketHabit.SHOT_FORGONE;
import static io.github.broadside.musket.bot.MusketHabit.WORTH_MOVING;
import static io.github.broadside.musket.bot.MusketPlaybook.HABITS;
import static io.github.broadside.musket.bot.MusketPlaybook.HEURISTIC;

import io.github.broadside.core.Decision;
import io.github.broadside.core.playbook.Intention;
import io.github.broadside.core.playbook.Portfolio;
import io.github.broadside.core.table.Point;
import io.github.broadside.musket.Figure;
import io.github.broadside.musket.MusketAction;
import io.github.broadside.musket.MusketState;
import io.github.broadside.musket.state.MusketPosition;
import io.github.broadside.musket.state.Soldier;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.Iterator;
import io.vavr.control.Option;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Plans for the whole side: to fire, to form up at some range in front of some part of the enemy, or to send one figure out. A
 * quick {@link Rehearsal} picks the best of each sort, and longer ones judge between those. The plan is thought out afresh for
 * each figure.
 */
final class MusketPortfolio implements Portfolio<MusketState, MusketAction> {
    /** What the side does this turn. With no command, it is the usual one. */
    private record Plan(
            String name, MusketBot bot, @Nullable Command command) {
        MusketAction order(MusketPosition field) {
            return bot.order(field, command);
        }
    }

    private static final Plan USUAL = new Plan("play as usual", HEURISTIC, null);
    private static final Plan FIRE = new Plan("fire", new MusketBot(HABITS.with(WORTH_MOVING, Double.MAX_VALUE)), null);

    /** Centimetres back from the present front, the likeliest first. */
    private static final Array<Integer> STEPS = Array.of(0, -20, 10, -10, 4, -4, 20, -15, 7, -7, 15, 2, -2);

    /** Ways to form up: how hard to gather on the mark, and what a move must gain. Below 0, nobody fires. */
    private static final Array<MusketBot> DRILLS = Array.of(1.2, 0.4, 2.5)
            .flatMap(pull -> Array.of(1, 5, -5, 10)
                    .map(gain -> new MusketBot(HABITS.with(OFF_THE_MARK, pull)
                            .with(WORTH_MOVING, gain)
                            .with(SHOT_FORGONE, 0))));

    /** So many moves are rehearsed, for so many turns, for each sally that is judged. */
    private static final int TRIES_A_SALLY = 12;

    private static final int SALLY_TURNS = 6;

    /** More rehearsals of one plan than this say nothing new. */
    private static final int MOST_TAKES = 200;

    /** A rehearsal with so many figures is one iteration. Its cost grows with their square. */
    private static final double FIGURES = 40;

    /** Under a caller's own rules, the odds of each shot take about so much longer. */
    private static final double UNUSUAL_SHOTS = 20;

    private final Decision<MusketState, MusketAction> decision;
    private final MusketPosition field;
    private final MusketEvaluation evaluation;
    private final int ranges;
    private final int drills;
    private final int takes;
    private final int sallies;

    /** About half of the rehearsals go on picking plans, and the rest on judging them. */
    MusketPortfolio(Decision<MusketState, MusketAction> decision, int iterations) {
        this.decision = decision;
        this.field = MusketPosition.of(decision.view());
        this.evaluation = new MusketEvaluation(field, decision.seat());
        double crowd = Math.max(1, (field.ranks().living(0) + field.ranks().living(1)) / FIGURES);
        double rehearsals = iterations / (crowd * crowd * (AttackOdds.in(field).shotsAreUsual() ? 1 : UNUSUAL_SHOTS));
        this.ranges = (int) Math.min(STEPS.size(), Math.sqrt(rehearsals / 20) + Math.min(2, rehearsals / 20));
        this.sallies = (int) Math.sqrt(rehearsals / 10);
        // There are three marks for each drill, and three sequels to each plan.
        this.drills = (int) Math.max(1, rehearsals / 2 / 3 / (ranges + 1));
        this.takes = (int) Math.max(1, Math.min(MOST_TAKES, rehearsals / 2 / 3 / (ranges + 1) / 2));
    }

    @Override
    public Iterable<Intention<MusketState, MusketAction>> intentions() {
        if (ranges == 0 || field.yetToAct().forAll(Figure::down)) {
            return Iterator.empty();
        }
        int enemy = 1 - decision.seat();
        Point ours = Muster.of(field.ranks(), decision.seat()).middle();
        Point theirs = Muster.of(field.ranks(), enemy).middle();
        Flanks flanks = Flanks.of(field.ranks(), enemy, theirs, ours);
        Array<Tuple2<String, Point>> marks = Array.of(
                Tuple.of("right", flanks.right()), Tuple.of("left", flanks.left()), Tuple.of("centre", theirs));
        double front = field.inPlay(decision.seat()).map(this::gap).min().getOrElse(0.0);
        boolean anyReady = field.yetToAct().exists(figure -> figure.loaded() && !figure.down());
        return STEPS.take(ranges)
                .iterator()
                .filter(step -> anyReady || step > 0)
                .map(step -> bestWayToFormUp(Math.max(2 * Figure.BASE, front + step), marks))
                .concat(Iterator.of(Tuple.of(FIRE, quickScore(FIRE))))
                .distinctBy(Tuple2::_2)
                .map(Tuple2::_1)
                .filter(plan -> anyReady || plan.order(field) instanceof MusketAction.Move)
                .flatMap(plan -> Array.of(USUAL, FIRE, plan).distinct().map(sequel -> intention(plan, sequel)))
                .concat(Iterator.of(sallies).flatMap(this::bestSallies));
    }

    /** The best of the moves that one figure might make on its own, to draw the enemy on, while the rest fire or play as usual. */
    private Iterable<Intention<MusketState, MusketAction>> bestSallies(int most) {
        return decision.menu()
                .iterator()
                .filter(order -> order instanceof MusketAction.Move)
                .take(most * TRIES_A_SALLY)
                .flatMap(order -> Array.of(USUAL, FIRE).map(rest -> intention("one goes alone", order, rest, USUAL)))
                .map(sally -> Tuple.of(
                        sally, evaluation.score(Rehearsal.withBlanks(field).harm(SALLY_TURNS, orders(sally)))))
                .distinctBy(Tuple2::_2)
                .toVector()
                .sortBy(scored -> -scored._2)
                .take(most)
                .map(Tuple2::_1);
    }

    private double gap(Figure figure) {
        Soldier enemy = field.ranks().nearestEnemy(figure.seat(), figure.at());
        return enemy == null ? 0 : figure.gapTo(enemy);
    }

    /** The plan, and its score. */
    private Tuple2<Plan, Double> bestWayToFormUp(double range, Array<Tuple2<String, Point>> marks) {
        String formUp = "form up at " + Math.round(range) + " cm on the ";
        return marks.map(mark -> mark.map1(formUp::concat))
                .flatMap(mark ->
                        DRILLS.take(drills).map(bot -> new Plan(mark._1, bot, new Command(mark._2, range, range))))
                .map(plan -> Tuple.of(plan, quickScore(plan)))
                .maxBy(Tuple2::_2)
                .get();
    }

    private double quickScore(Plan plan) {
        return evaluation.score(Rehearsal.withBlanks(field).harm(MusketEvaluation.TURNS, against(plan::order)));
    }

    private Intention<MusketState, MusketAction> intention(Plan plan, Plan sequel) {
        return intention(
                plan.name + (sequel.equals(plan) ? ", and keep to that" : ", then " + sequel.name),
                plan.order(field),
                plan,
                sequel);
    }

    private Intention<MusketState, MusketAction> intention(String name, MusketAction first, Plan plan, Plan sequel) {
        return new Intention<>(
                name, first, (later, played) -> switch (later.view().round() - field.round()) {
                    case 0 -> plan.order(MusketPosition.of(later.view()));
                    case 1 -> sequel.order(MusketPosition.of(later.view()));
                    default -> null;
                });
    }

    @Override
    public Option<Double> foresee(Intention<MusketState, MusketAction> intention) {
        Function<MusketPosition, MusketAction> orders = orders(intention);
        double sum = 0;
        for (int take = 0; take < takes; take++) {
            sum += evaluation.score(Rehearsal.take(field, take).harm(Rehearsal.TURNS, orders));
        }
        return Option.some(sum / takes);
    }

    private Function<MusketPosition, MusketAction> orders(Intention<MusketState, MusketAction> intention) {
        return against(later -> {
            if (later.round() == field.round()
                    && later.turn().waiting().size() == field.turn().waiting().size()) {
                return intention.first();
            }
            MusketAction order = intention.script().next(Decision.in(decision.game(), later, decision.dice()), 1);
            return order == null ? USUAL.order(later) : order;
        });
    }

    /** The seat's own orders, and the heuristic's for its enemy. */
    private Function<MusketPosition, MusketAction> against(Function<MusketPosition, MusketAction> own) {
        return later -> later.turn().seat() == decision.seat() ? own.apply(later) : USUAL.order(later);
    }
}
