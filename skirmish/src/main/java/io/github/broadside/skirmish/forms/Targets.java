package io.github.broadside.skirmish.forms;

import io.github.broadside.skirmish.Duty;
import io.github.broadside.skirmish.rules.fighting.Quarrels;
import io.github.broadside.skirmish.state.Muster;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.github.broadside.skirmish.state.Trait;
import io.vavr.collection.Array;
import java.util.function.Predicate;

/** Picks the targets that a turn's menu offers. */
final class Targets {
    private Targets() {}

    /** The nearest worthwhile targets in range that pass a test, up to so many, the nearest first. Ties go by id. */
    static Array<Piece> nearest(SkirmishPosition state, Piece piece, double range, int most, Predicate<Piece> test) {
        Trait strangers = strangersTo(piece);
        Muster muster = state.pieces();
        Piece[] nearest = new Piece[most];
        int found = 0;
        for (int id = muster.first(strangers); id != Muster.END; id = muster.next(strangers, id)) {
            Piece other = muster.get(id);
            if (!piece.isWithin(range, other) || !isWorthAttacking(state, piece, other)) {
                continue;
            }
            int place = found;
            while (place > 0 && piece.gapTo(other) < piece.gapTo(nearest[place - 1])) {
                place--;
            }
            if (place < most && test.test(other)) {
                System.arraycopy(nearest, place, nearest, place + 1, most - 1 - place);
                nearest[place] = other;
                found = Math.min(found + 1, nearest.length);
            }
        }
        return found == 0 ? Array.empty() : Array.of(nearest).take(found);
    }

    /** Those among whom a figure's foes must be, since the company never fights itself. */
    static Trait strangersTo(Piece piece) {
        return Sides.of(piece) == Sides.COMPANY ? Trait.OUTSIDER : Trait.ALIVE;
    }

    /** The attacks that the menu offers: the legal ones, less the Captain's on his own company. */
    private static boolean isWorthAttacking(SkirmishPosition state, Piece attacker, Piece target) {
        boolean ownCompany = Sides.of(target) == Sides.COMPANY && Sides.of(attacker) == state.captainSeat();
        return (!ownCompany || Quarrels.isDiscipline(state, attacker, target))
                && Quarrels.mayAttack(state, attacker, target);
    }

    /** Whether the company may fight anyone at all. */
    static boolean companyHasFoes(SkirmishPosition state) {
        for (int seat = 0; seat < state.seats().size(); seat++) {
            if (Sides.areEnemies(state, seat, Sides.COMPANY)) {
                return true;
            }
        }
        Piece guard = state.first(Trait.of(Duty.SHIP_GUARD), piece -> !piece.isRevealed());
        return state.any(Trait.HUNTER)
                || (guard != null && state.any(Trait.OUTSIDER, other -> Sides.guardsAgainst(state, guard, other)));
    }
}
