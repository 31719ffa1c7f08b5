package io.github.broadside.examples.tuning;

import io.github.broadside.core.Bot;
import io.github.broadside.core.Decision;
import io.github.broadside.core.Game;
import io.github.broadside.core.Menu;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Result;
import io.github.broadside.core.Setup;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.picture.Ink;
import io.github.broadside.core.picture.Picture;
import io.github.broadside.core.playbook.Playbook;
import io.github.broadside.core.playbook.Portfolio;
import io.github.broadside.core.playbook.Weight;
import io.github.broadside.core.playbook.Weights;
import io.github.broadside.dice.Roll;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;

/**
 * Each seat names a total, and whoever is nearer to two dice wins, so the best is 7. The first seat wins three ties in four.
 * Its heuristic names its one weight, and its one feature is being first.
 */
final class Wager implements Game<Wager.Named, Integer>, Setup<Wager.Named, Integer>, Playbook<Wager.Named, Integer> {
    record Named(Vector<Integer> totals, Option<Result> result) {}

    record Only(String name, int ordinal, double guess, double doubt) implements Weight {}

    static final Weight TOTAL = new Only("TOTAL", 0, 3, 1.5);
    static final Weight FIRST = new Only("FIRST", 0, 0, 2);

    @Override
    public Named apply(Named named, Integer total, Umpire umpire) {
        if (named.totals.isEmpty()) {
            return new Named(Vector.of(total), Option.none());
        }
        int thrown = umpire.roll(Roll.dice(2, 6, "the wager"));
        int lead = Math.abs(total - thrown) - Math.abs(named.totals.head() - thrown);
        boolean first =
                lead > 0 || (lead == 0 && umpire.roll(Roll.die(4, "a tie").atLeast(2)));
        return new Named(named.totals, Option.some(Result.win(first ? 0 : 1, "nearer")));
    }

    @Override
    public Bot<Named, Integer> heuristic(Weights weights) {
        return decision -> (int) Math.round(weights.of(TOTAL));
    }

    @Override
    public double[] features(Named named, int seat) {
        return new double[] {seat == 0 ? 1 : -1};
    }

    @Override
    public Bot<Named, Integer> heuristic() {
        return heuristic(heuristicWeights());
    }

    @Override
    public Weights heuristicWeights() {
        return Weights.guessed(TOTAL);
    }

    @Override
    public Weights evaluationWeights() {
        return Weights.guessed(FIRST);
    }

    @Override
    public Option<Portfolio<Named, Integer>> portfolio(Decision<Named, Integer> decision, int iterations) {
        return Option.some(Vector::empty);
    }

    @Override
    public Option<Playbook<Named, Integer>> playbook() {
        return Option.some(this);
    }

    @Override
    public Game<Named, Integer> game() {
        return this;
    }

    @Override
    public Either<Refusal, Named> layOut() {
        return Either.right(new Named(Vector.empty(), Option.none()));
    }

    @Override
    public Setup<Named, Integer> rule(String name, String value) {
        return this;
    }

    @Override
    public String name() {
        return "wager";
    }

    @Override
    public Class<Named> stateType() {
        return Named.class;
    }

    @Override
    public Seq<String> seats(Named named) {
        return Vector.of("First", "Second");
    }

    @Override
    public int toAct(Named named) {
        return named.result.isDefined() ? NOBODY : named.totals.size();
    }

    @Override
    public Menu<Integer> menu(Named named) {
        return Menu.ofAll(Vector.rangeClosed(2, 12));
    }

    @Override
    public Option<Refusal> check(Named named, Integer total) {
        return Option.none();
    }

    @Override
    public Named concede(Named named, int seat, Umpire umpire) {
        return new Named(named.totals, Option.some(Result.win(1 - seat, Result.CONCESSION)));
    }

    @Override
    public Option<Result> result(Named named) {
        return named.result;
    }

    @Override
    public String text(Integer total) {
        return total.toString();
    }

    @Override
    public Integer parse(String text) {
        return Integer.valueOf(text);
    }

    @Override
    public Picture picture(Named named) {
        return Picture.of(1, 1, Ink.PLANKS);
    }

    @Override
    public String describe(Named named) {
        return named.toString();
    }
}
