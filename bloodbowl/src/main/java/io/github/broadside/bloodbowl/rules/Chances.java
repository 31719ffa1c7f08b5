package io.github.broadside.bloodbowl.rules;

import org.jspecify.annotations.Nullable;

/**
 * A runner's chance of having come so far, split by which of his {@link Helps} he has spent on the way. Chances
 * are whole numbers over a power of six, so that they stay exact.
 */
final class Chances {
    /** Certainty: 6 to the power of 24, the greatest that a long holds. */
    static final long ONE = 4_738_381_338_321_616_896L;

    private final long[] bySpent;
    private long total;
    private boolean exact;

    // Neighbouring squares mostly call for the same roll, so what came of the last one is kept.
    private @Nullable Hurdle lastHurdle;
    private @Nullable Chances afterLast;

    private Chances(int cases, boolean exact) {
        this.bySpent = new long[cases];
        this.exact = exact;
    }

    static Chances certain(Helps helps, boolean exact) {
        var certain = new Chances(helps.cases(), exact);
        certain.add(0, ONE);
        return certain;
    }

    long total() {
        return total;
    }

    /** Whether the total is the true chance, and not just a good guess at it. */
    boolean isExact() {
        return exact;
    }

    Chances after(Hurdle hurdle) {
        if (afterLast == null || !hurdle.equals(lastHurdle)) {
            lastHurdle = hurdle;
            afterLast = over(hurdle);
        }
        return afterLast;
    }

    private Chances over(Hurdle hurdle) {
        var next = new Chances(bySpent.length, exact && hurdle.isWhole());
        for (int spent = 0; spent < bySpent.length; spent++) {
            if (bySpent[spent] > 0) {
                for (Hurdle.Pass pass : hurdle.passes(spent)) {
                    next.add(pass.spent(), next.share(bySpent[spent], pass));
                }
            }
        }
        return next;
    }

    private long share(long chance, Hurdle.Pass pass) {
        long rest = chance % pass.outOf() * pass.cases();
        exact &= rest % pass.outOf() == 0;
        return chance / pass.outOf() * pass.cases() + (rest == 0 ? 0 : rest / pass.outOf());
    }

    private void add(int spent, long chance) {
        bySpent[spent] += chance;
        total += chance;
    }

    /** Whether these are as good as some others whatever lies ahead: as likely, with no more spent. */
    boolean cover(Chances other) {
        if (total < other.total || bySpent[0] < other.bySpent[0]) {
            return false;
        }
        // With a single help, the two tests above have said all.
        if (bySpent[0] >= other.total || bySpent.length == 2) {
            return true;
        }
        long[] spare = bySpent.clone();
        for (int spent = 0; spent < spare.length; spent++) {
            long wanted = other.bySpent[spent];
            for (int fewer = spent; fewer >= 0 && wanted > 0; fewer--) {
                long taken = (fewer & ~spent) == 0 ? Math.min(wanted, spare[fewer]) : 0;
                spare[fewer] -= taken;
                wanted -= taken;
            }
            if (wanted > 0) {
                return false;
            }
        }
        return true;
    }
}
