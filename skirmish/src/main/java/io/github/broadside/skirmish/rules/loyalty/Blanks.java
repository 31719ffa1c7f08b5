package io.github.broadside.skirmish.rules.loyalty;

import io.github.broadside.core.Game;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.dice.Draw;
import io.github.broadside.skirmish.Site;
import io.github.broadside.skirmish.Standing;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.state.Hunt;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Seat;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.function.ToIntFunction;

/**
 * Fills a blank of a view at the moment that a rule touches it, by a draw over all that the viewer thinks possible. The
 * true state has no blanks, so there these draw nothing.
 */
public final class Blanks {
    private Blanks() {}

    /** The map's site. */
    public static Site map(Play play) {
        Hunt hunt = play.hunt();
        Site site = hunt.map().site();
        if (site == null) {
            site = play.draw(Draw.from("unseen maps", hunt.digging().possible(), Kinds::of));
            play.set(hunt.with(hunt.map().showing(site)));
        }
        return site;
    }

    /** The living pirates whose cards this state does not place: in the deck or, in a view, unseen before some seat. */
    private static Vector<Piece> unplaced(SkirmishPosition state) {
        var placed = new BitSet();
        for (Seat seat : state.seats()) {
            seat.faceDown().pirates().forEach(placed::set);
            if (seat.faceDown().leader() >= 0) {
                placed.set(seat.faceDown().leader());
            }
        }
        return state.living(piece -> piece.standing() == Standing.UNKNOWN && !placed.get(piece.id()));
    }

    /** Whether a pirate could be an unseen leader: he is on the viewer's list or, with no list, he is titled. */
    private static boolean couldLead(SkirmishPosition state, Piece piece) {
        return state.seats()
                .map(seat -> seat.memory().suspects())
                .find(list -> !list.isEmpty())
                .map(list -> list.contains(piece.id()))
                .getOrElse(piece.pirate().important());
    }

    /** The seats whose unseen leader is the one that they were dealt. */
    private static Vector<Integer> unseenLeaders(SkirmishPosition state) {
        return seatsOf(state, cards -> cards.leader() == Seat.FaceDown.UNSEEN && !cards.hasHeir() ? 1 : 0);
    }

    /** The seat of each unseen pirate. */
    private static Vector<Integer> unseenPirates(SkirmishPosition state) {
        return seatsOf(state, cards -> cards.unseen() + unseenHeirs(cards));
    }

    /** Each seat, once for each card of some kind that it has. */
    private static Vector<Integer> seatsOf(SkirmishPosition state, ToIntFunction<Seat.FaceDown> count) {
        var seats = new ArrayList<Integer>();
        for (int seat = 0; seat < state.seats().size(); seat++) {
            seats.addAll(Collections.nCopies(count.applyAsInt(state.seat(seat).faceDown()), seat));
        }
        return Vector.ofAll(seats);
    }

    /** An unseen leader who was promoted could be anyone that an unseen pirate could. */
    private static int unseenHeirs(Seat.FaceDown cards) {
        return cards.hasHeir() && cards.leader() == Seat.FaceDown.UNSEEN ? 1 : 0;
    }

    /** How many cards are left in the pirate deck, which everyone can count. */
    public static int piratesInDeck(SkirmishPosition state) {
        return unplaced(state).size()
                - unseenLeaders(state).size()
                - unseenPirates(state).size();
    }

    /** Finds out which seat, if any, holds an unplaced pirate's card. If none does, the caller takes it from the deck. */
    static void holderOf(Play play, Piece piece) {
        SkirmishPosition state = play.state();
        Vector<Integer> leaders = unseenLeaders(state);
        Vector<Integer> pirates = unseenPirates(state);
        if (leaders.isEmpty() && pirates.isEmpty()) {
            return;
        }
        Vector<Piece> unplaced = unplaced(state);
        if (!leaders.isEmpty() && couldLead(state, piece)) {
            int led = drawSeat(play, leaders, unplaced.count(other -> couldLead(state, other)));
            if (led != Game.NOBODY) {
                play.changeFaceDown(led, cards -> cards.withLeader(piece.id()));
                return;
            }
        }
        int holder = drawSeat(play, pirates, unplaced.size() - leaders.size());
        if (holder != Game.NOBODY) {
            Seat.FaceDown held = state.seat(holder).faceDown();
            boolean heir = unseenHeirs(held) > 0 && drawIsOneOf(play, 1, held.unseen() + 1);
            play.changeFaceDown(holder, cards -> heir ? cards.withLeader(piece.id()) : cards.filled(piece.id()));
        }
    }

    /** One of so many cards, of which these lie before seats and the rest before nobody. */
    private static int drawSeat(Play play, Vector<Integer> held, int cards) {
        return play.draw(Draw.from("unseen holders", held.padTo(cards, Game.NOBODY), String::valueOf));
    }

    /** Makes a seat's face-down leader known. */
    public static void leaderOf(Play play, int seat) {
        SkirmishPosition state = play.state();
        if (state.seat(seat).faceDown().leader() == Seat.FaceDown.UNSEEN) {
            Vector<Piece> possible = state.seat(seat).faceDown().hasHeir()
                    ? ordinaryPirates(play)
                    : unplaced(state).filter(piece -> couldLead(state, piece));
            Piece leader = play.draw(Draw.from("unseen leaders", possible, Piece::name));
            play.changeFaceDown(seat, cards -> cards.withLeader(leader.id()));
        }
    }

    /** The pile from which to draw an unplaced pirate who is no leader. Titled ones are the less likely for that. */
    static Vector<Piece> ordinaryPirates(Play play) {
        SkirmishPosition state = play.state();
        Vector<Piece> unplaced = unplaced(state);
        int leaders = unseenLeaders(state).size();
        if (leaders == 0) {
            return unplaced;
        }
        Vector<Piece> titled = unplaced.filter(piece -> couldLead(state, piece));
        boolean isTitled = drawIsOneOf(play, titled.size() - leaders, unplaced.size() - leaders);
        return isTitled ? titled : unplaced.removeAll(titled);
    }

    /** Whether a card drawn from so many is one of some. */
    public static boolean drawIsOneOf(Play play, int some, int cards) {
        return play.draw(Draw.from("unseen cards", Vector.tabulate(cards, place -> place < some), String::valueOf));
    }

    /** Makes one of a seat's unseen pirates known, and gives his id. */
    public static int pirateOf(Play play, int seat) {
        int id = play.draw(Draw.from("unseen pirates", ordinaryPirates(play), Piece::name))
                .id();
        play.changeFaceDown(seat, cards -> cards.filled(id));
        return id;
    }
}
