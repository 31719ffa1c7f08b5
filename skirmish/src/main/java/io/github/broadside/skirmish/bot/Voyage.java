package io.github.broadside.skirmish.bot;

import io.github.broadside.core.table.Point;
import io.github.broadside.skirmish.Island;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.Row;
import io.github.broadside.skirmish.state.Boating;
import io.github.broadside.skirmish.state.Footing;
import io.github.broadside.skirmish.state.Groups;
import io.github.broadside.skirmish.state.Hunt;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.github.broadside.skirmish.state.Trait;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The boat: who keeps it, who gets in and out, and where it is rowed. */
final class Voyage {
    /** With fewer hands than this ashore, the Captain cannot leave the digging to them. */
    private static final int FEWEST_ASHORE = 3;

    /** A stranger is taken into the boat only if he is less likely than this to be a rival's. */
    private static final double TRUSTED = 0.2;

    private final Situation situation;
    private final SkirmishPosition view;
    private final List<Piece> passengers;

    /** The ground that the boat lies beside, if any. */
    final @Nullable Place beside;

    /** Where figures get into it from the island, or would if it were at its mooring. */
    final Point landing;

    /** Whether the chest has left the island. */
    final boolean isChestAtSea;

    Voyage(Situation situation) {
        this.situation = situation;
        this.view = situation.view;
        this.passengers = situation.all(Trait.of(Place.IN_BOAT), any -> true);
        this.beside = Boating.beside(view);
        Hunt hunt = view.hunt();
        this.landing = Footing.nearest(
                view,
                Place.ASHORE,
                beside == Place.ASHORE ? hunt.boat().at() : hunt.island().mooring());
        Piece carrier = view.carrierPiece();
        Hunt.Chest chest = hunt.chest();
        this.isChestAtSea = chest != null && (carrier == null ? chest.place() : carrier.place()) != Place.ASHORE;
    }

    /** How far a figure has to walk to the boat. */
    double toGo(Piece piece) {
        return piece.place() == Place.ASHORE ? piece.at().distanceTo(landing) : 0;
    }

    /** The boat can be fought from the ground that it lies beside, and those in it can step out there. */
    boolean canWalkUpTo(Piece piece, Piece target) {
        if (piece.place() == Place.IN_BOAT) {
            return target.place() == beside;
        }
        return piece.place() == (target.place() == Place.IN_BOAT ? beside : target.place());
    }

    /** Whether the boat lies at a figure's ground, with room for him and no enemy in it. */
    boolean isOpenTo(Piece piece) {
        return beside == piece.place()
                && piece.isAtLiberty()
                && passengers.stream().noneMatch(other -> other.isFit() && Sides.areEnemies(view, piece, other))
                && Boating.hasRoomFor(view, Vector.of(piece));
    }

    /** Whether a figure ashore should get in and keep the boat: the Captain for his safety, and a mutineer to deny it. */
    boolean callsToKeep(Piece piece) {
        if (!isWorthKeeping() || piece.seat() != situation.seat || piece.place() != Place.ASHORE) {
            return false;
        }
        boolean calls = situation.commands()
                ? piece.isLeader() && toGo(piece) < situation.habit(SkirmishHabit.SHELTER) && hasHandsAshore()
                : passengers.isEmpty() && toGo(piece) < situation.habit(SkirmishHabit.BOAT_SNATCH);
        return calls && isOpenTo(piece);
    }

    /** Whether one who is in the boat should stay there, though the chest is ashore. */
    boolean keeps(Piece piece) {
        if (!isWorthKeeping() || piece.seat() != situation.seat) {
            return false;
        }
        return situation.commands()
                ? piece.isLeader() && situation.habit(SkirmishHabit.SHELTER) > 0 && hasHandsAshore()
                : passengers.get(0).id() == piece.id() && situation.habit(SkirmishHabit.BOAT_SNATCH) > 0;
    }

    private boolean isWorthKeeping() {
        return !isChestAtSea && (!situation.isImpatient() || Sides.claimant(view) == situation.seat);
    }

    private boolean hasHandsAshore() {
        int ashore = 0;
        for (Piece hand : situation.hands()) {
            ashore += hand.place() == Place.ASHORE && hand.isAtLiberty() && !hand.isLeader() ? 1 : 0;
        }
        return ashore >= FEWEST_ASHORE || Sides.claimant(view) == situation.seat;
    }

    /** Whether a figure goes with the chest: the seat's own men do, and trusted strangers while there are oars to spare. */
    boolean isWelcome(Piece piece) {
        return situation.owns(piece)
                || !Boating.laden(view).isCrewed()
                || (passengers.size() < view.rules().boat().oars()
                        && situation.suspicions().isRivals(piece, situation.seat) < TRUSTED);
    }

    /** The order to row, if the boat is not where the seat wants it. */
    Option<SkirmishAction> rowing() {
        if (passengers.isEmpty()) {
            return Option.none();
        }
        Island island = view.hunt().island();
        if (isChestAtSea) {
            return Option.when(
                    beside != Place.ABOARD && !waitsForSomeone(),
                    new Row(island.ship().centre()));
        }
        Piece carrier = view.carrierPiece();
        boolean fetches = carrier != null
                && Sides.claimant(view) == situation.seat
                && toGo(carrier) < Math.max(Groups.LINK * 3, situation.habit(SkirmishHabit.FETCH));
        if (fetches || passengers.stream().noneMatch(this::keeps)) {
            return Option.when(beside != Place.ASHORE, new Row(island.mooring()));
        }
        double offing = situation.habit(SkirmishHabit.OFFING);
        Point station = island.mooring().towards(landing, -offing).rounded();
        return Option.when(offing > 0 && view.hunt().boat().at().distanceTo(station) > 1, new Row(station));
    }

    private boolean waitsForSomeone() {
        return beside == Place.ASHORE
                && !situation.isImpatient()
                && situation.hands().stream()
                        .anyMatch(hand -> hand.place() == Place.ASHORE
                                && situation.owns(hand)
                                && hand.isSober()
                                && !hand.isWounded()
                                && toGo(hand) < situation.habit(SkirmishHabit.WAITING)
                                && isOpenTo(hand));
    }
}
