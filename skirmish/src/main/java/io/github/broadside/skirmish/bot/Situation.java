package io.github.broadside.skirmish.bot;

import io.github.broadside.core.playbook.Weights;
import io.github.broadside.skirmish.Standing;
import io.github.broadside.skirmish.state.Clock.Phase;
import io.github.broadside.skirmish.state.Muster;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.github.broadside.skirmish.state.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What one decision starts from. Each part of it is worked out once, when it is first wanted. */
final class Situation {
    /** After this round nobody waits for better odds, so that a game comes to an end. */
    private static final int PATIENCE = 40;

    final SkirmishPosition view;
    final int seat;
    final Chances chances;
    final Stakes stakes;

    private final Weights habits;
    private @Nullable List<Piece> hands;
    private @Nullable List<Combatant> foes;
    private @Nullable Ambush ambush;
    private @Nullable Suspicions suspicions;
    private @Nullable Voyage voyage;

    Situation(SkirmishPosition view, int seat, Weights habits) {
        this.view = view;
        this.seat = seat;
        this.habits = habits;
        this.chances = Chances.under(view.rules());
        this.stakes = new Stakes(view, seat, habits);
    }

    double habit(SkirmishHabit habit) {
        return habits.of(habit);
    }

    /** What is left of the seat's patience, from 1 down to 0. */
    double patience() {
        return Math.max(0, 1 - (double) view.round() / PATIENCE);
    }

    boolean isImpatient() {
        return view.round() >= PATIENCE;
    }

    boolean commands() {
        return view.isHunt() && view.captainSeat() == seat;
    }

    boolean owns(Piece piece) {
        return stakes.owns(piece);
    }

    /** Whether a figure has still to move this round, and can. */
    boolean mayMove(Piece piece) {
        return view.clock().phase() == Phase.MOVE && piece.isSober() && !view.hasRolled(piece);
    }

    /** The fit figures that the seat moves. */
    List<Piece> hands() {
        if (hands == null) {
            hands = all(Trait.FIT, piece -> Sides.moverOf(view, piece) == seat);
        }
        return hands;
    }

    /** Those whom the seat would fight now. It leaves the Captain's side alone until it is ready to strike. */
    List<Combatant> foes() {
        if (foes == null) {
            Trait trait = stakes.mayFightTheCompany() ? Trait.ALIVE : Trait.OUTSIDER;
            var found = new ArrayList<Combatant>();
            for (Piece piece : all(trait, stakes::isFoe)) {
                if (!stakes.wouldStartAWar(piece) || (piece.isRevealed() && ambush().isSprung())) {
                    found.add(sizeUp(piece));
                }
            }
            Piece quarry = view.isHunt() ? view.carrierPiece() : null;
            if (quarry != null && !quarry.isRevealed() && stakes.wouldStartAWar(quarry) && ambush().isSprung()) {
                found.add(sizeUp(quarry));
            }
            foes = found;
        }
        return foes;
    }

    List<Piece> all(Trait trait, Predicate<Piece> test) {
        var found = new ArrayList<Piece>();
        Muster muster = view.pieces();
        for (int id = muster.first(trait); id != Muster.END; id = muster.next(trait, id)) {
            if (test.test(muster.get(id))) {
                found.add(muster.get(id));
            }
        }
        return found;
    }

    Combatant sizeUp(Piece piece) {
        return Combatant.of(view.rules(), piece, Math.abs(stakes.ofUnhurt(piece)));
    }

    /** What the seat would gain by a figure's death, whoever he may turn out to be. It is below 0 for a friend. */
    double gainByDeath(Piece piece) {
        boolean isKnown = piece.standing() != Standing.UNKNOWN || owns(piece);
        return Combatant.left(piece) * (isKnown ? stakes.ofUnhurt(piece) : stakes.ofStranger(piece, suspicions()));
    }

    Ambush ambush() {
        if (ambush == null) {
            ambush = new Ambush(this);
        }
        return ambush;
    }

    Suspicions suspicions() {
        if (suspicions == null) {
            suspicions = new Suspicions(view);
        }
        return suspicions;
    }

    Voyage voyage() {
        if (voyage == null) {
            voyage = new Voyage(this);
        }
        return voyage;
    }
}
