package io.github.broadside.boats.setup;

import io.github.broadside.boats.BoatsRules;
import io.github.broadside.boats.BoatsState;
import io.github.broadside.boats.Force;
import io.github.broadside.core.NameIndex;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Refusals;
import io.github.broadside.core.RefusedException;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.vavr.collection.TreeMap;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.function.UnaryOperator;

/**
 * A set-up so far.
 *
 * @param ownSides the caller's sides, which take the place of the scenario's
 * @param hands by seat, the hands on board where the caller has changed their number
 */
public record RacePlan(
        String scenario,
        BoatsRules rules,
        Chart chart,
        Vector<Deployment.Entry> ownSides,
        TreeMap<Integer, Integer> hands,
        Option<Integer> firstTurn) {
    public static final RacePlan STANDARD = new RacePlan(
            Scenarios.SALVAGE_RACE,
            BoatsRules.standard(),
            Scenarios.chart(),
            Vector.empty(),
            TreeMap.empty(),
            Option.none());

    /** The scenarios share a table, and differ only in their sides. */
    public RacePlan withScenario(String name) {
        String known = Names.choose("boats scenario", name, Scenarios.NAMES, each -> each);
        return new RacePlan(known, rules, chart, ownSides, hands, firstTurn);
    }

    public RacePlan withRules(BoatsRules changed) {
        return new RacePlan(scenario, changed, chart, ownSides, hands, firstTurn);
    }

    public RacePlan on(Chart other) {
        return new RacePlan(scenario, rules, other, ownSides, hands, firstTurn);
    }

    public RacePlan withSide(String name, UnaryOperator<Force> force) {
        var side = new Deployment.Entry(name, (Roster) force.apply(Roster.NONE));
        return new RacePlan(scenario, rules, chart, ownSides.append(side), hands, firstTurn);
    }

    public RacePlan withFirstTurn(int seat) {
        return new RacePlan(scenario, rules, chart, ownSides, hands, Option.some(seat));
    }

    public RacePlan withHands(int seat, int figures) {
        if (seat < 0 || seat >= sides().size()) {
            throw new RefusedException(new Refusals.NotPlaying(seat));
        }
        if (figures < 0 || figures > NameIndex.MAX_PIECES) {
            throw new BadInputException("A ship has 0 to " + NameIndex.MAX_PIECES + " hands, not " + figures);
        }
        return new RacePlan(scenario, rules, chart, ownSides, hands.put(seat, figures), firstTurn);
    }

    public Either<Refusal, BoatsState> layOut() {
        return new Deployment(rules, chart, sides(), firstTurn).layOut();
    }

    private Vector<Deployment.Entry> sides() {
        Vector<Deployment.Entry> sides = ownSides.isEmpty() ? Scenarios.sides(scenario) : ownSides;
        return sides.zipWithIndex(
                (side, seat) -> hands.get(seat).map(side::withHands).getOrElse(side));
    }
}
