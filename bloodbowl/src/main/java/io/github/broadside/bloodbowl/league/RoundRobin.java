package io.github.broadside.bloodbowl.league;

import io.vavr.collection.Vector;

/** The fixtures of a league in which every team meets every other. */
final class RoundRobin {
    private RoundRobin() {}

    /** The last team stands still while the rest turn round it. With an odd number, that place is a round's rest. */
    static Vector<Season.Fixture> of(int teams, int meetings) {
        int turning = teams % 2 == 0 ? teams - 1 : teams;
        Vector<Season.Fixture> fixtures = Vector.empty();
        for (int round = 0; round < turning * meetings; round++) {
            int turn = round % turning;
            boolean isReturn = round / turning % 2 == 1;
            for (int step = teams % 2; step <= turning / 2; step++) {
                int one = (turn + step) % turning;
                int other = step == 0 ? turning : (turn - step + turning) % turning;
                boolean atHome = ((step == 0 ? turn : step) % 2 == 0) != isReturn;
                fixtures = fixtures.append(
                        new Season.Fixture(fixtures.size() + 1, round + 1, atHome ? one : other, atHome ? other : one));
            }
        }
        return fixtures;
    }
}
