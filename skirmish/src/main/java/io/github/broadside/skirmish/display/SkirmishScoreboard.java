package io.github.broadside.skirmish.display;

import io.github.broadside.core.picture.Scoreboard;
import io.github.broadside.core.text.Phrases;
import io.github.broadside.skirmish.cards.Card;
import io.github.broadside.skirmish.rules.cards.Cards;
import io.github.broadside.skirmish.state.Seat;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** How each seat stands, and what the cards do. */
public final class SkirmishScoreboard {
    private SkirmishScoreboard() {}

    public static Scoreboard of(SkirmishPosition view) {
        String goal = view.isHunt()
                ? "Dig up the chest, and have it aboard with no rival on deck."
                : "Be the last side with a pirate alive.";
        return Vector.range(0, view.seats().size())
                .foldLeft(
                        Scoreboard.of(view.rules().goal(goal)),
                        (board, seat) -> board.side(seat, view.seat(seat).name(), score(view, seat), has(view, seat)));
    }

    private static String score(SkirmishPosition view, int seat) {
        if (!view.isPlaying(seat)) {
            return "out";
        }
        if (Sides.claimant(view) == seat) {
            return "the chest";
        }
        Seat.FaceDown hidden = view.seat(seat).faceDown();
        int leader = hidden.leader() == Seat.FaceDown.NONE ? 0 : 1;
        return Phrases.count(view.living(piece -> piece.seat() == seat).size() + hidden.count() + leader, "pirate");
    }

    /** What the view shows of a seat's cards, and a count of the rest. */
    private static Seq<String> has(SkirmishPosition view, int seat) {
        if (!view.isHunt() || !view.isPlaying(seat)) {
            return Vector.empty();
        }
        Seat.FaceDown hidden = view.seat(seat).faceDown();
        int unseenPirates = hidden.unseen() + (hidden.leader() == Seat.FaceDown.UNSEEN ? 1 : 0);
        int unseenCards = view.seat(seat).hand().unseen();
        boolean knowsTheMap =
                view.hunt().chest() == null && view.hunt().map().seenBy().contains(seat);
        return Vector.<String>empty()
                .appendAll(Option.when(seat == view.captainSeat(), "Captain"))
                .appendAll(Option.when(
                        knowsTheMap, view.map().fold(() -> "has seen the map", site -> "map: " + site.title())))
                .appendAll(view.pieces(hidden.known())
                        .map(piece -> piece.name()
                                + (piece.id() == hidden.leader() ? " (secret Important Pirate)" : " (secret)")))
                .appendAll(Option.when(unseenPirates > 0, Phrases.count(unseenPirates, "secret pirate")))
                .appendAll(view.handOf(seat).map(Cards::label))
                .appendAll(Option.when(unseenCards > 0, Phrases.count(unseenCards, "card")));
    }

    public static Map<String, String> glossary(SkirmishPosition view) {
        if (!view.isHunt()) {
            return TreeMap.empty();
        }
        return view.rules()
                .deck()
                .cards()
                .appendAll(Option.when(view.rules().cannibals(), () -> Cards.named("cannibals")))
                .distinct()
                .reject(card -> card.about().isEmpty())
                .toSortedMap(Cards::label, Card::about)
                .put("Important Pirate", "A seat's leader, who plays its boldest cards and can become Captain.");
    }
}
