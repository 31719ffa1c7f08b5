package io.github.broadside.skirmish.bot;

import io.github.broadside.core.Bot;
import io.github.broadside.core.Decision;
import io.github.broadside.skirmish.Site;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.Board;
import io.github.broadside.skirmish.SkirmishAction.Guard;
import io.github.broadside.skirmish.SkirmishAction.Insist;
import io.github.broadside.skirmish.SkirmishAction.PlayCard;
import io.github.broadside.skirmish.SkirmishAction.Promote;
import io.github.broadside.skirmish.SkirmishAction.Scatter;
import io.github.broadside.skirmish.SkirmishAction.Send;
import io.github.broadside.skirmish.SkirmishAction.Show;
import io.github.broadside.skirmish.SkirmishAction.Stand;
import io.github.broadside.skirmish.SkirmishAction.Visit;
import io.github.broadside.skirmish.SkirmishState;
import io.github.broadside.skirmish.forms.SkirmishMenu;
import io.github.broadside.skirmish.rules.SkirmishReferee;
import io.github.broadside.skirmish.rules.fighting.GeneralMelee;
import io.github.broadside.skirmish.rules.orders.CaptainsOrders;
import io.github.broadside.skirmish.rules.orders.Parties;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Pile;
import io.github.broadside.skirmish.state.Question;
import io.github.broadside.skirmish.state.Question.Fray;
import io.github.broadside.skirmish.state.Question.Moving;
import io.github.broadside.skirmish.state.Question.Posting;
import io.github.broadside.skirmish.state.Question.Promoting;
import io.github.broadside.skirmish.state.Question.RevealChance;
import io.github.broadside.skirmish.state.Question.Showing;
import io.github.broadside.skirmish.state.Question.Standoff;
import io.github.broadside.skirmish.state.Question.TellingOff;
import io.github.broadside.skirmish.state.Question.Turn;
import io.github.broadside.skirmish.state.Question.Window;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.function.Supplier;

/** The game's own bot. It sees only its seat's view, and keeps nothing from one decision to the next. */
public final class SkirmishBot implements Bot<SkirmishState, SkirmishAction> {
    private static final int PARTY = 4;

    @Override
    public SkirmishAction choose(Decision<SkirmishState, SkirmishAction> decision) {
        var view = SkirmishPosition.of(decision.view());
        var question = (Question) view.agenda().head();
        return ideas(view, question)
                .find(action -> SkirmishReferee.check(view, action) == null)
                .getOrElse(() -> SkirmishMenu.of(view).first());
    }

    /** What it would like to do, best first. Failing all of them it takes the menu's modest default. */
    private static io.vavr.collection.Iterator<SkirmishAction> ideas(SkirmishPosition view, Question question) {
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

    private static Seq<SkirmishAction> answers(SkirmishPosition view, Question question) {
        int seat = question.seat();
        if (question instanceof Moving move) {
            if (move.isOrdered(view)) {
                return Vector.of(new Visit(Site.FRESHWATER_COVE));
            }
            return move.fleeing()
                    ? Vector.of(new Scatter(), new Stand())
                    : new Goals(view, seat).of(move.first(view)).toVector().append(new Board());
        } else if (question instanceof Posting) {
            return Vector.of(new Guard(Parties.unassigned(view)
                    .sortBy(piece -> trust(view, seat, piece) != 1)
                    .take(CaptainsOrders.FEWEST_GUARDS)
                    .map(Piece::name)));
        } else if (question instanceof TellingOff telling) {
            return tellOff(view, telling);
        } else if (question instanceof RevealChance) {
            return SkirmishMenu.of(view).toVector().tail();
        } else if (question instanceof Fray fray) {
            return Vector.narrow(GeneralMelee.attacks(view, fray)
                    .filter(attack -> new Goals(view, seat).isRival(view.named(attack.target())))
                    .take(1)
                    .map(attack -> Tactics.withGang(view, fray, attack)));
        } else if (question instanceof Promoting) {
            return view.piratesOf(seat)
                    .sortBy(piece -> piece.wound().points() - piece.pirate().knack())
                    .map(piece -> new Promote(piece.name()));
        } else if (question instanceof Showing showing && showing.pile() == Pile.LEADER) {
            return Vector.of(new Show());
        } else if (question instanceof Standoff standoff
                && (Tactics.edge(view, view.piece(standoff.traitor()), view.piece(standoff.victim())) > 0)
                        != standoff.lastWord()) {
            return Vector.of(new Insist());
        }
        return Vector.empty();
    }

    private static Seq<SkirmishAction> cards(SkirmishPosition view, int seat) {
        return view.handOf(seat)
                .distinct()
                .flatMap(card -> card.aims(view, seat)
                        .find(aim -> card.check(view, seat, aim).isEmpty() && card.isWise(view, seat, aim))
                        .map(aim -> new PlayCard(card.id(), aim)));
    }

    /** 0 for one who may be a mutineer's leader, 1 for an ordinary hand, 2 for the Captain's own. */
    private static int trust(SkirmishPosition view, int seat, Piece piece) {
        if (view.belongsTo(piece, seat)) {
            return 2;
        }
        return view.seat(seat).memory().suspects().contains(piece.id()) ? 0 : 1;
    }

    /** The Captain sets every task, spreads the suspects over the parties, and keeps his own men by him. */
    private static Seq<SkirmishAction> tellOff(SkirmishPosition view, TellingOff telling) {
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
}
