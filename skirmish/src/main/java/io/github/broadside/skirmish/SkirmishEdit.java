package io.github.broadside.skirmish;

import io.github.broadside.core.Edit;
import io.github.broadside.core.Game;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.github.broadside.skirmish.cards.Card;
import io.github.broadside.skirmish.combat.Wound;
import io.github.broadside.skirmish.setup.Rearranging;
import io.github.broadside.skirmish.state.Battery;
import io.github.broadside.skirmish.state.Hunt;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Vector;
import java.util.function.UnaryOperator;

/**
 * Changes to a position, for {@link SkirmishSetup#edited} or a correction. Start from {@link Skirmish#edit()}. A treasure hunt is
 * edited as it stands after the deal, with everyone on the beach; {@link #round} or {@link #turnOf} passes over the Captain's orders.
 */
public final class SkirmishEdit extends Edit<SkirmishState, SkirmishEdit> {
    SkirmishEdit(Steps<SkirmishState> steps) {
        super(steps, SkirmishEdit::new);
    }

    /** Puts a figure at a place, which is no move of his own. In a hunt that may be ashore, on deck or in the boat. */
    public SkirmishEdit move(String figure, Point to) {
        return state(state -> changed(state, figure, piece -> piece.placed(to, Rearranging.placeAt(state, to))));
    }

    /** Leaves a figure with this wound. A death has all that follows from one: his card is turned up, and the chest dropped. */
    public SkirmishEdit wound(String figure, Wound wound) {
        return figure(figure, piece -> piece.with(wound));
    }

    /** Says whether a figure's gun is loaded. */
    public SkirmishEdit loaded(String figure, boolean loaded) {
        return figure(figure, piece -> piece.withLoaded(loaded));
    }

    /** Says how much a figure has had, and the round in which the grog next tells on him. */
    public SkirmishEdit drink(String figure, Drink drink, int untilRound) {
        return figure(figure, piece -> piece.with(drink, untilRound));
    }

    /** Says whether a figure has seen the dead man's bones. */
    public SkirmishEdit spooked(String figure, boolean spooked) {
        return figure(figure, piece -> piece.withSpooked(spooked));
    }

    /** Gives a figure a duty, and the seat that moves him while it lasts, or {@link Game#NOBODY} for the Captain's. */
    public SkirmishEdit duty(String figure, Duty duty, int mover) {
        return figure(figure, piece -> piece.ordered(duty, mover));
    }

    /** Says whether a figure has had his move in this round. Set the round first. */
    public SkirmishEdit moved(String figure, boolean moved) {
        return state(state -> changed(state, figure, piece -> {
            Piece rolled = piece.rolled(moved ? state.round() : 0);
            return moved ? rolled.movedTo(piece.at(), piece.place()) : rolled.rested();
        }));
    }

    /** Says whether a figure has shot, attacked or worked in this round. Set the round first. */
    public SkirmishEdit acted(String figure, boolean acted) {
        return state(state -> changed(state, figure, piece -> piece.acted(acted ? state.round() : 0)));
    }

    /** Makes a figure one of a seat's revealed pirates, wherever his card lay. */
    public SkirmishEdit revealed(String figure, int seat) {
        return state(
                state -> Rearranging.faceUp(state, pieceIn(state, figure), new Piece.Loyalty(Standing.CREW, seat)));
    }

    /** Turns up a figure's card as nobody's. */
    public SkirmishEdit nonAligned(String figure) {
        return state(state -> Rearranging.faceUp(state, pieceIn(state, figure), Piece.Loyalty.NON_ALIGNED));
    }

    /** Lays a figure's card face down before a seat, wherever it lay. */
    public SkirmishEdit faceDown(String figure, int seat) {
        return state(state -> Rearranging.faceDown(state, pieceIn(state, figure), seat));
    }

    /** Puts a figure's card back in the deck. */
    public SkirmishEdit inTheDeck(String figure) {
        return state(state -> Rearranging.faceUp(state, pieceIn(state, figure), Piece.Loyalty.UNKNOWN));
    }

    /** Makes a figure a seat's Important Pirate, revealed or face down. The one before stays as one of its pirates. */
    public SkirmishEdit leader(String figure, int seat, boolean revealed) {
        return state(state -> Rearranging.leading(state, pieceIn(state, figure), seat, revealed));
    }

    /** Says whose Important Pirate is the Captain, or with {@link Game#NOBODY} that there is none. */
    public SkirmishEdit captain(int seat) {
        return hunt(hunt -> hunt.withCaptain(seat));
    }

    /** Gives a seat these play cards, and no others. */
    public SkirmishEdit hand(int seat, Card... cards) {
        return state(state -> Rearranging.holding(state, seat, Vector.of(cards)));
    }

    /** Says which cards have been played since the last reshuffle, with those that are played once a game. */
    public SkirmishEdit played(Card... cards) {
        var none = new Hunt.Piles(Vector.empty(), Vector.empty());
        return hunt(hunt -> hunt.with(Vector.of(cards).foldLeft(none, Hunt.Piles::plus)));
    }

    /** Says which site the map shows. */
    public SkirmishEdit map(Site site) {
        return hunt(hunt -> hunt.with(hunt.map().showing(site)));
    }

    /** Says which seats have seen the map. */
    public SkirmishEdit mapSeenBy(int... seats) {
        return hunt(hunt -> hunt.with(new Hunt.TreasureMap(
                hunt.map().site(), Vector.ofAll(seats).sorted(), hunt.map().bearer())));
    }

    /** Gives a figure the map to carry. */
    public SkirmishEdit mapWith(String figure) {
        return state(state -> state.with(huntIn(state)
                .with(new Hunt.TreasureMap(
                        state.hunt().map().site(),
                        state.hunt().map().seenBy(),
                        pieceIn(state, figure).id()))));
    }

    /** Says which sites have been dug out, and found empty. */
    public SkirmishEdit dugOut(Site... sites) {
        return hunt(hunt -> hunt.with(new Hunt.Digging(
                Vector.of(sites),
                hunt.digging().former(),
                hunt.digging().digger(),
                hunt.digging().fearRounds())));
    }

    /** Says which parties have done their tasks. */
    public SkirmishEdit tasksDone(Duty... tasks) {
        return hunt(was -> new Hunt(
                was.island(),
                was.firstCaptain(),
                was.captain(),
                Vector.of(tasks),
                was.map(),
                was.digging(),
                was.chest(),
                was.boat(),
                was.piles()));
    }

    /** Gives a figure the chest. */
    public SkirmishEdit chestWith(String figure) {
        return state(state -> {
            Piece carrier = pieceIn(state, figure);
            return state.with(huntIn(state).with(new Hunt.Chest(carrier.id(), carrier.at(), carrier.place())));
        });
    }

    /** Leaves the chest lying at a place, ashore or on deck. */
    public SkirmishEdit chestAt(Point at) {
        return state(state -> state.with(huntIn(state).with(Hunt.Chest.lying(at, Rearranging.placeAt(state, at)))));
    }

    /** Puts the rowing boat at a place, with all who are in it. */
    public SkirmishEdit boatAt(Point at) {
        return hunt(hunt -> hunt.with(hunt.boat().driftedTo(at)));
    }

    /** Says what is in a cannon. */
    public SkirmishEdit charge(String cannon, Charge charge) {
        return cannon(cannon, was -> was.used(was.usedIn(), charge, was.work()));
    }

    /** Says how many points of work have been done toward a cannon's next load. */
    public SkirmishEdit work(String cannon, int points) {
        return cannon(cannon, was -> was.used(was.usedIn(), was.charge(), points));
    }

    /** Sets the round, from 1. */
    public SkirmishEdit round(int round) {
        return state(state -> Rearranging.inRound(state, round));
    }

    /** Says which seat has the Black Spot and so went first in this round, and starts its turn afresh. */
    public SkirmishEdit blackSpot(int seat) {
        return state(state -> Rearranging.turnOf(state.with(state.clock().dealt(state.round(), seat)), seat));
    }

    /** Drops whatever is under way and gives a seat the turn, with its card drawn. Those up to the Black Spot's holder follow. */
    public SkirmishEdit turnOf(int seat) {
        return state(state -> Rearranging.turnOf(state, seat));
    }

    private SkirmishEdit state(UnaryOperator<SkirmishPosition> change) {
        return then(state -> change.apply(SkirmishPosition.of(state)));
    }

    private SkirmishEdit figure(String name, UnaryOperator<Piece> change) {
        return state(state -> changed(state, name, change));
    }

    private SkirmishEdit hunt(UnaryOperator<Hunt> change) {
        return state(state -> state.with(change.apply(huntIn(state))));
    }

    private SkirmishEdit cannon(String name, UnaryOperator<Battery> change) {
        return state(state -> {
            Battery cannon = Names.choose("cannon", name, state.batteries(), Battery::name);
            return state.withBatteries(state.batteries().replace(cannon, change.apply(cannon)));
        });
    }

    private static Hunt huntIn(SkirmishPosition state) {
        if (!state.isHunt()) {
            throw new BadInputException("Only a treasure hunt has a Captain, play cards, a map, a chest and a boat");
        }
        return state.hunt();
    }

    private static SkirmishPosition changed(SkirmishPosition state, String figure, UnaryOperator<Piece> change) {
        return state.withPieces(state.pieces().with(change.apply(pieceIn(state, figure))));
    }

    private static Piece pieceIn(SkirmishPosition state, String name) {
        return (Piece) state.figure(name);
    }
}
