package io.github.broadside.skirmish.bot;

import io.github.broadside.core.table.Point;
import io.github.broadside.skirmish.Drink;
import io.github.broadside.skirmish.Duty;
import io.github.broadside.skirmish.Figure;
import io.github.broadside.skirmish.Island;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.Site;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.Approach;
import io.github.broadside.skirmish.SkirmishAction.Board;
import io.github.broadside.skirmish.SkirmishAction.Go;
import io.github.broadside.skirmish.SkirmishAction.Row;
import io.github.broadside.skirmish.SkirmishAction.Visit;
import io.github.broadside.skirmish.combat.ToHit;
import io.github.broadside.skirmish.forms.Course;
import io.github.broadside.skirmish.rules.fighting.Melee;
import io.github.broadside.skirmish.rules.fighting.Quarrels;
import io.github.broadside.skirmish.rules.treasure.Loot;
import io.github.broadside.skirmish.rules.treasure.Spadework;
import io.github.broadside.skirmish.rules.treasure.Victory;
import io.github.broadside.skirmish.state.Boating;
import io.github.broadside.skirmish.state.Footing;
import io.github.broadside.skirmish.state.Groups;
import io.github.broadside.skirmish.state.Hunt;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** Where the heuristic wants a figure to go: after the map, the diggers, the chest, the boat or the enemy. */
record Goals(SkirmishPosition view, int seat) {
    /** An enemy this near is dealt with before the treasure. */
    private static final double THREAT = 5;

    /** After this round nobody waits for better odds. */
    static final int PATIENCE = 18;

    private static final int FEW = 3;

    /** After this round of a brawl, any fight is better than none. */
    static final int LONG_BRAWL = 30;

    /** A mutineer follows the Captain at this distance until the chest is up. */
    private static final double SHADOW = 7;

    /** Hands further than this from the business are left where they are. */
    private static final double CALL = 14;

    /** The answer to give once the figure has rolled; none if he should stay. */
    Option<SkirmishAction> of(Piece piece) {
        if (!view.isHunt()) {
            return brawl(piece);
        }
        if (view.carriesChest(piece) && piece.place() != Place.ABOARD) {
            return travel(piece, Place.ABOARD, view.hunt().island().ship().centre());
        }
        Piece threat = view.nearest(piece.at(), other -> other.place() == piece.place() && isFoe(piece, other));

        if (threat != null && (piece.place() == Place.ABOARD || piece.isWithin(THREAT, threat))) {
            return closeWith(piece, threat);
        }
        if (piece.isLeader() && piece.spooked()) {
            return closeWith(piece, view.nearest(piece.at(), other -> other.spooked() && other.id() != piece.id()));
        }
        if (piece.spooked() || piece.duty() == Duty.SHIP_GUARD) {
            return Option.none();
        }
        Hunt.Chest chest = view.hunt().chest();
        if (chest == null) {
            return search(piece);
        }
        Piece carrier = view.carrierPiece();
        if (carrier == null) {
            boolean worthARun = piece.at().distanceTo(chest.at()) <= THREAT || !isOutnumbered();
            return worthARun ? travel(piece, chest.place(), chest.at()) : Option.none();
        }
        if (Sides.claimant(view) != seat && isOutnumbered()) {
            return shadow(piece, carrier);
        }
        if (Sides.claimant(view) != seat) {
            return piece.place() == carrier.place()
                    ? closeWith(piece, carrier)
                    : travel(piece, carrier.place(), carrier.at());
        }
        boolean atHisSide = piece.place() == carrier.place() && piece.isWithin(Groups.LINK, carrier);
        boolean escorts = piece.place() != Place.ABOARD
                && !atHisSide
                && (piece.isRevealed() ? piece.isWithin(2 * CALL, carrier) : piece.isWithin(THREAT, carrier));

        return escorts
                ? travel(piece, carrier.place() == Place.ASHORE ? Place.ASHORE : Place.ABOARD, carrier.at())
                : Option.none();
    }

    /** Whether a figure is worth fighting now: he hunts us, he is at the chest, or he keeps us from the ship. */
    boolean isFoe(Piece piece, Piece other) {
        if (!view.isHunt()) {
            return other.seat() != seat;
        }
        if (view.belongsTo(other, seat) && other.duty() != Duty.ASSASSIN) {
            return false;
        }
        return isTrouble(piece, other) && Quarrels.mayAttack(view, piece, other);
    }

    boolean isRival(Piece other) {
        return other.isRevealed() && other.seat() != seat;
    }

    private boolean isTrouble(Piece piece, Piece other) {
        if (Sides.of(other) == Sides.COMPANY && other.place() != Place.ABOARD && !view.carriesChest(other)) {
            return false;
        }
        if (Sides.of(other) < Sides.COMPANY) {
            return piece.isWithin(CALL, other);
        }
        if (piece.isBound()) {
            return false;
        }
        if (Sides.guardsAgainst(view, piece, other)) {
            return true;
        }
        if (view.carriesChest(other) && Sides.claimant(view) != seat) {
            return other.place() == Place.ABOARD || !isOutnumbered();
        }
        if (Sides.claimant(view) == seat && Victory.opposes(view, other, seat)) {
            return true;
        }
        boolean stranded = view.round() > 2 * PATIENCE && piece.place() == Place.ABOARD;
        boolean atTheChest = view.chest()
                .exists(at -> at.distanceTo(other.at()) <= (view.carrier().isEmpty() ? THREAT : 2));
        return Sides.areEnemies(view, piece, other)
                && (stranded || (atTheChest && (Sides.claimant(view) == seat || !isOutnumbered())));
    }

    /** A rush at the chest is hopeless while more of the other seats' men stand round it than this seat can bring. */
    private boolean isOutnumbered() {
        if (view.round() > (isNearlyOut() ? 2 * PATIENCE : PATIENCE)) {
            return false;
        }
        Point chest = view.chest().get();
        Vector<Piece> free = view.living(piece -> piece.isFit() && piece.duty().isFree());
        int own = free.count(
                piece -> Sides.moverOf(view, piece) == seat && piece.at().distanceTo(chest) <= SHADOW + CALL);
        return free.count(piece ->
                        Sides.moverOf(view, piece) != seat && piece.at().distanceTo(chest) <= THREAT)
                > (isNearlyOut() ? 0 : Math.max(0, own - 1));
    }

    /** Whether one bad fight would put the seat out of the game. */
    private boolean isNearlyOut() {
        return view.piratesOf(seat).size() <= FEW;
    }

    private Option<SkirmishAction> shadow(Piece piece, Piece quarry) {
        boolean stays = quarry.place() != Place.ASHORE || piece.isWithin(SHADOW + THREAT, quarry);
        return stays ? Option.none() : travel(piece, Place.ASHORE, quarry.at().towards(piece.at(), SHADOW));
    }

    /** In an open fight, a figure makes for the distance from the nearest enemy at which his arms are at their best. */
    private Option<SkirmishAction> brawl(Piece piece) {
        Piece enemy = view.nearest(piece.at(), other -> other.seat() != seat);
        if (enemy == null || view.round() > LONG_BRAWL) {
            return closeWith(piece, enemy);
        }
        double gap = view.rules().reach(piece.pirate());
        if (piece.loaded()) {
            gap = view.rules().toHit() == ToHit.AS_WRITTEN ? view.rules().range(piece.pirate()) : 1;
        } else if (Melee.reaches(view, piece, enemy)) {
            return Option.none();
        }
        return Option.some(new Go(
                Footing.nearest(view, Place.ASHORE, enemy.at().towards(piece.at(), Piece.BASE + gap))));
    }

    private Option<SkirmishAction> closeWith(Piece piece, @Nullable Piece target) {
        return target == null
                        || piece.place() == Place.IN_BOAT
                        || (Melee.reaches(view, piece, target) && target.drink() != Drink.FALLEN)
                ? Option.none()
                : Option.some(new Approach(target.name()));
    }

    private Option<SkirmishAction> search(Piece piece) {
        Piece captain = view.captainPiece();
        if (piece.place() == Place.ABOARD
                || (!piece.isRevealed()
                        && piece.duty() == Duty.NONE
                        && view.any(other -> other.seat() == seat
                                && other.place() == Place.ASHORE
                                && other.duty().isFree()))) {
            return Option.none();
        }

        Piece body = Loot.mapLiesOn(view);
        if (view.map().isEmpty()
                && body != null
                && body.place() == Place.ASHORE
                && piece.at().distanceTo(body.at()) < CALL) {
            return travel(piece, Place.ASHORE, body.at());
        }
        if (view.map().isEmpty()
                && captain != null
                && captain.seat() != seat
                && captain.place() == Place.ASHORE
                && view.hunt().map().seenBy().contains(captain.seat())) {
            return shadow(piece, captain);
        }
        Island island = view.hunt().island();
        Site site = view.map()
                .getOrElse(() -> view.hunt()
                        .digging()
                        .possible()
                        .minBy(each -> island.site(each).gapTo(piece.at()))
                        .get());
        Piece digger = Spadework.diggerAt(view, seat, site);
        boolean there = digger != null && piece.place() == Place.ASHORE && piece.isWithin(THREAT, digger);
        return there ? Option.none() : Option.some(new Visit(site));
    }

    /** The next stage of a journey, by way of the boat if need be. */
    private Option<SkirmishAction> travel(Piece piece, Place place, Point at) {
        Place beside = Boating.beside(view);
        if (piece.place() == Place.IN_BOAT) {
            return Option.when(beside == place, () -> new Go(Footing.nearest(view, place, at)));
        }
        if (piece.place() == place) {
            return Option.when(piece.at().distanceTo(at) > Piece.BASE, () -> new Go(Footing.nearest(view, place, at)));
        }
        if (beside == piece.place()) {
            return Option.when(view.carriesChest(piece) || Boating.hasRoomFor(view, Vector.of(piece)), new Board());
        }
        Point landing =
                Footing.nearest(view, piece.place(), view.hunt().island().mooring());
        return Option.when(piece.place() == Place.ASHORE && piece.at().distanceTo(landing) > THREAT, new Go(landing));
    }

    /** Where the boat should go: to the ship once the chest has left the island, else to the Beach. */
    Option<SkirmishAction> rowing() {
        Hunt.Chest chest = view.hunt().chest();
        Place place = view.carrier().map(Figure::place).getOrElse(chest == null ? Place.ASHORE : chest.place());
        Place wanted = place == Place.ASHORE ? Place.ASHORE : Place.ABOARD;
        return Option.when(
                Boating.beside(view) != wanted,
                () -> new Row((wanted == Place.ABOARD ? Course.SHIP : Course.BEACH).goal(view)));
    }
}
