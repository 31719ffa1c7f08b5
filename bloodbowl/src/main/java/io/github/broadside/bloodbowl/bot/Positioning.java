package io.github.broadside.bloodbowl.bot;

import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.ASSIST;
import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.BOOT;
import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.BRINK;
import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.CONTACT_IN_ATTACK;
import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.CONTACT_IN_DEFENCE;
import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.CONTESTING;
import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.CORNER;
import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.COVERING;
import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.CROWDING;
import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.ESCORT_LEAD;
import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.GANGING_UP;
import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.GATE;
import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.HARRYING;
import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.LAST_DITCH;
import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.LOOMING;
import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.MUSCLE;
import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.OUTLET;
import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.PULL_IN_ATTACK;
import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.PULL_IN_DEFENCE;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.state.Board;

/** What a cell is worth to a player without the ball: whom he would mark, help or shield there, and how near his post it is. */
final class Positioning implements Ground {
    private static final int OUTLETS = 2;

    private final Scene scene;
    private final Piece piece;
    private final float[] worths = new float[Board.CELLS];
    private final double pull;
    private final double brink;
    private final double fallen;
    private final int post;

    Positioning(Scene scene, Risks risks, Piece piece) {
        this.scene = scene;
        this.piece = piece;
        this.pull = scene.weHaveTheBall() ? scene.habit(PULL_IN_ATTACK) : scene.habit(PULL_IN_DEFENCE);
        this.brink = scene.habit(BRINK);
        var hitting = new Hitting(scene, risks);
        meetFoes(hitting, new Assists(scene, risks, hitting, piece));
        keepApart();
        if (scene.carrier == null) {
            this.post = contest();
        } else if (scene.weHaveTheBall()) {
            this.post = isOutlet() ? getOpen() : escort(scene.carrier);
        } else {
            this.post = new Screen(scene, piece, scene.carrier).addTo(worths);
        }
        this.fallen = worth(piece.cell) - risks.fall(piece);
    }

    @Override
    public double worth(int cell) {
        int along = Math.abs(Cells.x(cell) - Cells.x(post));
        int across = Math.abs(Cells.y(cell) - Cells.y(post));
        return worths[cell] - pull * (Math.max(along, across) + 0.2 * (along + across)) - brink * Cells.brink(cell);
    }

    @Override
    public double fallen(int cell) {
        return fallen;
    }

    private void addAround(int cell, double worth) {
        for (int offset : Cells.AROUND) {
            worths[cell + offset] += (float) worth;
        }
    }

    private boolean isNear(Piece other) {
        return piece.stepsTo(other) <= piece.legs + 3;
    }

    private void meetFoes(Hitting hitting, Assists assists) {
        Piece victim = scene.state.hasSpent(ActionType.FOUL) ? null : Fouling.victim(scene, piece);
        for (Piece foe : scene.foes) {
            if (!isNear(foe)) {
                continue;
            }
            double tying =
                    scene.carrier != null && scene.weHaveTheBall() && !scene.carrier.fresh ? hitting.hunting(foe) : 0;
            addAround(foe.cell, tying + (foe.standing ? contact(foe) : foe.fresh ? scene.habit(LOOMING) : 0));
            double help =
                    foe.standing ? scene.habit(ASSIST) * assists.against(foe) : foe.is(victim) ? scene.habit(BOOT) : 0;
            for (int way = 0; help > 0 && way < Cells.AROUND.length; way++) {
                int cell = foe.cell + Cells.AROUND[way];
                worths[cell] += assists.countsFrom(cell, foe) ? (float) help : 0;
            }
        }
    }

    /** Standing next to an opponent ties him down, and invites his block. */
    private double contact(Piece foe) {
        int markers =
                scene.state.tackleZonesOn(foe.player.at(), foe.seat) - (piece.marks && piece.stepsTo(foe) == 1 ? 1 : 0);
        double edge = Math.max(-2, Math.min(1, piece.player.st() - foe.player.st()))
                + (piece.has(Skills.BLOCK) ? 0.3 : 0)
                - (foe.has(Skills.BLOCK) ? 0.3 : 0)
                + 0.25 * (piece.player.av() - 8);
        double worth = (scene.weHaveTheBall() ? scene.habit(CONTACT_IN_ATTACK) : scene.habit(CONTACT_IN_DEFENCE))
                + scene.habit(MUSCLE) * edge
                + (markers == 1 ? scene.habit(GANGING_UP) : 0)
                + (piece.has(Skills.HYPNOTIC_GAZE) ? 0.3 : 0);
        if (scene.weHaveTheBall()) {
            return worth;
        }
        boolean threatens = Prospects.threatens(scene, foe);
        if (foe.is(scene.carrier)) {
            return worth + (scene.habit(HARRYING) + (threatens ? scene.habit(LAST_DITCH) : 0)) / (1 + 0.8 * markers);
        }
        boolean open = threatens && markers == 0 && foe.player.ag() >= 3 && foe.hasHands();
        return worth + (open ? needToPass() * scene.habit(COVERING) : 0);
    }

    /** How much the other crew depends on its receivers: more as time runs out, and wholly once its carrier cannot get there. */
    private double needToPass() {
        int turns = scene.turnsLeft(1 - scene.seat);
        boolean tooFar = scene.carrier != null && scene.carrier.toGoal() > turns * scene.carrier.reach();
        return tooFar ? 7 : turns <= 2 ? 3 : 1;
    }

    /** A crew spreads out, but a vampire keeps a Thrall to hand, and the Really Stupid need a minder. */
    private void keepApart() {
        for (Piece friend : scene.friends) {
            if (friend.is(piece) || friend.is(scene.carrier) || !isNear(friend)) {
                continue;
            }
            if (friend.has(Skills.REALLY_STUPID) && friend.fresh) {
                addAround(friend.cell, 0.15);
            } else if (!scene.isFree(friend)) {
                boolean meal =
                        piece.has(Skills.BLOOD_LUST) && friend.player.member().isThrall();
                addAround(friend.cell, meal ? 0.1 : -scene.habit(CROWDING));
            }
        }
    }

    /** A loose ball that opponents could reach is stood over. One that they cannot is left to the nearest, and awaited further up. */
    private int contest() {
        boolean contested = scene.isBallContested();
        if (!contested && isNearestHandler()) {
            return scene.ball;
        }
        if (!contested && isOutlet()) {
            return getOpen();
        }
        if (!contested) {
            int upfield = Cells.ahead(scene.ball, scene.seat, 7);
            return Cells.at(Cells.x(upfield), (Cells.y(upfield) + Cells.MIDDLE_ROW) / 2);
        }
        int minders = scene.state.tackleZonesOn(Cells.square(scene.ball), 1 - scene.seat)
                - (piece.marks && piece.stepsTo(scene.ball) == 1 ? 1 : 0);
        addAround(scene.ball, scene.habit(CONTESTING) / (1 + 0.5 * minders));
        return Cells.ahead(scene.ball, scene.seat, -1);
    }

    private boolean isNearestHandler() {
        for (Piece friend : scene.friends) {
            int steps = friend.stepsTo(scene.ball);
            boolean onHisWay = friend.fresh || steps < friend.player.ma() - 1;
            if (onHisWay
                    && steps < piece.stepsTo(scene.ball)
                    && friend.player.ag() >= Math.min(3, piece.player.ag())
                    && friend.hasHands()) {
                return false;
            }
        }
        return piece.hasHands();
    }

    /** Shuts the gates round the carrier. They count for little while he has yet to run. */
    private int escort(Piece carrier) {
        var cage = new Cage(scene, piece);
        int x = Cells.x(scene.ball);
        int y = Cells.y(scene.ball);
        double share = scene.isFree(carrier) ? 0.3 : 1;
        for (int south = -2; south <= 2; south++) {
            for (int east = -2; east <= 2; east += Math.abs(south) == 2 ? 1 : 4) {
                double open = cage.isGuarded(x + east, y + south) ? 0 : cage.gate(x + east, y + south);
                if (open > 0) {
                    addAround(Cells.at(x + east, y + south), share * open * scene.habit(GATE));
                    worths[Cells.at(x + east, y + south)] += (float) (share * open * scene.habit(GATE));
                }
            }
        }
        for (int south = -1; south <= 1; south += 2) {
            for (int east = -1; east <= 1; east += 2) {
                worths[Cells.at(x + east, y + south)] +=
                        (float) (share * scene.habit(CORNER) * cage.corner(x, y, east, south));
            }
        }
        return Cells.ahead(scene.ball, scene.seat, (int) Math.round(scene.habit(ESCORT_LEAD)));
    }

    /** When time is short for the carrier, one or two who can catch go deep. */
    private boolean isOutlet() {
        int turns = scene.turnsLeft(scene.seat);
        if (turns == 0
                || piece.player.ag() < 3
                || piece.toGoal() > piece.legs + turns * piece.player.ma() + 2
                || !Prospects.isLate(scene)
                || !piece.hasHands()) {
            return false;
        }
        int outlets = 0;
        for (Piece friend : scene.friends) {
            boolean deep = friend.standing && friend.player.ag() >= 3 && friend.toGoal() <= range(friend) + 1;
            outlets +=
                    deep && !friend.fresh && !friend.is(piece) && !friend.is(scene.carrier) && !scene.isMarked(friend)
                            ? 1
                            : 0;
        }
        return outlets < (turns == 1 ? OUTLETS + 1 : OUTLETS);
    }

    /** How near the end zone a receiver should be by now. */
    private int range(Piece receiver) {
        return receiver.player.ma() + 2 * (scene.turnsLeft(scene.seat) - 1);
    }

    /** In reach of the end zone, unmarked, and no further from the ball than need be. */
    private int getOpen() {
        int range = range(piece);
        for (int y = 1; y <= Square.WIDTH; y++) {
            for (int toGo = 0; toGo <= Math.min(range + 4, Square.LENGTH - 1); toGo++) {
                int cell = Cells.at(scene.seat == 0 ? Square.LENGTH - toGo : 1 + toGo, y);
                double share = (1 - 0.2 * Math.max(0, toGo - range)) / (1 + scene.zonesOn(cell));
                worths[cell] += (float) (share * scene.habit(OUTLET));
            }
        }
        return Cells.ahead(scene.ball, scene.seat, Math.max(2, Cells.toGoal(scene.ball, scene.seat) - range));
    }
}
