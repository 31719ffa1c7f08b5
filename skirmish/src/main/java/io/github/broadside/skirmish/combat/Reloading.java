package io.github.broadside.skirmish.combat;

import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Resolver;

/** Reloading a cannon. It takes no dice; its result is the count of moves that are still needed. */
public final class Reloading implements Resolver<Integer> {
    /** The points of work in loading an empty cannon. */
    public static final int WORK = 12;

    /** The most figures that can work at one cannon. */
    public static final int FULL_CREW = 3;

    private final int crew;
    private final int done;

    private Reloading(int crew, int done) {
        this.crew = crew;
        this.done = done;
    }

    /** An empty cannon, served by one to three figures. */
    public static Reloading by(int crew) {
        if (crew < 1 || crew > FULL_CREW) {
            throw new IllegalArgumentException("A cannon is loaded by 1 to 3 figures, not " + crew);
        }
        return new Reloading(crew, 0);
    }

    /** With so many points of work already done. */
    public Reloading after(int points) {
        if (points < 0 || points > WORK) {
            throw new IllegalArgumentException("The work done is 0 to " + WORK + " points, not " + points);
        }
        return new Reloading(crew, points);
    }

    /** The points that this crew does in a move. */
    public int pointsPerMove() {
        int movesFromEmpty = switch (crew) {
            case 3 -> 2;
            case 2 -> 4;
            default -> 6;
        };
        return WORK / movesFromEmpty;
    }

    @Override
    public Integer roll(Dice dice) {
        return (WORK - done + pointsPerMove() - 1) / pointsPerMove();
    }
}
