package io.github.broadside.skirmish.moving;

import io.github.broadside.core.Menu;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.json.Kind;
import io.github.broadside.core.table.Point;
import io.github.broadside.skirmish.CombatEvent.Stayed;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.Site;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.Approach;
import io.github.broadside.skirmish.SkirmishAction.Board;
import io.github.broadside.skirmish.SkirmishAction.Go;
import io.github.broadside.skirmish.SkirmishAction.Pass;
import io.github.broadside.skirmish.SkirmishAction.Visit;
import io.github.broadside.skirmish.SkirmishAction.Walk;
import io.github.broadside.skirmish.SkirmishRefusal.Blocked;
import io.github.broadside.skirmish.SkirmishRefusal.Hindrance;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Play;
import io.github.broadside.skirmish.state.Position;
import io.github.broadside.skirmish.turn.Checks;
import io.github.broadside.skirmish.turn.Question;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The dice are thrown, and the seat says where the figures go. Figures under orders go where those send them.
 *
 * @param seat the seat that moves them
 * @param figures those who have yet to move on this roll
 * @param inches how far each may go
 * @param full whether it is a move of 2D6, which ends on entering bad going
 * @param shared whether several share the roll, which on deck keeps them from fighting this turn
 * @param fleeing whether they run out of turn, whatever their orders
 */
@Kind("moving")
public record Moving(int seat, Vector<Integer> figures, int inches, boolean full, boolean shared, boolean fleeing)
        implements Question {
    @Override
    public String text(Position state) {
        String who = state.piece(figures.head()).name()
                + (figures.size() > 1 ? " and " + (figures.size() - 1) + " more" : "");
        if (isOrdered(state)) {
            return who + " may \"board\" the unguarded boat, or \"go to freshwater-cove\" on foot.";
        }
        return who + " may " + (fleeing ? "run " : "move ") + inches + " inches: \"go\", \"approach\", \"walk\""
                + (state.isHunt() ? ", \"board\"" : "") + " or \"pass\".";
    }

    boolean isOrdered(Position state) {
        return !fleeing && Errands.isBound(state.piece(figures.head()));
    }

    @Override
    public Menu<SkirmishAction> menu(Position state) {
        return isOrdered(state)
                ? Menu.ofAll(Vector.of(new Visit(Site.FRESHWATER_COVE), new Board()))
                : new MoveMenu(state, this).menu();
    }

    @Override
    public @Nullable Refusal check(Position state, SkirmishAction action) {
        Piece first = state.piece(figures.head());
        if (isOrdered(state)) {
            return action instanceof Board || action.equals(new Visit(Site.FRESHWATER_COVE)) ? null : notNow(state);
        } else if (action instanceof Go go) {
            return checkGoal(state, first, go.place());
        } else if (action instanceof Visit visit && state.isHunt()) {
            return checkGoal(state, first, Errands.wayTo(state, first, visit.site()));
        } else if (action instanceof Approach approach) {
            Refusal refusal = Checks.alive(state, approach.figure());
            return refusal != null ? refusal : checkGoal(state, first, goalNear(state, first, approach));
        } else if (action instanceof Walk walk) {
            return ExactWalk.check(state, this, walk);
        } else if (action instanceof Board && state.isHunt()) {
            return Embarking.check(state, state.pieces(figures));
        }
        return action instanceof Pass ? null : notNow(state);
    }

    /** The ground that a figure walks on: his own, or from the boat the one that it lies beside. */
    static Place groundOf(Position state, Piece piece) {
        Place beside = piece.place() == Place.IN_BOAT ? Boating.beside(state) : null;
        return beside != null ? beside : piece.place();
    }

    private static @Nullable Refusal checkGoal(Position state, Piece piece, Point goal) {
        Place ground = groundOf(state, piece);
        if (ground == Place.IN_BOAT) {
            return Checks.hinder(piece, Hindrance.AFLOAT);
        }
        return Footing.holds(state, ground, goal)
                ? null
                : new Blocked(goal, state.isHunt() ? "the sea" : "the table's edge");
    }

    private static Point goalNear(Position state, Piece piece, Approach approach) {
        return Footing.nearest(
                state, groundOf(state, piece), state.named(approach.figure()).at());
    }

    @Override
    public void answer(Play play, SkirmishAction action) {
        Position state = play.state();
        Piece first = state.piece(figures.head());
        if (action instanceof Go go) {
            Advance.of(play, this).toward(piece -> go.place(), Option.none());
        } else if (action instanceof Visit visit) {
            Point goal = Errands.wayTo(state, first, visit.site());
            Advance.of(play, this)
                    .toward(piece -> goal, Option.some(visit.site().title()));
        } else if (action instanceof Approach approach) {
            Point goal = goalNear(state, first, approach);
            Advance.of(play, this)
                    .toward(
                            piece -> goal,
                            Option.some(state.named(approach.figure()).name()));
        } else if (action instanceof Board) {
            Advance.of(play, this).intoBoat();
        } else if (action instanceof Walk walk) {
            Piece walker = state.named(walk.figure());
            if (figures.size() > 1) {
                play.next(new Moving(seat, figures.remove(walker.id()), inches, full, shared, fleeing));
            }
            Advance.of(play, this).along(walker, ExactWalk.path(state, this, walker, walk));
        } else {
            stay(play);
        }
    }

    private void stay(Play play) {
        play.tell(new Stayed(play.piece(figures.head()).name(), figures.size()));
    }

    @Override
    public boolean isMoot(Position state) {
        return !state.isPlaying(seat)
                || inches == 0
                || (isOrdered(state) && !Embarking.isOpenToWaterParty(state, this));
    }

    /** Figures under orders need no word from their mover. */
    @Override
    public void skip(Play play) {
        Position state = play.state();
        if (inches > 0 && isOrdered(state)) {
            Option<String> toward = Errands.destination(state, state.piece(figures.head()));
            Advance.of(play, this)
                    .toward(piece -> Objects.requireNonNullElse(Errands.goal(state, piece), piece.at()), toward);
        } else {
            stay(play);
        }
    }
}
