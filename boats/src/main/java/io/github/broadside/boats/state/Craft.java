package io.github.broadside.boats.state;

import io.github.broadside.boats.BoatsState;
import io.github.broadside.boats.BoatsState.Status;
import io.github.broadside.boats.seamanship.Boat;
import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.seamanship.End;
import io.github.broadside.boats.seamanship.Lift;
import io.github.broadside.boats.seamanship.Towing;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape.Hull;
import io.vavr.collection.Array;
import io.vavr.control.Option;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A boat in the race: the {@link Boat} of the rules, where it lies, and what it has done this turn. */
public record Craft(
        Papers papers,
        Boat boat,
        Berth berth,
        Work work,
        Gun gun,
        @Nullable Array<Gun> moreGuns) implements BoatsState.BoatPiece {
    /** What never changes. The Captain commands any flotilla that his boat is in. */
    public record Papers(int id, String name, int seat, boolean captain) {}

    /** Where it is. A boat that is stowed or sunk has no hull on the table. */
    public record Berth(
            Status status,
            @Nullable Hull hull,
            Lines lines,
            @Nullable Tether tether) {}

    /** A line to another boat, by id. It holds only while that boat has one back. */
    public record Tether(int other, boolean tows) {}

    /** What it has done this turn, how many of its figures have used theirs, and any lift that is half done. */
    public record Work(Motion motion, int busy, Option<Sling> sling) {
        /** Nothing done. */
        public static final Work NONE = new Work(Motion.FREE, 0, Option.none());
    }

    /** A lift that is half done, and which way it is going. */
    public record Sling(Lift lift, boolean intoShip) {}

    /** Where a light cannon is stowed, and when it was fired. */
    public record Gun(End end, boolean firedThisTurn, boolean firedLastTurn) {
        Gun rested() {
            return new Gun(end, false, firedThisTurn);
        }
    }

    /** What has become of its one move. */
    public enum Motion {
        /** It can still move, and drifts if it does not. */
        FREE,
        /** It has moved. */
        MOVED,
        /** It has given its turn to being lowered, hoisted or righted, or a chain holds it. */
        HELD,
        /** Its crew is squabbling, so it will drift. */
        ADRIFT
    }

    /** Its lines to the ship. */
    public enum Lines {
        /** It has none. */
        NONE,
        /** They were fixed this turn. */
        NEW,
        /** They were fixed in an earlier turn, so it can tow. */
        READY
    }

    /** Its place in the index of names. */
    public int id() {
        return papers.id;
    }

    @Override
    public String name() {
        return papers.name;
    }

    @Override
    public int seat() {
        return papers.seat;
    }

    @Override
    public Status status() {
        return berth.status;
    }

    @Override
    public Option<Hull> place() {
        return Option.of(berth.hull);
    }

    /** Where a boat that {@link #isOnTable} lies. */
    public Hull hull() {
        return Objects.requireNonNull(berth.hull, "A boat that is stowed or sunk has no place");
    }

    /** The way that a boat on the table points. */
    public Angle heading() {
        return hull().heading();
    }

    /** The middle of a boat on the table. */
    public Point centre() {
        return hull().centre();
    }

    /** What it carries besides figures. */
    public Cargo cargo() {
        return boat.cargo();
    }

    /** Whether it is neither stowed nor sunk. */
    public boolean isOnTable() {
        return berth.hull != null;
    }

    /** Whether it is afloat or beached. */
    public boolean isUpright() {
        return berth.status == Status.AFLOAT || berth.status == Status.BEACHED;
    }

    /** Whether it is upright, and still has its move. */
    public boolean canMove() {
        return isUpright() && work.motion == Motion.FREE;
    }

    /** Whether it still has its move, a crew, and a hand free to row. */
    public boolean canRow() {
        return canMove() && freeHands() > 0 && boat.isCrewed();
    }

    /** Each light cannon in it, in the order of loading. */
    public Array<Gun> guns() {
        int cannon = cargo().lightCannon();
        Array<Gun> known = moreGuns == null ? Array.of(gun) : moreGuns.prepend(gun);
        return known.take(cannon).padTo(cannon, new Gun(gun.end, false, false));
    }

    private Craft with(Array<Gun> guns) {
        return new Craft(
                papers, boat, berth, work, guns.headOption().getOrElse(gun), guns.size() > 1 ? guns.tail() : null);
    }

    /** Whether it is sound and big enough to be one of the boats that tow. */
    public boolean couldTow() {
        return !boat.isSunk() && boat.capacity() >= Towing.ROWERS;
    }

    @Override
    public int freeHands() {
        return boat.figures() - work.busy;
    }

    @Override
    public boolean isTied() {
        return berth.lines != Lines.NONE;
    }

    /** At another place, with its lines as they are. */
    public Craft at(Hull hull, Status status) {
        return new Craft(papers, boat, new Berth(status, hull, berth.lines, berth.tether), work, gun, moreGuns);
    }

    /** Stowed, capsized or sunk, with nobody and nothing in it, and its turn over. */
    public Craft emptied(Status status, @Nullable Hull hull) {
        var held = new Work(Motion.HELD, 0, Option.none());
        return new Craft(papers, boat.emptied(), new Berth(status, hull, Lines.NONE, null), held, gun, moreGuns);
    }

    /** With its lines fixed or cast off. */
    public Craft with(Lines lines) {
        return new Craft(papers, boat, new Berth(berth.status, berth.hull, lines, berth.tether), work, gun, moreGuns);
    }

    /** With a line to another boat, or none. */
    public Craft tethered(@Nullable Tether tether) {
        return new Craft(papers, boat, new Berth(berth.status, berth.hull, berth.lines, tether), work, gun, moreGuns);
    }

    /** With its move used. A lift that is half done is given up unless the boat is held still. */
    public Craft with(Motion motion) {
        Option<Sling> sling = motion == Motion.HELD ? work.sling : Option.none();
        return new Craft(papers, boat, berth, new Work(motion, work.busy, sling), gun, moreGuns);
    }

    /** With a lift half done, or none. */
    public Craft slinging(Option<Sling> sling) {
        return new Craft(papers, boat, berth, new Work(work.motion, work.busy, sling), gun, moreGuns);
    }

    /** With some of its free hands set to work. */
    public Craft employing(int hands) {
        return new Craft(papers, boat, berth, new Work(work.motion, work.busy + hands, work.sling), gun, moreGuns);
    }

    /** With more in it, which is known to fit. */
    public Craft loaded(int figures, Cargo cargo) {
        return new Craft(papers, boat.load(figures, cargo).get(), berth, work, gun, moreGuns);
    }

    /** With more cargo, which is known to fit. Light cannon go at the given end. */
    public Craft loaded(Cargo cargo, End end) {
        return loaded(0, cargo).with(guns().appendAll(Array.fill(cargo.lightCannon(), new Gun(end, false, false))));
    }

    /** Without some free hands and cargo that are known to be in it. */
    public Craft unloaded(int figures, Cargo cargo) {
        return new Craft(papers, boat.unload(figures, cargo).get(), berth, work, gun, moreGuns);
    }

    /** After losing strength points. */
    public Craft damaged(int points) {
        return new Craft(papers, boat.damaged(points), berth, work, gun, moreGuns);
    }

    /** After one of its {@link #guns} is fired. */
    public Craft fired(int which) {
        return with(guns().update(which, each -> new Gun(each.end, true, each.firedLastTurn)));
    }

    /** Ready for its next turn. */
    public Craft rested() {
        Berth next = berth.lines == Lines.NEW ? new Berth(berth.status, berth.hull, Lines.READY, null) : berth;
        Work idle = work.sling.isEmpty() ? Work.NONE : new Work(Motion.FREE, 0, work.sling);
        return new Craft(papers, boat, next, idle, gun.rested(), moreGuns == null ? null : moreGuns.map(Gun::rested));
    }
}
