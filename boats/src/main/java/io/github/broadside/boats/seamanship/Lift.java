package io.github.broadside.boats.seamanship;

/**
 * Cargo on its way between a ship and a boat alongside. Stevedores give it their whole turn, and their work adds up
 * until it equals the weight: one alone shifts a light cannon in two turns.
 *
 * @param cargo what is being shifted
 * @param done the work put in so far, in loads
 */
public record Lift(Cargo cargo, int done) {
    /** Rejects a negative amount of work. */
    public Lift {
        Counts.require(done, "loads");
    }

    /** Cargo on which no work has been done. */
    public static Lift of(Cargo cargo) {
        return new Lift(cargo, 0);
    }

    /** How many stevedores would finish it in one turn, if each shifts so many loads. */
    public int stevedoresToFinish(int loadsEach) {
        if (Counts.require(loadsEach, "loads") == 0) {
            throw new IllegalArgumentException("Stevedores who shift 0 loads each never finish");
        }
        int left = Math.max(0, cargo.weight() - done);
        return (left + loadsEach - 1) / loadsEach;
    }

    /** This lift after a turn's work by stevedores who each shift so many loads. */
    public Lift worked(int stevedores, int loadsEach) {
        long work = (long) Counts.require(stevedores, "stevedores") * Counts.require(loadsEach, "loads");
        return new Lift(cargo, (int) Math.min(cargo.weight(), done + work));
    }

    /** Whether the cargo is across. */
    public boolean isDone() {
        return done >= cargo.weight();
    }
}
