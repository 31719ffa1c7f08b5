package io.github.broadside.musket.setup;

import io.github.broadside.core.Game;
import io.github.broadside.core.NameIndex;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Refusals;
import io.github.broadside.core.table.Point;
import io.github.broadside.musket.Figure;
import io.github.broadside.musket.Force.Recruit;
import io.github.broadside.musket.MusketRefusal;
import io.github.broadside.musket.MusketRules;
import io.github.broadside.musket.MusketState;
import io.github.broadside.musket.Troop;
import io.github.broadside.musket.state.Ground;
import io.github.broadside.musket.state.MusketPosition;
import io.github.broadside.musket.state.Ranks;
import io.github.broadside.musket.state.Soldier;
import io.github.broadside.musket.state.Turn;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;

/** Puts two sides on the table, and refuses a set-up that breaks the rules. */
public final class Deployment {
    public record Side(String name, Vector<Recruit> recruits) {
        public Side resized(int figures) {
            Troop troop = recruits.lastOption().map(Recruit::troop).getOrElse(Troop.FOOT);
            return new Side(
                    name, recruits.appendAll(Recruit.unnamed(troop, figures)).take(figures));
        }
    }

    private static final int FEWEST = 12;
    private static final int MOST = 20;

    private final MusketRules rules;
    private final Ground ground;

    public Deployment(MusketRules rules, Ground ground) {
        this.rules = rules;
        this.ground = ground;
    }

    public Either<Refusal, MusketState> layOut(Vector<Side> sides, Option<Integer> firstTurn) {
        Option<Refusal> refusal = checkForces(sides, firstTurn);
        if (refusal.isDefined()) {
            return Either.left(refusal.get());
        }
        var rollCall = new RollCall(sides.flatMap(Side::recruits).flatMap(Recruit::name));
        Vector<Point> taken = sides.flatMap(Side::recruits).flatMap(Recruit::at);
        Vector<Soldier> soldiers = Vector.empty();
        for (int seat = 0; seat < 2; seat++) {
            Side side = sides.get(seat);
            int unplaced = side.recruits.count(recruit -> recruit.at().isEmpty());
            Vector<Point> line = new BattleLine(ground, rules.deploymentDepth(), seat).places(unplaced, taken);
            if (line.size() < unplaced) {
                return Either.left(new MusketRefusal.NoRoomToDeploy(side.name, unplaced, line.size()));
            }
            soldiers = soldiers.appendAll(enlist(side, seat, line, rollCall));
        }
        Turn turn = Turn.beforeTheGame(firstTurn.getOrElse(Game.NOBODY));
        return Ranks.of(soldiers)
                .flatMap(ranks -> Refusals.allOf(MusketInspection.misplaced(ranks, ground))
                        .map(Either::<Refusal, MusketState>left)
                        .getOrElse(() -> Either.right(
                                new MusketPosition(rules, ground, sides.map(Side::name), ranks, turn, Option.none()))));
    }

    private Option<Refusal> checkForces(Vector<Side> sides, Option<Integer> firstTurn) {
        if (sides.size() != 2) {
            return Option.some(new MusketRefusal.WrongSideCount(sides.size()));
        }
        if (firstTurn.exists(seat -> seat != 0 && seat != 1)) {
            return Option.some(new Refusals.NotPlaying(firstTurn.get()));
        }
        return NameIndex.checkCount(sides.flatMap(Side::recruits).size()
                        + (long) ground.terrain().size())
                .orElse(() -> NameIndex.check(sides.map(Side::name)))
                .orElse(() -> sides.flatMap(this::checkSize).headOption());
    }

    private Option<Refusal> checkSize(Side side) {
        boolean any = rules.forceSize() == MusketRules.ForceSize.ANY;
        int fewest = any ? 1 : FEWEST;
        int most = any ? NameIndex.MAX_PIECES : MOST;
        boolean alive = side.recruits.exists(recruit -> !recruit.status().contains(Figure.Status.DEAD));
        int figures = alive ? side.recruits.size() : 0;
        return Option.when(
                figures < fewest || figures > most, new MusketRefusal.WrongForceSize(side.name, figures, fewest, most));
    }

    private static Vector<Soldier> enlist(Side side, int seat, Vector<Point> line, RollCall rollCall) {
        var places = line.iterator();
        return side.recruits.map(recruit -> new Soldier(
                recruit.name().getOrElse(() -> rollCall.next(seat)),
                seat,
                recruit.troop(),
                recruit.at().getOrElse(places::next),
                !recruit.status().contains(Figure.Status.UNLOADED),
                recruit.status().contains(Figure.Status.DOWN),
                recruit.status().contains(Figure.Status.DEAD)));
    }
}
