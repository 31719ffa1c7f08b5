package io.github.broadside.skirmish.setup;

import io.github.broadside.core.Faults;
import io.github.broadside.core.Game;
import io.github.broadside.core.NameIndex;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.skirmish.Drink;
import io.github.broadside.skirmish.Duty;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.SkirmishRefusal.BadSetup;
import io.github.broadside.skirmish.SkirmishRefusal.OffTable;
import io.github.broadside.skirmish.SkirmishRefusal.Overlap;
import io.github.broadside.skirmish.Standing;
import io.github.broadside.skirmish.Terrain;
import io.github.broadside.skirmish.state.Battery;
import io.github.broadside.skirmish.state.Chore;
import io.github.broadside.skirmish.state.Clock;
import io.github.broadside.skirmish.state.Footing;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Seat;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Array;
import io.vavr.collection.Vector;
import java.util.ArrayList;

/** Finds what is impossible about a position: here its figures and its table, and through the others its cards and its agenda. */
public record SkirmishInspection(SkirmishPosition state, Faults faults) {
    private static final int MOST_SEATS = 6;
    private static final int MOST_WORK = 11;

    public void inspect() {
        int seats = state.seats().size();
        faults.within(
                "The number of seats",
                seats,
                state.isHunt() ? state.rules().seats() : 2,
                state.isHunt() ? state.rules().seats() : MOST_SEATS);
        faults.addAll(NameIndex.check(state.sides()));
        faults.addAll(NameIndex.check(state.batteries().map(Battery::name)));
        faults.within(
                "The number of names",
                state.names().names().size(),
                state.pieces().size(),
                state.pieces().size());
        inspect(state.clock());
        state.pieces().all().forEachWithIndex(this::inspect);
        faults.addAll(misplaced(state));
        state.batteries().forEach(this::inspect);
        state.seats().forEachWithIndex(this::inspect);
        new AgendaInspection(this).inspect();
        if (state.isHunt()) {
            new HuntInspection(this, state, faults).inspect();
        }
        faults.require(
                state.result() != null || state.clockwiseFrom(0).size() > 1,
                "Fewer than two seats are in the game, but it is not over");
    }

    boolean isSeat(String what, int seat) {
        return faults.within(what, seat, 0, state.seats().size() - 1);
    }

    boolean isSeatOrNobody(String what, int seat) {
        return faults.within(what, seat, Game.NOBODY, state.seats().size() - 1);
    }

    boolean isFigure(String what, int id) {
        return faults.require(id >= 0 && id < state.pieces().size(), what + " is " + id + ", which is no figure's id");
    }

    void isPast(String what, int round) {
        faults.within(what, round, 0, Math.max(0, state.round()));
    }

    private void inspect(Clock clock) {
        faults.within(
                "The round",
                clock.round(),
                state.isHunt() ? 0 : 1,
                state.rules().roundCap());
        isSeat("The seat with the Black Spot", clock.blackSpot());
        isSeat("The seat that has the turn", clock.active());
        clock.attacked().forEach(id -> isFigure("A figure that has been attacked", id));
    }

    private void inspect(Piece piece, int id) {
        String name = piece.name();
        faults.within(name + "'s id", piece.id(), id, id);
        faults.require(state.names().idOf(name) == id, name + " is not number " + id + " in the list of names");
        boolean owned = piece.standing() == Standing.CREW || piece.isLeader();
        String standing = name + " is " + Kinds.of(piece.standing());
        if (isSeatOrNobody(name + "'s seat", piece.seat())) {
            faults.require(owned == piece.isRevealed(), standing + (owned ? ", but has no seat" : ", but has a seat"));
            faults.require(
                    !piece.isRevealed() || !piece.isAlive() || state.isPlaying(piece.seat()),
                    name + " belongs to a seat that is out");
        }
        isSeatOrNobody("The seat that moves " + name, piece.orders().mover());
        faults.require(
                piece.duty() != Duty.FOLLOWER || piece.orders().mover() != Game.NOBODY,
                name + " is a follower, but follows no seat");
        faults.require(
                piece.isCannibal() == (piece.duty() == Duty.CANNIBAL),
                standing + ", but his duty is " + Kinds.of(piece.duty()));
        faults.require(
                piece.isAlive() || piece.standing() != Standing.UNKNOWN,
                name + " is dead, but his card is not turned up");
        faults.require(!piece.loaded() || piece.pirate().gun().isDefined(), name + " is loaded, but has no gun");
        isPast("The round in which " + name + " last moved", piece.activity().rolledIn());
        isPast("The round in which " + name + " last acted", piece.activity().actedIn());
        faults.require(
                state.isHunt()
                        || (piece.place() == Place.ASHORE
                                && piece.duty() == Duty.NONE
                                && piece.drink() == Drink.SOBER
                                && (piece.standing() == Standing.CREW || piece.standing() == Standing.NON_ALIGNED)),
                name + " has a place, a duty, a drink or a standing that only a treasure hunt has");
    }

    /** Every living figure who is off his ground, or on another or on rock, and every cannon off the table. */
    static Vector<Refusal> misplaced(SkirmishPosition state) {
        var found = new ArrayList<Refusal>();
        Array<Piece> standing = state.pieces()
                .all()
                .filter(piece -> piece.isAlive()
                        && (piece.place() == Place.ASHORE || (state.isHunt() && piece.place() == Place.ABOARD)));
        standing.forEachWithIndex((piece, place) -> {
            String name = piece.name();
            if (!Footing.holds(state, piece.place(), piece.at())) {
                String ground = piece.place() == Place.ASHORE ? "on the island" : "on deck";
                found.add(
                        state.isHunt()
                                ? new BadSetup(name, "at " + piece.at() + " is not " + ground)
                                : new OffTable(name, piece.at()));
            }
            standing.drop(place + 1)
                    .find(other ->
                            other.place() == piece.place() && other.base().overlaps(piece.base()))
                    .forEach(other -> found.add(new Overlap(name, other.name())));
            if (state.terrain()
                    .exists(feature ->
                            feature.terrain() == Terrain.ROCK && feature.shape().overlaps(piece.base()))) {
                found.add(new Overlap(name, "rock"));
            }
        });
        state.batteries()
                .reject(cannon -> state.table().holds(cannon.at()))
                .forEach(cannon -> found.add(new OffTable(cannon.name(), cannon.at())));
        return Vector.ofAll(found);
    }

    private void inspect(Battery cannon) {
        faults.within("The work done on " + cannon.name(), cannon.work(), 0, MOST_WORK);
        isPast("The round in which " + cannon.name() + " was last used", cannon.usedIn());
    }

    private void inspect(Seat seat, int number) {
        boolean vacant = state.agenda().exists(Chore.Vacancy.class::isInstance) || state.result() != null;
        faults.require(
                seat.out() || vacant || !seat.faceDown().isEmpty() || state.any(piece -> piece.seat() == number),
                seat.name() + " has no pirate left, but is still in the game");
        faults.require(
                state.isHunt() || (seat.faceDown().isEmpty() && seat.hand().equals(Seat.Hand.EMPTY)),
                seat.name() + " has cards, which only a treasure hunt has");
    }
}
