package io.github.broadside.bloodbowl.bot;

import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.CORNER_DANGER;
import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.LEAK;
import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.MARKED_DANGER;
import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.OPEN_DANGER;

import io.github.broadside.bloodbowl.Skills;
import java.util.ArrayList;
import java.util.List;

/**
 * How well a carrier would be guarded on any cell. A blitzer comes in by a gate, which is a square two steps from him. A
 * team-mate at one of his corners shuts five gates, and so a cage of four shuts all sixteen; but a screen shuts them too.
 */
final class Cage {
    private static final Area NOWHERE = new Area();

    /** A blitzer needs a square to come in and one to block, and will go for it once. */
    private static final int SHORT_OF_HIS_LEGS = 1;

    private final Scene scene;

    /** The team-mates who will stay where they are, and those who are free to come. */
    private final List<Piece> settled = new ArrayList<>();

    private final List<Piece> free = new ArrayList<>();
    private final List<Area> reachOfFree = new ArrayList<>();
    private final Area guarded;

    /** Where blitzers can get to: with no roll, and with one dodge. */
    private final Area freely = new Area();

    private final Area byADodge = new Area();

    /** As it will stand once this player, who may be the carrier, has left his square. */
    Cage(Scene scene, Piece mover) {
        this.scene = scene;
        for (Piece friend : scene.friends) {
            if (!friend.is(mover) && !friend.is(scene.carrier)) {
                (scene.isFree(friend) && !friend.has(Skills.BALL_AND_CHAIN) ? free : settled).add(friend);
            }
        }
        this.guarded = Area.markedBy(settled);
        Area open = Area.clearOf(settled, scene.foes);
        int most = 0;
        for (Piece foe : scene.foes) {
            most = Math.max(most, foe.legs - SHORT_OF_HIS_LEGS);
        }
        for (int left = most; left >= 0; left--) {
            byADodge.spread(open, guarded, freely);
            freely.spread(open, guarded, NOWHERE);
            for (Piece foe : scene.foes) {
                if (foe.fresh && Math.max(0, foe.legs - SHORT_OF_HIS_LEGS) == left) {
                    freely.add(foe);
                }
            }
        }
    }

    /** How open a gate is, from 0 to 1. */
    double gate(int x, int y) {
        if (freely.has(x, y)) {
            return guarded.has(x, y) ? scene.habit(LEAK) : 1;
        }
        return byADodge.has(x, y) && !guarded.has(x, y) ? scene.habit(LEAK) : 0;
    }

    /** Whether a team-mate has his tackle zone on a gate already. */
    boolean isGuarded(int x, int y) {
        return guarded.has(x, y);
    }

    /** The most open of the gates at one corner of a square. */
    double corner(int x, int y, int east, int south) {
        double sides = Math.max(gate(x + 2 * east, y), gate(x, y + 2 * south));
        double slants = Math.max(gate(x + 2 * east, y + south), gate(x + east, y + 2 * south));
        return Math.max(gate(x + 2 * east, y + 2 * south), Math.max(sides, slants));
    }

    /** Roughly the chance that a carrier on a cell is felled, once free team-mates have taken what corners they can. */
    double danger(int cell) {
        int x = Cells.x(cell);
        int y = Cells.y(cell);
        double widest = 0;
        double all = 0;
        int pressed = 0;
        long taken = 0;
        for (int corner = 0; corner < 4; corner++) {
            int east = (corner < 2 ? 1 : -1) * Cells.forward(scene.seat);
            int south = corner % 2 == 0 ? 1 : -1;
            double open = corner(x, y, east, south);
            if (open > 0) {
                int post = Cells.at(x + east, y + south);
                long guard = guardFor(post, taken);
                if (guard != 0 || isHeld(post)) {
                    taken |= guard;
                    pressed += scene.zonesOn(post) > 0 ? 1 : 0;
                    open = Math.min(open, 0.1);
                }
                widest = Math.max(widest, open);
                all += open;
            }
        }
        double hunters = 0;
        for (Piece foe : scene.foes) {
            int steps = foe.stepsTo(cell);
            if (foe.fresh && steps <= foe.legs + 1) {
                widest = Math.max(widest, steps == 1 ? 0.8 : 0);
                hunters += guarded.has(foe.x, foe.y) && steps > 1 ? 0.4 : 1;
            }
        }
        double blitzed = scene.habit(OPEN_DANGER) * (0.88 * widest + 0.12 * all) * (0.55 + 0.15 * Math.min(3, hunters))
                + scene.habit(CORNER_DANGER) * pressed;
        int zones = scene.zonesOn(cell);
        double felled = zones > 0 ? Math.max(blitzed, scene.habit(MARKED_DANGER) * (0.8 + 0.2 * zones)) : blitzed;
        return felled * (1 + 2 * Cells.brink(cell));
    }

    private boolean isHeld(int post) {
        Piece there = scene.at(post);
        return there != null && there.marks && settled.contains(there);
    }

    /** A bit for the furthest free team-mate who can get to a post and is not taken; 0 if there is none. */
    private long guardFor(int post, long taken) {
        long guard = 0;
        int furthest = -1;
        for (int place = 0; place < Math.min(free.size(), Long.SIZE); place++) {
            Piece friend = free.get(place);
            int steps = friend.stepsTo(post);
            if ((taken >> place & 1) == 0
                    && steps > furthest
                    && steps <= friend.legs
                    && reachOf(place).has(Cells.x(post), Cells.y(post))) {
                guard = 1L << place;
                furthest = steps;
            }
        }
        return guard;
    }

    private Area reachOf(int place) {
        if (reachOfFree.isEmpty()) {
            Area open = Area.clearOf(settled, scene.foes);
            Area marked = Area.markedBy(scene.foes);
            for (Piece friend : free) {
                var reach = new Area();
                reach.add(friend);
                for (int step = 0; step < friend.legs; step++) {
                    reach.spread(open, marked, NOWHERE);
                }
                reachOfFree.add(reach);
            }
        }
        return reachOfFree.get(place);
    }
}
