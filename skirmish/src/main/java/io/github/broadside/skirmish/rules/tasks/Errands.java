package io.github.broadside.skirmish.rules.tasks;

import io.github.broadside.core.Refusal;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.skirmish.Duty;
import io.github.broadside.skirmish.Island;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.Site;
import io.github.broadside.skirmish.SkirmishAction.Attack;
import io.github.broadside.skirmish.SkirmishRefusal.DutyUndone;
import io.github.broadside.skirmish.rules.fighting.Melee;
import io.github.broadside.skirmish.rules.fighting.Quarrels;
import io.github.broadside.skirmish.state.Boating;
import io.github.broadside.skirmish.state.Clock;
import io.github.broadside.skirmish.state.Footing;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.github.broadside.skirmish.state.Trait;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** Where orders send a figure, and what a seat must do before its turn can go on. */
public final class Errands {
    private Errands() {}

    /** Where a bound figure must make for now, or null if he must stay. */
    public static @Nullable Point goal(SkirmishPosition state, Piece piece) {
        Duty duty = piece.duty();
        if (duty == Duty.ASSASSIN || duty == Duty.CANNIBAL) {
            return chase(state, piece);
        }
        boolean afloat = piece.place() == Place.IN_BOAT;
        if (afloat && state.hunt().boat().rowedIn() == state.round()) {
            return null;
        }
        if (duty == Duty.BOAT_GUARD) {
            return Boating.beside(state) == Place.ASHORE && boatGuardAtHand(state) == null
                    ? Boating.landing(state, Place.ASHORE)
                    : null;
        }
        if (duty == Duty.GROG) {
            return afloat ? state.hunt().island().ship().centre() : null;
        }
        Site site = Tasks.destination(state, duty);
        if (site == null || piece.place() == Place.ABOARD || Tasks.isAt(state, piece, site)) {
            return null;
        }
        return afloat ? Boating.berthOff(state, site) : wayTo(state, piece, site);
    }

    /** One of the boat's guard who stands by it. */
    public static @Nullable Piece boatGuardAtHand(SkirmishPosition state) {
        Point landing = Boating.landing(state, Place.ASHORE);
        return state.first(
                Trait.of(Duty.BOAT_GUARD), piece -> piece.at().distanceTo(landing) <= Tasks.REACH + Piece.BASE);
    }

    /** Whether a figure's march could bring him to a fight, the chest or the map. */
    public static boolean mayMeetTrouble(SkirmishPosition state, Piece piece) {
        return state.chest().isDefined()
                || !state.piece(state.hunt().map().bearer()).isAlive()
                || state.any(other -> Quarrels.mayAttack(state, piece, other));
    }

    /** The point that a figure makes for to reach a site: its middle, or the nearest part of the long Beach. */
    public static Point wayTo(SkirmishPosition state, Piece piece, Site site) {
        Shape ground = state.hunt().island().site(site);
        return site == Site.BEACH
                ? Footing.nearest(state, Place.ASHORE, ground.nearestPointTo(piece.at()))
                : ground.centre();
    }

    /** The name of what a bound figure makes for. */
    public static Option<String> destination(SkirmishPosition state, Piece piece) {
        return Option.of(Sides.quarry(state, piece))
                .map(Piece::name)
                .orElse(() -> Option.of(Tasks.destination(state, piece.duty())).map(Site::title));
    }

    private static @Nullable Point chase(SkirmishPosition state, Piece piece) {
        Piece quarry = Sides.quarry(state, piece);
        if (quarry == null || Melee.reaches(state, piece, quarry)) {
            return null;
        }
        if (rows(state, piece)) {
            Island island = state.hunt().island();
            Point across = quarry.place() == Place.ABOARD ? island.ship().centre() : island.mooring();
            return state.hunt().boat().rowedIn() == state.round() ? null : across;
        }
        Point toward = mustCross(state, piece) ? state.hunt().boat().at() : quarry.at();
        return Footing.nearest(state, Boating.groundOf(state, piece), toward);
    }

    /** Whether a figure is the assassin, and has the water between him and the Captain. */
    public static boolean mustCross(SkirmishPosition state, Piece piece) {
        Piece captain = piece.duty() == Duty.ASSASSIN ? state.captainPiece() : null;
        return captain != null && captain.place() != piece.place() && captain.place() != Boating.groundOf(state, piece);
    }

    /** Whether a figure in the boat moves by rowing it. */
    public static boolean rows(SkirmishPosition state, Piece piece) {
        return piece.place() == Place.IN_BOAT
                && (piece.duty() == Duty.ASSASSIN ? mustCross(state, piece) : piece.isBound());
    }

    /** The first figure that a seat must still move this turn. */
    public static @Nullable Piece mustMove(SkirmishPosition state, int seat) {
        if (!state.isHunt() || state.clock().phase() != Clock.Phase.MOVE) {
            return null;
        }
        return state.first(
                Trait.BOUND.and(Trait.FIT),
                piece -> piece.isSober()
                        && !state.hasRolled(piece)
                        && Sides.moverOf(state, piece) == seat
                        && goal(state, piece) != null);
    }

    /** The first attack that a seat must still make this turn. */
    public static @Nullable Attack mustAttack(SkirmishPosition state, int seat) {
        if (!state.isHunt() || state.clock().phase() == Clock.Phase.TASKS) {
            return null;
        }
        Piece hunter =
                state.first(Trait.HUNTER, piece -> Sides.moverOf(state, piece) == seat && canStrike(state, piece));
        Piece quarry = hunter == null ? null : Sides.quarry(state, hunter);
        if (hunter == null || quarry == null) {
            return null;
        }
        Vector<Piece> pack = Melee.gangOn(state, seat, quarry).filter(piece -> piece.duty() == hunter.duty());
        return new Attack(
                quarry.name(),
                pack.remove(hunter)
                        .prepend(hunter)
                        .take(Melee.roomRound(state.clock().attacked(), quarry))
                        .map(Piece::name));
    }

    private static boolean canStrike(SkirmishPosition state, Piece piece) {
        Piece quarry = Sides.quarry(state, piece);
        return quarry != null && piece.isFit() && state.mayStrike(piece) && Melee.isOpenTo(state, piece, quarry);
    }

    /** The duty that keeps a seat from going on to a phase, if there is one. */
    public static @Nullable Refusal undoneBefore(SkirmishPosition state, int seat, Clock.Phase phase) {
        Piece mover = phase == Clock.Phase.MOVE ? null : mustMove(state, seat);
        if (mover != null) {
            return new DutyUndone(mover.name(), mover.duty(), "move");
        }
        Attack owed = phase == Clock.Phase.TASKS ? mustAttack(state, seat) : null;
        if (owed == null) {
            return null;
        }
        Piece hunter = state.named(owed.attackers().head());
        return new DutyUndone(hunter.name(), hunter.duty(), "attack");
    }
}
