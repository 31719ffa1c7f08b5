package io.github.broadside.examples.bench;

import io.github.broadside.dice.Dice;
import java.util.Arrays;

/**
 * The floor for a musket step: {@code open-field} in bare mutable arrays, with no events, refusals or old states. It has
 * the real game's menu and takes its dice in the same order, so one seed plays one game in both.
 */
final class BareMusket {
    static final int PLAYING = -2;
    static final int NO_WINNER = -1;

    private static final int A_SIDE = 12;
    private static final double BASE = 2.5;
    private static final double MOVE = 20;
    private static final double SLACK = 1e-7;
    private static final double DIAGONAL = Math.sqrt(0.5);
    private static final double[] COS = {1, DIAGONAL, 0, -DIAGONAL, -1, -DIAGONAL, 0, DIAGONAL, 1, 0, -1, 0};
    private static final double[] SIN = {0, DIAGONAL, 1, DIAGONAL, 0, -DIAGONAL, -1, -DIAGONAL, 0, 1, 0, -1};
    private static final int SLOTS = 1 + 2 * A_SIDE + COS.length;

    private final Dice dice;
    private final double[] x = new double[2 * A_SIDE];
    private final double[] y = new double[2 * A_SIDE];
    private final boolean[] loaded = new boolean[2 * A_SIDE];
    private final boolean[] down = new boolean[2 * A_SIDE];
    private final boolean[] dead = new boolean[2 * A_SIDE];
    private final int[] lost = new int[2];
    private final boolean[] bloodied = new boolean[2];
    private final int[] waiting = new int[A_SIDE];
    private int waitingCount;
    private int seat;
    private int turns;
    private int winner;

    /** Where the move or charge that was last found legal would end. */
    private double endX;

    private double endY;

    BareMusket(Dice dice) {
        this.dice = dice;
        restart();
    }

    int winner() {
        return winner;
    }

    void restart() {
        for (int file = 0; file < A_SIDE; file++) {
            x[file] = 8.75;
            y[file] = (file + 0.5) * 7.5;
            x[A_SIDE + file] = 120 - x[file];
            y[A_SIDE + file] = 90 - y[file];
        }
        Arrays.fill(loaded, true);
        Arrays.fill(down, false);
        Arrays.fill(dead, false);
        Arrays.fill(lost, 0);
        turns = 0;
        winner = PLAYING;
        int lead = 0;
        while (lead == 0) {
            lead = rollOff();
        }
        startTurn(lead > 0 ? 0 : 1);
    }

    void step() {
        int slot = pick();
        if (slot == waitingCount * SLOTS) {
            endTurn();
            return;
        }
        int place = slot / SLOTS;
        act(waiting[place], slot % SLOTS);
        System.arraycopy(waiting, place + 1, waiting, place, --waitingCount - place);
        if (waitingCount == 0 || lost[1 - seat] == A_SIDE) {
            endTurn();
        }
    }

    private int pick() {
        int slots = waitingCount * SLOTS + 1;
        for (int tries = 0; tries < slots; tries++) {
            int slot = dice.below(slots);
            if (isLegal(slot)) {
                return slot;
            }
        }
        int[] legal = new int[slots];
        int count = 0;
        for (int slot = 0; slot < slots; slot++) {
            if (isLegal(slot)) {
                legal[count++] = slot;
            }
        }
        int slot = legal[dice.below(count)];
        isLegal(slot);
        return slot;
    }

    private boolean isLegal(int slot) {
        if (slot == waitingCount * SLOTS) {
            return true;
        }
        int id = waiting[slot / SLOTS];
        int order = slot % SLOTS;
        if (down[id] || order == 0) {
            return order == 0 && (down[id] || (!loaded[id] && !touchesEnemy(id, x[id], y[id])));
        }
        if (order <= 2 * A_SIDE) {
            int target = target(order);
            return !dead[target] && (order <= A_SIDE ? canShoot(id, target) : canAttack(id, target));
        }
        return canMove(id, order - 1 - 2 * A_SIDE);
    }

    private int target(int order) {
        return (1 - seat) * A_SIDE + (order - 1) % A_SIDE;
    }

    private boolean canShoot(int id, int target) {
        if (!loaded[id]
                || apart(id, x[target], y[target]) - BASE > 100 + SLACK
                || touchesEnemy(id, x[id], y[id])
                || touchesEnemy(target, x[target], y[target])) {
            return false;
        }
        for (int other = 0; other < x.length; other++) {
            boolean screens = other != id && other != target && !dead[other] && !down[other];
            if (screens && isOnLine(other, id, x[target], y[target], BASE / 2)) {
                return false;
            }
        }
        return true;
    }

    private boolean canAttack(int id, int target) {
        double distance = apart(id, x[target], y[target]);
        double share = Math.max(0, distance - BASE) / distance;
        endX = x[id] + (x[target] - x[id]) * share;
        endY = y[id] + (y[target] - y[id]) * share;
        return distance - BASE <= SLACK || (distance - BASE <= MOVE + SLACK && isClear(id));
    }

    private boolean canMove(int id, int bearing) {
        int nearest = -1;
        double least = Double.POSITIVE_INFINITY;
        for (int enemy = (1 - seat) * A_SIDE; enemy < (2 - seat) * A_SIDE; enemy++) {
            double squared = squared(enemy, x[id], y[id]);
            if (!dead[enemy] && squared < least) {
                nearest = enemy;
                least = squared;
            }
        }
        double scale = ((bearing < 8 ? MOVE : MOVE / 2) - 0.01) / Math.sqrt(least);
        double east = (x[nearest] - x[id]) * scale;
        double north = (y[nearest] - y[id]) * scale;
        endX = Math.rint((x[id] + (east * COS[bearing] - north * SIN[bearing])) * 100) / 100;
        endY = Math.rint((y[id] + (east * SIN[bearing] + north * COS[bearing])) * 100) / 100;
        boolean onTable = Math.abs(endX - 60) <= 58.75 + SLACK && Math.abs(endY - 45) <= 43.75 + SLACK;
        return onTable && isClear(id) && !touchesEnemy(id, endX, endY);
    }

    private boolean isClear(int id) {
        for (int other = 0; other < x.length; other++) {
            if (dead[other] || other == id) {
                continue;
            }
            boolean friend = other / A_SIDE == seat;
            if (friend
                    ? squared(other, endX, endY) < (BASE - SLACK) * (BASE - SLACK)
                    : isOnLine(other, id, endX, endY, BASE)) {
                return false;
            }
        }
        return true;
    }

    private void act(int id, int order) {
        if (down[id]) {
            down[id] = d(6) < 4;
        } else if (order == 0) {
            loaded[id] = true;
        } else if (order <= A_SIDE) {
            shoot(id, target(order));
        } else {
            x[id] = endX;
            y[id] = endY;
            if (order <= 2 * A_SIDE) {
                fight(id, target(order));
            }
        }
    }

    private void shoot(int id, int target) {
        loaded[id] = false;
        if (d(100) < apart(id, x[target], y[target]) - BASE - SLACK) {
            return;
        }
        int effect = d(6);
        down[target] |= effect >= 3;
        if (effect >= 5) {
            kill(target);
        }
    }

    private void fight(int id, int target) {
        int lead = rollOff() + (down[target] ? 1 : 0);
        if (lead >= 0) {
            kill(target);
        }
        if (lead <= 0) {
            kill(id);
        }
    }

    private void kill(int id) {
        dead[id] = true;
        lost[id / A_SIDE]++;
        bloodied[id / A_SIDE] = true;
    }

    private void endTurn() {
        boolean first = breaks(0);
        boolean second = breaks(1);
        if (first != second) {
            winner = first ? 1 : 0;
        } else if (first || ++turns == 200) {
            winner = NO_WINNER;
        } else {
            startTurn(1 - seat);
        }
    }

    private boolean breaks(int side) {
        return bloodied[side] && (lost[side] == A_SIDE || d(6) * (A_SIDE - lost[side]) < d(6) * lost[side]);
    }

    private void startTurn(int side) {
        seat = side;
        Arrays.fill(bloodied, false);
        waitingCount = 0;
        for (int id = side * A_SIDE; id < (side + 1) * A_SIDE; id++) {
            if (!dead[id]) {
                waiting[waitingCount++] = id;
            }
        }
    }

    private boolean touchesEnemy(int id, double atX, double atY) {
        int first = id < A_SIDE ? A_SIDE : 0;
        for (int enemy = first; enemy < first + A_SIDE; enemy++) {
            if (!dead[enemy] && squared(enemy, atX, atY) <= (BASE + SLACK) * (BASE + SLACK)) {
                return true;
            }
        }
        return false;
    }

    private boolean isOnLine(int other, int from, double toX, double toY, double width) {
        double east = toX - x[from];
        double north = toY - y[from];
        double along = ((x[other] - x[from]) * east + (y[other] - y[from]) * north) / (east * east + north * north);
        double share = Math.max(0, Math.min(1, along));
        return squared(other, x[from] + east * share, y[from] + north * share) < (width - SLACK) * (width - SLACK);
    }

    private double apart(int id, double atX, double atY) {
        return Math.sqrt(squared(id, atX, atY));
    }

    private double squared(int id, double atX, double atY) {
        return (x[id] - atX) * (x[id] - atX) + (y[id] - atY) * (y[id] - atY);
    }

    private int rollOff() {
        int ours = d(6);
        return ours - d(6);
    }

    private int d(int sides) {
        return dice.below(sides) + 1;
    }
}
