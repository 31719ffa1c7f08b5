package io.github.broadside.skirmish.bot;

import io.github.broadside.core.Bot;
import io.github.broadside.core.Decision;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.Board;
import io.github.broadside.skirmish.SkirmishAction.Go;
import io.github.broadside.skirmish.SkirmishAction.Guard;
import io.github.broadside.skirmish.SkirmishAction.Insist;
import io.github.broadside.skirmish.SkirmishAction.PlayCard;
import io.github.broadside.skirmish.SkirmishAction.Promote;
import io.github.broadside.skirmish.SkirmishAction.Send;
import io.github.broadside.skirmish.SkirmishAction.Show;
import io.github.broadside.skirmish.SkirmishState;
import io.github.broadside.skirmish.deck.AaahJimLad;
import io.github.broadside.skirmish.deck.BarrelOfFun;
import io.github.broadside.skirmish.deck.TreacherousAct;
import io.github.broadside.skirmish.hunt.Parties;
import io.github.broadside.skirmish.hunt.Posting;
import io.github.broadside.skirmish.hunt.Promoting;
import io.github.broadside.skirmish.hunt.RevealChance;
import io.github.broadside.skirmish.hunt.TellingOff;
import io.github.broadside.skirmish.moving.Footing;
import io.github.broadside.skirmish.moving.Moving;
import io.github.broadside.skirmish.secrets.Peeks;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Position;
import io.github.broadside.skirmish.turn.Question;
import io.github.broadside.skirmish.turn.Turn;
import io.github.broadside.skirmish.turn.Window;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.function.Supplier;

/** The game's own bot. It sees only its seat's view, and keeps nothing from one decision to the next. */
public final class Heuristic implements Bot<SkirmishState, SkirmishAction> {
    private static final int PARTY = 4;

    @Override
    public SkirmishAction choose(Decision<SkirmishState, SkirmishAction> decision) {
        var view = (Position) decision.view();
        var question = (Question) view.agenda().head();
        return ideas(view, question)
                .find(action -> question.check(view, action) == null)
                .getOrElse(() -> question.menu(view).first());
    }

    /** What it would like to do, best first. Failing all of them it takes the menu's modest default. */
    private static io.vavr.collection.Iterator<SkirmishAction> ideas(Position view, Question question) {
        int seat = question.seat();
        if (question instanceof Window) {
            return cards(view, seat).iterator();
        }
        if (question instanceof Turn) {
            var tactics = new Tactics(view, seat);
            return Vector.<Supplier<Seq<SkirmishAction>>>of(
                            () -> cards(view, seat),
                            tactics::reveals,
                            tactics::loot,
                            tactics::moves,
                            tactics::shots,
                            tactics::blows,
                            tactics::digging)
                    .iterator()
                    .flatMap(Supplier::get);
        }
        return answers(view, question).iterator();
    }

    private static Seq<SkirmishAction> answers(Position view, Question question) {
        int seat = question.seat();
        if (question instanceof Moving move) {
            return move.fleeing()
                    ? flee(view, move)
                    : new Goals(view, seat)
                            .of(view.piece(move.figures().head()))
                            .toVector()
                            .append(new Board());
        } else if (question instanceof Posting) {
            return Vector.of(new Guard(Parties.unassigned(view)
                    .sortBy(piece -> trust(view, seat, piece) != 1)
                    .take(Posting.FEWEST)
                    .map(Piece::name)));
        } else if (question instanceof TellingOff telling) {
            return tellOff(view, telling);
        } else if (question instanceof RevealChance) {
            return question.menu(view).toVector().tail();
        } else if (question instanceof Promoting) {
            return view.living(piece -> view.belongsTo(piece, seat))
                    .sortBy(piece -> piece.wound().points() - piece.pirate().knack())
                    .map(piece -> new Promote(piece.name()));
        } else if (question instanceof AaahJimLad.Showing showing && showing.pile() == Peeks.Pile.LEADER) {
            return Vector.of(new Show());
        } else if (question instanceof TreacherousAct.Standoff standoff
                && (Tactics.edge(view, view.piece(standoff.traitor()), view.piece(standoff.victim())) > 0)
                        != standoff.lastWord()) {
            return Vector.of(new Insist());
        }
        return Vector.empty();
    }

    private static Seq<SkirmishAction> cards(Position view, int seat) {
        return view.handOf(seat)
                .distinct()
                .flatMap(card -> card.aims(view, seat)
                        .find(aim -> card.check(view, seat, aim).isEmpty() && card.isWise(view, seat, aim))
                        .map(aim -> new PlayCard(card.id(), aim)));
    }

    /** 0 for one who may be a mutineer's leader, 1 for an ordinary hand, 2 for the Captain's own. */
    private static int trust(Position view, int seat, Piece piece) {
        if (view.belongsTo(piece, seat)) {
            return 2;
        }
        return view.seat(seat).memory().suspects().contains(piece.id()) ? 0 : 1;
    }

    /** The Captain sets every task, spreads the suspects over the parties, and keeps his own men by him. */
    private static Seq<SkirmishAction> tellOff(Position view, TellingOff telling) {
        int seat = telling.seat();
        Vector<Piece> left = Parties.unassigned(view);
        Vector<Piece> party = left.filter(piece -> trust(view, seat, piece) == 0)
                .take(1)
                .appendAll(left.filter(piece -> trust(view, seat, piece) == 1))
                .take(PARTY);
        Vector<Integer> seats = view.clockwiseFrom(seat);
        return Vector.of(new Send(
                party.map(Piece::name),
                view.seat(seats.get(telling.task() % seats.size())).name()));
    }

    private static Seq<SkirmishAction> flee(Position view, Moving move) {
        Piece piece = view.piece(move.figures().head());
        return view.agenda()
                .find(BarrelOfFun.Blast.class::isInstance)
                .toVector()
                .map(blast -> new Go(Footing.nearest(
                        view, piece.place(), piece.at().towards(((BarrelOfFun.Blast) blast).at(), -move.inches()))));
    }
}
