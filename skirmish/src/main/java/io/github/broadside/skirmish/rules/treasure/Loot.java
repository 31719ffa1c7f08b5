package io.github.broadside.skirmish.rules.treasure;

import io.github.broadside.core.Refusal;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.skirmish.Drink;
import io.github.broadside.skirmish.HuntEvent.ChestMoved;
import io.github.broadside.skirmish.HuntEvent.Fate;
import io.github.broadside.skirmish.HuntEvent.Secret;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.Site;
import io.github.broadside.skirmish.SkirmishAction.TakeChest;
import io.github.broadside.skirmish.SkirmishAction.TakeMap;
import io.github.broadside.skirmish.SkirmishRefusal.Hindrance;
import io.github.broadside.skirmish.rules.fighting.Melee;
import io.github.broadside.skirmish.rules.loyalty.Blanks;
import io.github.broadside.skirmish.rules.play.Checks;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.state.Hunt;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** Picking up the chest and the map. Each lies within a base's width of ground. */
public final class Loot {
    private Loot() {}

    private static boolean touches(Piece piece, Point at, Place place) {
        return piece.place() == place
                && (place == Place.IN_BOAT || Tolerance.atMost(piece.at().distanceTo(at), Piece.BASE));
    }

    public static @Nullable Refusal check(SkirmishPosition state, int seat, TakeChest take) {
        Checks.Further lifting = piece -> checkLifting(state, seat, piece);
        return isHeavyHandOver(state)
                ? Checks.ready(state, seat, take.figure(), lifting)
                : Checks.atCommand(state, seat, take.figure(), lifting);
    }

    private static @Nullable Refusal checkLifting(SkirmishPosition state, int seat, Piece piece) {
        if (!canLayHandsOnChest(state, seat, piece)) {
            return Checks.hinder(piece, Hindrance.NO_CHEST);
        }
        if (piece.isCannibal() || piece.spooked()) {
            return Checks.hinder(piece, piece.spooked() ? Hindrance.SPOOKED : Hindrance.UNDER_ORDERS);
        }
        boolean threatened = state.any(
                other -> other.isFit() && Sides.areEnemies(state, piece, other) && Melee.reaches(state, other, piece));
        return threatened ? Checks.hinder(piece, Hindrance.ENGAGED) : null;
    }

    /** It can be taken from the ground, from a figure that the seat moves, or from one who is dead drunk. */
    private static boolean canLayHandsOnChest(SkirmishPosition state, int seat, Piece piece) {
        Hunt.Chest chest = state.hunt().chest();
        Piece carrier = state.carrierPiece();
        if (carrier == null) {
            return chest != null && touches(piece, chest.at(), chest.place());
        }
        boolean yields = Sides.moverOf(state, carrier) == seat || carrier.drink() == Drink.FALLEN;
        return carrier.id() != piece.id() && yields && touches(piece, carrier.at(), carrier.place());
    }

    private static boolean isHeavyHandOver(SkirmishPosition state) {
        return state.carrier().exists(carrier -> carrier.drink() != Drink.FALLEN && state.isBurdened((Piece) carrier));
    }

    /** Lifting it is free. Taking a heavy one over from a friend ends the taker's round. */
    public static void takeChest(Play play, Piece piece) {
        if (isHeavyHandOver(play.state())) {
            play.put(piece.spent(play.state().round()));
        }
        play.set(play.hunt().with(new Hunt.Chest(piece.id(), piece.at(), piece.place())));
        play.tell(new ChestMoved(Fate.TAKEN, piece.name(), piece.at()));
    }

    /** The body that has the map, while the map is still of use. */
    public static @Nullable Piece mapLiesOn(SkirmishPosition state) {
        Piece bearer = state.piece(state.hunt().map().bearer());
        return bearer.isAlive() || state.hunt().chest() != null ? null : bearer;
    }

    public static @Nullable Refusal check(SkirmishPosition state, int seat, TakeMap take) {
        return Checks.atCommand(state, seat, take.figure(), piece -> {
            Piece body = mapLiesOn(state);
            if (body == null || !touches(piece, body.at(), body.place())) {
                return Checks.hinder(piece, Hindrance.NO_MAP);
            }
            return piece.isCannibal() ? Checks.hinder(piece, Hindrance.UNDER_ORDERS) : null;
        });
    }

    public static void takeMap(Play play, int seat, Piece piece) {
        Site site = Blanks.map(play);
        play.set(play.hunt().with(new Hunt.TreasureMap(site, play.hunt().map().seenBy(), piece.id()).alsoSeenBy(seat)));
        play.tell(new Secret(seat, piece.name(), "takes the map from the body", Option.some(site.title())));
    }
}
