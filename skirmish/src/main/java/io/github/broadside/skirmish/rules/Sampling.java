package io.github.broadside.skirmish.rules;

import io.github.broadside.core.Umpire;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Draw;
import io.github.broadside.skirmish.rules.cards.Peeks;
import io.github.broadside.skirmish.rules.cards.PlayDeck;
import io.github.broadside.skirmish.rules.loyalty.Blanks;
import io.github.broadside.skirmish.rules.orders.Dealing;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.state.Chore.Deal;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Question.Showing;
import io.github.broadside.skirmish.state.Seat;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Array;
import io.vavr.collection.Vector;

/** Full states that fit what a seat sees. */
public final class Sampling {

    private Sampling() {}

    /** Fills every blank of a view, each way that fits it as likely as any other. */
    public static SkirmishPosition of(SkirmishPosition view, int viewer, Dice dice) {
        if (!view.isHunt() || view.agenda().headOption().exists(Deal.class::isInstance)) {
            return view;
        }
        var play = new Play(view, Umpire.silent(dice));
        int seats = view.seats().size();
        Blanks.map(play);
        for (int seat = 0; seat < seats; seat++) {
            Blanks.leaderOf(play, seat);
        }
        for (int seat = 0; seat < seats; seat++) {
            while (play.seat(seat).faceDown().unseen() > 0) {
                Blanks.pirateOf(play, seat);
            }
            while (play.seat(seat).hand().unseen() > 0) {
                PlayDeck.fillBlank(play, seat);
            }
        }
        int firstCaptain = view.hunt().firstCaptain();
        if (firstCaptain != viewer) {
            fillList(play, firstCaptain);
        }
        if (view.agenda().headOption().getOrNull() instanceof Showing showing && showing.seat() != viewer) {
            Peeks.look(play, showing.seat(), showing.holder(), showing.pile());
        }
        return play.state();
    }

    /** The first Captain's list has the leaders who were dealt, and as many other titled pirates. */
    private static void fillList(Play play, int captain) {
        SkirmishPosition state = play.state();
        int length = 2 * (state.seats().size() - 1);
        Array<Piece> titled =
                state.pieces().all().filter(piece -> piece.pirate().important() && piece.id() != Dealing.CAPTAIN);
        Vector<Integer> list = state.seats()
                .reject(seat -> seat.faceDown().hasHeir())
                .map(seat -> seat.faceDown().leader())
                .filter(id -> id >= 0)
                .toVector()
                .appendAll(titled.filter(Piece::isLeader).map(Piece::id))
                .take(length);
        while (list.size() < length) {
            list = list.append(
                    play.draw(Draw.from("unseen list", titled.map(Piece::id).removeAll(list), String::valueOf)));
        }
        play.set(captain, Seat.Memory.ofSuspects(list.sorted()));
    }
}
