package io.github.broadside.bloodbowl.bot;

import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlAction.EndAction;
import io.github.broadside.bloodbowl.BloodBowlAction.LeapTo;
import io.github.broadside.bloodbowl.BloodBowlAction.RunAlong;
import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.state.Board;
import io.github.broadside.bloodbowl.state.Raft;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A player's ways across the raft, with leaps. The rules' own routes are exact, and too slow to think with; these count a
 * skill's re-roll only for dodges, and keep a longer way to a square only if it is safer.
 */
final class Paths {
    /** With less chance than this, a way is not worth knowing. */
    private static final float HOPELESS = 0.08f;

    /** About the chance of breaking free of Tentacles. */
    private static final float TENTACLES = 0.6f;

    private static final float[] ONLY_THE_RAFT = onlyTheRaft();

    private static final int LEAP = 2;
    private static final int ANYWHERE = -1;
    private static final int UNKNOWN = Integer.MIN_VALUE;

    /**
     * One way to a cell.
     *
     * @param chance that he gets there on his feet, with no team re-roll
     * @param unspent that he does so with his Dodge still to use
     * @param leapt whether he has made his leap by then
     */
    record Way(
            int cell,
            int steps,
            float chance,
            float unspent,
            boolean leapt,
            @Nullable Way previous) {
        /** The first thing to do: the leap, or the run up to it or to the end, or to stop if he is there. */
        BloodBowlAction action() {
            io.vavr.collection.List<Square> run = io.vavr.collection.List.empty();
            for (Way way = this; way.previous != null; way = way.previous) {
                if (way.leapt == way.previous.leapt) {
                    run = run.prepend(Cells.square(way.cell));
                } else if (way.previous.previous == null) {
                    return new LeapTo(Cells.square(way.cell));
                } else {
                    run = io.vavr.collection.List.empty();
                }
            }
            return run.isEmpty() ? new EndAction() : new RunAlong(run);
        }
    }

    private final Scene scene;
    private final Piece runner;
    private final int most;
    private final int goal;
    private final int looseBall;
    /** The best chance so far of getting to each cell. It starts at 1 for those that cannot be entered, so that no way beats it. */
    private final float[] safest = ONLY_THE_RAFT.clone();

    private final List<Way> ways = new ArrayList<>(64);

    /** What is added to his dodge into the open, and what each tackle zone takes; unknown until he first dodges. */
    private int dodging = UNKNOWN;

    private int eachZone;

    private Paths(Scene scene, Piece runner, int most, int goal) {
        this.scene = scene;
        this.runner = runner;
        this.most = most;
        this.goal = goal;
        this.looseBall = scene.state.isBallLoose() && !scene.state.ball().isAfloat() ? scene.ball : ANYWHERE;
    }

    private static float[] onlyTheRaft() {
        float[] safest = new float[Board.CELLS];
        Raft.WATER.forEach(square -> safest[Board.cell(square)] = 1);
        return safest;
    }

    /** Every way of up to so many steps, the shortest first. The very first is to stay where he is. */
    static List<Way> within(Scene scene, Piece runner, int steps) {
        return new Paths(scene, runner, steps, ANYWHERE).search();
    }

    /** At least those ways that end beside a player on a cell. */
    static List<Way> beside(Scene scene, Piece runner, int steps, int goal) {
        return new Paths(scene, runner, steps, goal).search();
    }

    /** The safest way to a cell in so many steps, if there is one. */
    static @Nullable Way to(Scene scene, Piece runner, int steps, int goal) {
        Way safest = null;
        for (Way way : new Paths(scene, runner, steps, goal).search()) {
            safest = way.cell == goal ? way : safest;
        }
        return safest;
    }

    private List<Way> search() {
        boolean leaps = isUnspent(Skills.LEAP);
        ways.add(new Way(runner.cell, 0, 1, isUnspent(Skills.DODGE) ? 1 : 0, !leaps, null));
        scene.friends.forEach(friend -> safest[friend.cell] = 1);
        scene.foes.forEach(foe -> safest[foe.cell] = 1);
        if (!runner.player.isOnRaft() || runner.has(Skills.BALL_AND_CHAIN)) {
            return ways;
        }
        float goesForIt = most > runner.legs ? (float) RollOdds.goesForIt(scene, runner) : 1;
        float alights = leaps ? (float) RollOdds.agility(runner.player.ag(), bonus(RollKind.LEAP, 0)) : 0;
        int twoBack = 0;
        int oneBack = 0;
        for (int steps = 1; steps <= most; steps++) {
            int found = ways.size();
            float footing = steps > runner.legs ? goesForIt : 1;
            for (int place = oneBack; place < found; place++) {
                step(ways.get(place), footing);
            }
            for (int place = twoBack; leaps && place < oneBack; place++) {
                leap(ways.get(place), alights * footing * (steps - 1 > runner.legs ? goesForIt : 1));
            }
            twoBack = oneBack;
            oneBack = found;
        }
        return ways;
    }

    /** A way ends on the ball, and a carrier's in the end zone. */
    private boolean goesOn(Way way) {
        return (way.cell != looseBall || way.previous == null)
                && !(runner.is(scene.carrier) && Cells.toGoal(way.cell, runner.seat) == 0)
                && (goal == ANYWHERE
                        || Cells.steps(way.cell, goal) <= most - way.steps + (scene.at(goal) == null ? 0 : 1));
    }

    private void step(Way way, float footing) {
        if (!goesOn(way)) {
            return;
        }
        float chance = way.chance * footing;
        if (scene.zonesOn(way.cell) > 0) {
            dodge(way, chance, way.unspent * footing);
            return;
        }
        for (int offset : Cells.AROUND) {
            int to = way.cell + offset;
            if (chance > safest[to]) {
                add(new Way(to, way.steps + 1, chance, way.unspent * footing, way.leapt, way));
            }
        }
    }

    private void dodge(Way way, float leaving, float unspent) {
        if (dodging == UNKNOWN) {
            dodging = bonus(RollKind.DODGE, 0);
            eachZone = bonus(RollKind.DODGE, 1) - dodging;
        }
        boolean forced = way.chance == 1 && runner.player.hasUnspent(Skills.BREAK_TACKLE);
        int agility = Math.max(runner.player.ag(), forced ? runner.player.st() : 0);
        int hindrance = 0;
        float free = 1;
        boolean reRolls = runner.has(Skills.DODGE);
        for (Piece foe : scene.grippers()) {
            if (foe.stepsTo(way.cell) == 1) {
                hindrance += (foe.has(Skills.DIVING_TACKLE) ? 2 : 0) + (foe.has(Skills.PREHENSILE_TAIL) ? 1 : 0);
                free *= foe.has(Skills.TENTACLES) ? TENTACLES : 1;
                reRolls &= !foe.has(Skills.TACKLE);
            }
        }
        for (int offset : Cells.AROUND) {
            int to = way.cell + offset;
            if (leaving > safest[to]) {
                float passes = (float) RollOdds.agility(agility, dodging + eachZone * scene.zonesOn(to) - hindrance);
                float chance = free * passes * (leaving + (reRolls ? unspent * (1 - passes) : 0));
                if (chance > safest[to] && chance > HOPELESS) {
                    add(new Way(to, way.steps + 1, chance, free * passes * unspent, way.leapt, way));
                }
            }
        }
    }

    private void leap(Way way, float alights) {
        float chance = way.chance * alights;
        if (way.leapt || chance <= HOPELESS || !goesOn(way)) {
            return;
        }
        for (int y = Cells.y(way.cell) - LEAP; y <= Cells.y(way.cell) + LEAP; y++) {
            for (int x = Cells.x(way.cell) - LEAP; x <= Cells.x(way.cell) + LEAP; x++) {
                if (Cells.isRaft(x, y) && chance > safest[Cells.at(x, y)]) {
                    add(new Way(Cells.at(x, y), way.steps + LEAP, chance, way.unspent * alights, true, way));
                }
            }
        }
    }

    private boolean isUnspent(Skill skill) {
        return runner.has(skill) && !runner.player.used().contains(skill);
    }

    private int bonus(RollKind kind, int zones) {
        return RollOdds.bonus(scene, runner, kind, zones);
    }

    /** Nobody steps on the ball but to fetch it. */
    private void add(Way way) {
        if (way.cell != looseBall || way.cell == goal) {
            safest[way.cell] = way.chance;
            ways.add(way);
        }
    }
}
