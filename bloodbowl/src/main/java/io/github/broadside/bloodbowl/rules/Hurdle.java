package io.github.broadside.bloodbowl.rules;

import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.state.Activation;
import io.github.broadside.bloodbowl.state.BloodBowlPosition;
import io.github.broadside.bloodbowl.state.Step;
import io.github.broadside.dice.Fraction;
import io.github.broadside.dice.Odds;
import io.github.broadside.dice.Resolver;
import java.util.stream.IntStream;

/**
 * The table of one roll on a runner's way. Each row is the exact odds of the step itself, with its skills and re-rolls, as
 * the rules take it. A row is worked out when it is first wanted.
 */
final class Hurdle {
    /** One way of getting over: what he has spent by then, and how often it happens. */
    record Pass(int spent, long cases, long outOf) {}

    private static final int FAILED = -1;

    private final BloodBowlPosition start;
    private final Helps helps;
    private final Step step;
    private final boolean whole;
    private final Pass[][] rows;

    Hurdle(Play play, Helps helps, Step step, boolean whole) {
        this.start = play.freeze();
        this.helps = helps;
        this.step = step;
        this.whole = whole;
        this.rows = new Pass[helps.cases()][];
    }

    /** Whether this is all that can happen here: nobody dives at the runner or follows him. */
    boolean isWhole() {
        return whole;
    }

    /** The ways over it for a runner who has spent these helps already. */
    Pass[] passes(int spent) {
        if (rows[spent] == null) {
            rows[spent] = rehearse(spent);
        }
        return rows[spent];
    }

    private Pass[] rehearse(int spent) {
        Play before = Play.looking(start);
        helps.spend(before, spent);
        Rehearsal rehearsal = Rehearsal.from(before, helps.withTeam());
        Odds<Integer> odds = Resolver.of(dice -> {
                    Play after = rehearsal.play(
                            dice, now -> now.acting().stage() != Activation.Stage.MOVING, now -> now.then(step));
                    return after == null ? FAILED : helps.spentIn(after);
                })
                .odds();
        return IntStream.range(spent, helps.cases())
                .mapToObj(after -> pass(after, odds.of(after)))
                .filter(pass -> pass.cases > 0)
                .toArray(Pass[]::new);
    }

    private static Pass pass(int spent, Fraction chance) {
        return new Pass(
                spent, chance.numerator().longValueExact(), chance.denominator().longValueExact());
    }
}
