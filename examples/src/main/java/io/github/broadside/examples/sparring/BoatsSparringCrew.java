package io.github.broadside.examples.sparring;

import io.github.broadside.boats.Boats;
import io.github.broadside.boats.BoatsAction;
import io.github.broadside.boats.BoatsState;
import io.github.broadside.boats.BoatsState.BoatPiece;
import io.github.broadside.boats.BoatsState.FigurePiece;
import io.github.broadside.boats.BoatsState.Heap;
import io.github.broadside.boats.BoatsState.Status;
import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.seamanship.Course;
import io.github.broadside.boats.seamanship.End;
import io.github.broadside.boats.seamanship.Ship;
import io.github.broadside.boats.seamanship.Shore;
import io.github.broadside.boats.seamanship.Towing;
import io.github.broadside.core.Decision;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Length;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape.Hull;
import io.vavr.collection.Iterator;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The jobs that a sparring partner can give its boats, done as a player would do them on a first evening. */
final class BoatsSparringCrew {
    enum Job {
        /** Fetches from the nearest heap, and then tows. */
        HAUL,
        /** The same, from the rival's heap. */
        POACH,
        /** Takes the spare cannon too, and hunts the weakest boat. */
        SHOOT,
        /** Lies across the rival's bow. */
        BLOCK,
        /** Stays on deck. */
        STAY
    }

    private static final List<Integer> SWINGS = List.of(0, 10, -10, 20, -20, 30, -30);
    private static final List<Double> PULLS = List.of(6.75, 6.0, 5.25, 4.0, 3.0, 2.0, 1.0, 0.0);

    private final Decision<BoatsState, BoatsAction> decision;
    private final BoatsState race;
    private final int seat;
    private final BoatsState.ShipPiece ship;
    private final Hull rival;
    private final Seq<BoatPiece> boats;
    private final int shortfall;

    BoatsSparringCrew(Decision<BoatsState, BoatsAction> decision) {
        this.decision = decision;
        this.race = decision.view();
        this.seat = decision.seat();
        this.ship = race.ship(seat);
        this.rival = race.ship(1 - seat).ship().hull();
        this.boats = race.boats(seat).reject(piece -> piece.boat().isSunk());
        this.shortfall = race.loadsNeeded() - ship.hold().goods() - goodsIn(boats);
    }

    Seq<BoatPiece> boats() {
        return boats;
    }

    boolean isAhead() {
        return ship.hold().goods() > race.ship(1 - seat).hold().goods();
    }

    @Nullable
    BoatsAction orderFor(BoatPiece piece, int rank, Seq<Job> jobs) {
        if (piece.status() == Status.CAPSIZED) {
            return first(race.figures(seat).map(figure -> new BoatsAction.Right(figure.name(), piece.name())));
        }
        BoatsAction boarding = piece.status() == Status.STOWED
                        || piece.isTied()
                        || piece.boat().figures() >= piece.boat().oars()
                ? null
                : first(race.figures(seat).map(figure -> new BoatsAction.Board(piece.name(), List.of(figure.name()))));
        return boarding != null
                ? boarding
                : switch (jobs.get(rank)) {
                    case HAUL -> haul(piece, rank, jobs, ship.ship().hull().centre());
                    case POACH -> haul(piece, rank, jobs, rival.centre());
                    case SHOOT -> shoot(piece, rank == jobs.lastIndexOf(Job.SHOOT));
                    case BLOCK -> block(piece, jobs.take(rank).count(Job.BLOCK::equals));
                    case STAY -> null;
                };
    }

    private @Nullable BoatsAction haul(BoatPiece piece, int rank, Seq<Job> jobs, Point near) {
        var oars = new BoatsSparringOars(decision, piece);
        Heap heap = race.heaps()
                .filter(each -> each.cargo().goods() > 0)
                .minBy(each -> each.at().distanceTo(near))
                .getOrNull();
        boolean fetching = heap != null && shortfall > 0 && piece.boat().cargo().goods() == 0;
        Point landing = heap == null ? near : heap.at().plus(0, rank == 2 ? 0 : 2.2 - 4.4 * rank);
        if (piece.status() == Status.STOWED) {
            boolean handsToSpare = jobs.contains(Job.BLOCK) || (jobs.contains(Job.STAY) && !jobs.contains(Job.SHOOT));
            return oars.launch(landing, piece.boat().oars() + (handsToSpare ? 3 - rank : 0));
        }
        if (heap != null && fetching) {
            Function<Hull, Angle> lie = end -> rank == 0 && end.gapTo(heap.at()) < 3 ? Angle.EAST : end.heading();
            Hull hull = piece.place().get();
            boolean landed =
                    hull.gapTo(heap.at()) < 3.5 && race.land().exists(land -> Shore.isInWadingDistance(hull, land));
            if (piece.isTied()) {
                return new BoatsAction.CastOff(piece.name());
            }
            return landed ? load(piece, heap) : oars.row(landing, 0, lie);
        }
        Hull hull = piece.place().get();
        if (piece.isTied() && jobs.take(rank).count(job -> job == Job.HAUL || job == Job.POACH) >= Towing.BOATS) {
            return first(List.of(new BoatsAction.Disembark(piece.name(), piece.freeHands())));
        }
        if (piece.isTied()) {
            return piece.boat().figures() < Towing.ROWERS && ship.ship().way() != Ship.Way.ANCHORED
                    ? first(List.of(new BoatsAction.Embark(piece.name(), 1)))
                    : null;
        }
        if (piece.boat().figures() < piece.boat().oars()
                && piece.boat().roomForFigures() > 0
                && race.figures(seat).exists(figure -> figure.ma() == 0 && hull.gapTo(figure.at()) < 3)) {
            return null;
        }
        return comeAlongside(piece, oars);
    }

    /** Makes for the nearest free place beside the ship, and fixes lines from anywhere that it could pull. */
    private @Nullable BoatsAction comeAlongside(BoatPiece piece, BoatsSparringOars oars) {
        Hull home = ship.ship().hull();
        Point here = piece.place().get().centre();
        Seq<Hull> others = boats.remove(piece).flatMap(BoatPiece::place);
        Predicate<Point> serves = place -> {
            Hull pulling = piece.boat().hull(place, home.heading());
            return home.isWithin(Towing.LINE, pulling) && !others.append(home).exists(pulling::overlaps);
        };
        if (serves.test(here)) {
            return first(List.of(new BoatsAction.FixLines(piece.name(), Option.some(End.PROW))));
        }
        return List.of(home.stern(), home.bow())
                .flatMap(end ->
                        List.of(90, -90).map(side -> end.moved(home.heading().turned(side), 3)))
                .filter(serves)
                .minBy(here::distanceTo)
                .map(station -> oars.row(station, 0, end -> serves.test(end.centre()) ? home.heading() : end.heading()))
                .getOrNull();
    }

    /** Hands beyond the oars are left ashore, to make room. */
    private @Nullable BoatsAction load(BoatPiece piece, Heap heap) {
        int links = Shore.chainNeeded(piece.place().get(), heap.at());
        int left = Math.min(
                links, Math.max(0, piece.boat().figures() - piece.boat().oars()));
        int goods =
                Math.min(Math.min(shortfall, heap.cargo().goods()), piece.boat().roomForLoads() + 2 * left);
        BoatsAction chain = first(List.of(Boats.boat(piece.name()).chainAboard(heap.at(), Cargo.loads(goods))));
        if (chain != null || links > piece.freeHands()) {
            return chain;
        }
        return first(race.figures(seat)
                .filter(figure -> figure.at().distanceTo(heap.at()) < 2)
                .flatMap(figure ->
                        Angle.compass().map(way -> go(figure, heap.at().moved(way, 3)))));
    }

    private @Nullable BoatsAction shoot(BoatPiece piece, boolean takesTheSpareGun) {
        var oars = new BoatsSparringOars(decision, piece);
        int guns = piece.boat().cargo().lightCannon();
        if (piece.status() == Status.STOWED) {
            var arm = new BoatsAction.Load(piece.name(), Cargo.LIGHT_CANNON, 2, End.PROW);
            return or(
                    takesTheSpareGun ? first(List.of(arm)) : null,
                    oars.launch(rival.stern(), piece.boat().oars() + 2 * guns));
        }
        Point here = piece.place().get().centre();
        Option<BoatPiece> quarry = race.boats(1 - seat)
                .filter(other -> other.place().isDefined())
                .minBy(other ->
                        other.boat().strength() + other.place().get().centre().distanceTo(here) / 3);
        if (quarry.isEmpty()) {
            return null;
        }
        Point target = quarry.get().place().get().centre();
        BoatsAction shot =
                first(List.of(Boats.boat(piece.name()).fireAt(quarry.get().name())));
        return shot != null
                ? shot
                : oars.row(
                        target.towards(here, 8),
                        here.distanceTo(target) > 22 ? 0 : 2 * guns,
                        hull -> hull.centre().directionTo(target));
    }

    /** The first lies athwart her bow, and the next two on either side of it. */
    private @Nullable BoatsAction block(BoatPiece piece, int place) {
        var oars = new BoatsSparringOars(decision, piece);
        Angle abeam = rival.heading().turned(90);
        Point station = place == 0
                ? rival.bow().moved(rival.heading(), 1.3)
                : rival.bow().moved(rival.heading(), -2.5).moved(abeam, place == 1 ? 2.6 : -2.6);
        if (piece.status() == Status.STOWED) {
            return oars.launch(station, piece.boat().oars());
        }
        if (piece.isTied()) {
            return piece.boat().cargo().goods() > 0 ? null : new BoatsAction.CastOff(piece.name());
        }
        Hull hull = piece.place().get();
        return hull.centre().distanceTo(station) < 0.7 ? null : oars.row(station);
    }

    /** The ship makes for the line once the salvage is with her. Then idle hands unload, shoot, or swim for it. */
    BoatsAction orderForTheRest() {
        boolean salvaged = ship.hold().goods() + goodsIn(boats.filter(BoatPiece::isTied)) >= race.loadsNeeded();
        Iterator<BoatsAction> unloading = boats.iterator()
                .filter(piece -> piece.boat().cargo().goods() > 0
                        && (piece.isTied() || piece.place().exists(ship.ship()::isAlongside)))
                .flatMap(piece -> Iterator.rangeClosedBy(piece.boat().cargo().goods(), 1, -1)
                        .map(goods -> Boats.boat(piece.name()).unload(Cargo.loads(goods), goods)));
        Iterator<BoatsAction> shots = boats.iterator()
                .filter(piece -> piece.boat().cargo().lightCannon() > 0)
                .flatMap(piece -> race.boats(1 - seat)
                        .map(other -> Boats.boat(piece.name()).fireAt(other.name())));
        Iterator<BoatsAction> swimming =
                race.figures(seat).iterator().filter(FigurePiece::swimming).flatMap(this::swim);
        BoatsAction order = first(Iterator.concat(
                salvaged && ship.ship().hull().box().east() < race.line() ? homeward() : List.empty(),
                unloading,
                shots,
                swimming));
        return order != null ? order : Boats.endTurn();
    }

    private Iterable<BoatsAction> homeward() {
        Angle lying = ship.ship().hull().heading();
        List<Angle> headings = SWINGS.map(lying::turned).prepend(Angle.EAST).filter(way -> way.dx() > 0.6);
        Iterator<BoatsAction> moves = PULLS.iterator()
                .flatMap(inches -> headings.map(way -> ship.ship().hasSails()
                        ? new BoatsAction.Sail(
                                Course.START.port(lying.turnTo(way)).then(new Course.Run(inches)))
                        : Boats.tow(way, Length.inches(inches))));
        return Iterator.concat(List.of(new BoatsAction.WeighAnchor()), moves);
    }

    private Seq<BoatsAction> swim(FigurePiece figure) {
        Point refuge = boats.flatMap(BoatPiece::place)
                .append(ship.ship().hull())
                .minBy(hull -> hull.gapTo(figure.at()))
                .get()
                .nearestPointTo(figure.at());
        double stroke = Math.min(figure.ma(), figure.at().distanceTo(refuge) - Shore.BASE / 2);
        return List.of(
                new BoatsAction.Board(ship.name(), List.of(figure.name())),
                go(figure, figure.at().towards(refuge, stroke)));
    }

    private static BoatsAction go(FigurePiece figure, Point to) {
        return new BoatsAction.Go(figure.name(), List.of(to));
    }

    private static int goodsIn(Seq<BoatPiece> boats) {
        return boats.foldLeft(0, (sum, piece) -> sum + piece.boat().cargo().goods());
    }

    private @Nullable BoatsAction first(Iterable<? extends BoatsAction> orders) {
        return Iterator.<BoatsAction>ofAll(orders)
                .find(order -> decision.check(order).isEmpty())
                .getOrNull();
    }

    private static @Nullable BoatsAction or(@Nullable BoatsAction one, @Nullable BoatsAction other) {
        return one != null ? one : other;
    }
}
