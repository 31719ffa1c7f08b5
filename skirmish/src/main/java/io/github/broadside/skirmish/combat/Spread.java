package io.github.broadside.skirmish.combat;

import io.github.broadside.core.table.Length;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Resolver;
import io.vavr.collection.Vector;

/** A blunderbuss fired into everyone in its cone. Its result is a wound for each figure, the aimed one first. */
public final class Spread implements Resolver<Vector<Wound>> {
    /** The house rule for who in the cone is hit. */
    public enum Hits {
        /** One D12, against the aimed figure, hits all or none. */
        ONE_ROLL,
        /** A D12 against each figure, at its own distance. */
        EACH_FIGURE,
        /** All are hit, with no D12. */
        AUTOMATIC
    }

    private final Vector<Shot> shots;
    private final Hits rule;

    private Spread(Vector<Shot> shots, Hits rule) {
        this.shots = shots;
        this.rule = rule;
    }

    /** The spread of a shot that so far takes only the aimed figure. */
    public static Spread of(Shot aimed) {
        return new Spread(Vector.of(aimed), Hits.ONE_ROLL);
    }

    /** With one more figure in the cone, under the same handicaps as the aimed one. */
    public Spread catching(Length distance) {
        return catching(shots.head().at(distance));
    }

    /** With one more figure in the cone, with a distance and handicaps of its own. */
    public Spread catching(Shot other) {
        return new Spread(shots.append(other), rule);
    }

    /** This spread under a house rule. */
    public Spread under(Hits hits) {
        return new Spread(shots, hits);
    }

    @Override
    public Vector<Wound> roll(Dice dice) {
        boolean allMissed = rule == Hits.ONE_ROLL && !shots.head().hits(dice);
        if (allMissed) {
            return Vector.fill(shots.size(), Wound.NONE);
        }
        return shots.map(shot -> rule == Hits.EACH_FIGURE ? shot.roll(dice) : shot.wound(dice));
    }
}
