package io.github.broadside.skirmish.display;

import io.github.broadside.core.Result;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.rules.OwnRule;
import io.github.broadside.core.rules.RuleEvent;
import io.github.broadside.core.text.Names;
import io.github.broadside.skirmish.Drink;
import io.github.broadside.skirmish.Duty;
import io.github.broadside.skirmish.Figure;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.SkirmishEvent.Ended;
import io.github.broadside.skirmish.cards.Card;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Seat;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.github.broadside.skirmish.state.Trait;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** A position as lines of text. */
public final class SkirmishDescription {
    private SkirmishDescription() {}

    public static String of(SkirmishPosition state) {
        Vector<String> lines = Vector.of(headline(state))
                .appendAll(state.clockwiseFrom(0).filter(seat -> state.isHunt()).map(seat -> cards(state, seat)))
                .appendAll(state.living(Trait.ALIVE)
                        .sortBy(piece -> Sides.moverOf(state, piece))
                        .map(piece -> "  " + piece.name() + " " + piece.at().rounded() + ": " + details(state, piece)))
                .appendAll(state.batteries()
                        .map(cannon -> "  " + cannon.name() + " " + cannon.at() + ": " + Kinds.of(cannon.charge())))
                .appendAll(state.island()
                        .map(island -> island.sites()
                                .map(site ->
                                        Kinds.of(site._1()) + " " + site._2().centre())
                                .mkString("Sites: ", ", ", "")))
                .appendAll(state.rowingBoat()
                        .map(boat -> "The boat is at " + boat.centre().rounded() + ", and the ship at "
                                + state.hunt().island().ship().centre() + "."))
                .append(state.question());
        return lines.map(Names::printable).mkString("\n");
    }

    static String headline(SkirmishPosition state) {
        if (state.result() != null) {
            Result result = state.result();
            for (OwnRule rule : state.rules().own().find(own -> own.id().equals(result.reason()))) {
                return new RuleEvent.Won(
                                rule.id(), rule.about(), result.winners().map(state.sides()::get))
                        .sentence();
            }
            return new Ended(
                            state.result()
                                    .winners()
                                    .headOption()
                                    .map(seat -> state.seat(seat).name()),
                            state.result().reason())
                    .sentence();
        }
        String turn = state.round() == 0
                ? "The Captain gives his orders."
                : "Round " + state.round() + ", "
                        + state.seat(state.activeSeat()).name() + "'s turn.";
        String buried =
                state.map().map(site -> " The map marks " + site.title() + ".").getOrElse("");
        return turn
                + state.carrier()
                        .map(carrier -> " " + carrier.name() + " has the chest.")
                        .orElse(state.chest().map(at -> " The chest lies at " + at.rounded() + "."))
                        .getOrElse(buried);
    }

    private static String cards(SkirmishPosition state, int number) {
        Seat seat = state.seat(number);
        return seat.name() + (number == state.captainSeat() ? ", the Captain" : "") + ": led by "
                + state.leaderOf(number).map(Figure::name).getOrElse("?")
                + "; face down "
                + state.hiddenPiratesOf(number)
                        .map(Figure::name)
                        .padTo(seat.faceDown().count(), "?")
                        .mkString("[", ", ", "]")
                + "; hand "
                + seat.hand()
                        .cards()
                        .map(Card::id)
                        .padTo(seat.hand().size(), "?")
                        .mkString("[", ", ", "]")
                + (seat.memory().suspects().isEmpty()
                        ? ""
                        : state.suspectsOf(number).map(Figure::name).mkString("; suspects [", ", ", "]"));
    }

    static String details(SkirmishPosition state, Piece piece) {
        return Vector.of(Kinds.of(piece.pirate().weapon()))
                .prependAll(piece.owner()
                        .map(seat -> state.seat(seat).name() + (piece.isLeader() ? "'s Important Pirate" : "'s")))
                .appendAll(piece.pirate().gun().map(gun -> (piece.loaded() ? "loaded " : "empty ") + Kinds.of(gun)))
                .appendAll(Option.when(
                        piece.pirate().knack() != 0, "knack " + piece.pirate().knack()))
                .appendAll(state.rules().kindsOf(piece.name()))
                .appendAll(Option.when(piece.isWounded(), Kinds.of(piece.wound()) + " wound"))
                .appendAll(Option.when(piece.drink() != Drink.SOBER, Kinds.of(piece.drink())))
                .appendAll(Option.when(piece.place() != Place.ASHORE, Kinds.of(piece.place())))
                .appendAll(Option.when(piece.duty() != Duty.NONE, piece.duty().title()))
                .appendAll(Option.when(
                        state.isHunt(),
                        "moved by " + state.seat(Sides.moverOf(state, piece)).name()))
                .mkString(", ");
    }
}
