package io.github.broadside.skirmish.rules.moving;

import io.github.broadside.core.Refusal;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.Destination;
import io.github.broadside.skirmish.SkirmishAction.Lead;
import io.github.broadside.skirmish.SkirmishAction.March;
import io.github.broadside.skirmish.SkirmishAction.Move;
import io.github.broadside.skirmish.SkirmishAction.Rally;
import io.github.broadside.skirmish.SkirmishRefusal.Hindrance;
import io.github.broadside.skirmish.cards.Moment;
import io.github.broadside.skirmish.rules.play.Checks;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.rules.rowing.Oars;
import io.github.broadside.skirmish.rules.tasks.Errands;
import io.github.broadside.skirmish.state.Boating;
import io.github.broadside.skirmish.state.Chore.MoveRoll;
import io.github.broadside.skirmish.state.Groups;
import io.github.broadside.skirmish.state.Lists;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.github.broadside.skirmish.state.Trait;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Who may move, and who may share a roll. */
public final class Marching {
    private Marching() {}

    public static @Nullable Refusal check(SkirmishPosition state, int seat, Move move) {
        Refusal refusal =
                Checks.each(state, move.figures(), 1, state.pieces().size(), piece -> mayMove(state, seat, piece));
        if (refusal != null || move.figures().size() == 1) {
            return refusal;
        }
        Vector<Piece> named = state.named(move.figures());
        Vector<Piece> company = company(state, named.head());
        for (Piece piece : named) {
            if (rollsAlone(state, piece)) {
                return Checks.hinder(piece, Hindrance.ROLLS_ALONE);
            }
            if (!Groups.holds(company, piece)) {
                return Checks.hinder(piece, Hindrance.APART);
            }
        }
        return null;
    }

    public static @Nullable Refusal check(SkirmishPosition state, int seat, March march) {
        return mayMove(state, seat, march.figure());
    }

    public static @Nullable Refusal check(SkirmishPosition state, int seat, Lead lead) {
        Refusal refusal = mayMove(state, seat, lead.figure());
        if (refusal != null) {
            return refusal;
        }
        Piece leader = state.named(lead.figure());
        return leader.isBound()
                ? Checks.hinder(leader, Hindrance.UNDER_ORDERS)
                : Destinations.check(state, leader, () -> led(state, lead), lead.destination());
    }

    public static @Nullable Refusal check(SkirmishPosition state, int seat, Rally rally) {
        Refusal refusal =
                Checks.each(state, rally.figures(), 2, state.pieces().size(), piece -> mayRally(state, seat, piece));
        if (refusal != null) {
            return refusal;
        }
        List<Vector<Piece>> companies = companies(state, state.named(rally.figures()));
        for (int place = 0; refusal == null && place < companies.size(); place++) {
            Vector<Piece> company = companies.get(place);
            refusal = Destinations.check(state, company.head(), () -> company, rally.destination());
        }
        return refusal;
    }

    /** Why a figure cannot be sent where the seat pleases, if he cannot. */
    public static @Nullable Refusal mayRally(SkirmishPosition state, int seat, Piece piece) {
        Refusal refusal = mayMove(state, seat, piece);
        return refusal == null && piece.isBound() ? Checks.hinder(piece, Hindrance.UNDER_ORDERS) : refusal;
    }

    /** Each company has its own window and its own roll, in the order in which they were named. */
    public static void declare(Play play, int seat, Rally rally) {
        Vector.ofAll(companies(play.state(), play.state().named(rally.figures())))
                .reverse()
                .forEach(company -> declare(play, seat, company, rally.destination()));
    }

    /** Some figures, sorted into those who share a roll. On deck each has his own, so that he may still fight. */
    private static List<Vector<Piece>> companies(SkirmishPosition state, Vector<Piece> figures) {
        var companies = new ArrayList<Vector<Piece>>();
        Vector<Piece> left = figures;
        while (!left.isEmpty()) {
            Vector<Piece> company = left.head().place() == Place.ABOARD ? left.take(1) : company(state, left.head());
            Vector<Piece> together = Lists.filtered(left, piece -> Groups.holds(company, piece));
            companies.add(together);
            left = Lists.filtered(left, piece -> !Groups.holds(together, piece));
        }
        return companies;
    }

    /** Those who go on an order, the one who leads them first. */
    public static Vector<Piece> led(SkirmishPosition state, Lead lead) {
        Piece leader = state.named(lead.figure());
        return lead.alone()
                ? Vector.of(leader)
                : company(state, leader).remove(leader).prepend(leader);
    }

    private static @Nullable Refusal mayMove(SkirmishPosition state, int seat, String name) {
        return Checks.known(state, name, piece -> mayMove(state, seat, piece));
    }

    private static @Nullable Refusal mayMove(SkirmishPosition state, int seat, Piece piece) {
        Refusal refusal = Checks.atCommand(state, seat, piece);
        Hindrance hindrance = refusal == null ? hindrance(state, piece) : null;
        return hindrance == null ? refusal : Checks.hinder(piece, hindrance);
    }

    /** What keeps a fit figure from moving, if anything does. */
    public static @Nullable Hindrance hindrance(SkirmishPosition state, Piece piece) {
        if (!piece.isSober()) {
            return Hindrance.DRUNK;
        }
        if (state.hasRolled(piece)) {
            return Hindrance.MOVED;
        }
        if (piece.isBound()) {
            return Errands.goal(state, piece) == null ? Hindrance.UNDER_ORDERS : null;
        }
        return piece.place() == Place.IN_BOAT && Boating.beside(state) == null ? Hindrance.AFLOAT : null;
    }

    /** A figure and all who can share his roll: the rest of his party, or the others of his group. */
    public static Vector<Piece> company(SkirmishPosition state, Piece piece) {
        if (rollsAlone(state, piece)) {
            return Vector.of(piece);
        }
        if (piece.isBound()) {
            return state.living(Trait.of(piece.duty()), other -> sharesRoll(state, piece, other));
        }
        return Lists.filtered(Groups.of(state, piece), other -> sharesRoll(state, piece, other));
    }

    /** Whether a figure is the first of his company. Most are seen at once not to be. */
    public static boolean leads(SkirmishPosition state, Piece piece) {
        for (int id = 0; id < piece.id() && !rollsAlone(state, piece); id++) {
            if (Groups.areLinked(piece, state.piece(id)) && sharesRoll(state, piece, state.piece(id))) {
                return false;
            }
        }
        return company(state, piece).headOption().exists(first -> first.id() == piece.id());
    }

    /** The plain way to order a figure and his company to move. */
    public static SkirmishAction order(SkirmishPosition state, Piece piece) {
        return company(state, piece).size() > 1 ? new March(piece.name()) : new Move(Vector.of(piece.name()));
    }

    /** A party that rows under orders throws no dice, so its wounded go with it. */
    private static boolean rollsAlone(SkirmishPosition state, Piece piece) {
        return piece.isWounded() && !Errands.rows(state, piece);
    }

    private static boolean sharesRoll(SkirmishPosition state, Piece piece, Piece other) {
        boolean sameOrders = piece.isBound() ? other.duty() == piece.duty() : !other.isBound();
        return sameOrders
                && other.isFit()
                && !rollsAlone(state, other)
                && other.place() == piece.place()
                && Sides.moverOf(state, other) == Sides.moverOf(state, piece)
                && hindrance(state, other) == null;
    }

    /** Uses up these figures' move. It is rolled for once the window has closed. */
    public static void declare(Play play, int seat, Vector<Piece> figures, @Nullable Destination destination) {
        SkirmishPosition state = play.state();
        Piece first = figures.head();
        if (Errands.rows(state, first)) {
            Oars.declare(play, seat, figures, Objects.requireNonNull(Errands.goal(state, first)));
            return;
        }
        play.change(figures, piece -> piece.rolled(state.round()));
        play.next(new MoveRoll(seat, figures.map(Piece::id), false, destination));
        play.openWindow(Moment.BEFORE_MOVE);
    }
}
