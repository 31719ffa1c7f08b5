package io.github.broadside.core;

import io.github.broadside.core.json.Json;
import io.github.broadside.dice.GivenDice;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/**
 * A decision in a save's log, or with no seat the opening. With a seat and no action it is a concession. A correction has no seat.
 *
 * @param story what was told of it; format 1 has none
 */
record Logged(
        Option<Integer> seat,
        Option<String> action,
        Option<LoggedCorrection> correction,
        Vector<Throw> rolls,
        Vector<Card> draws,
        Option<Vector<Told>> story) {

    record Throw(String purpose, int sides, Vector<Integer> faces) {}

    record Card(String pile, String card) {}

    static Logged of(Option<Integer> seat, Option<String> action, Seq<Event> events) {
        Vector<Throw> rolls = Vector.empty();
        Vector<Card> draws = Vector.empty();
        for (Event event : events) {
            if (event instanceof Rolled roll) {
                rolls = rolls.append(
                        new Throw(roll.purpose(), roll.sides(), roll.faces().toVector()));
            } else if (event instanceof Drawn draw) {
                draws = draws.append(new Card(draw.pile(), draw.card().getOrElse("")));
            }
        }
        return new Logged(seat, action, Option.none(), rolls, draws, Option.none());
    }

    static Logged of(LoggedCorrection correction) {
        return new Logged(
                Option.none(), Option.none(), Option.some(correction), Vector.empty(), Vector.empty(), Option.none());
    }

    Logged telling(Seq<Event> events, int seats) {
        return new Logged(seat, action, correction, rolls, draws, Option.some(Told.all(events, seats)));
    }

    Logged untold() {
        return new Logged(seat, action, correction, rolls, draws, Option.none());
    }

    boolean isAtOddsWithItsStory() {
        return correction.isEmpty()
                && story.exists(told -> !of(seat, action, told.map(Told::again)).equals(untold()));
    }

    /** Dice that fall as these did. */
    GivenDice dice() {
        return GivenDice.of(rolls.flatMap(Throw::faces), draws.map(Card::card));
    }

    /** The rolls and draws as events, with only what the log says of them. It does not say who saw a card. */
    Vector<Event> luck() {
        Vector<Event> thrown = rolls.map(roll -> new Rolled(
                roll.purpose(),
                Game.NOBODY,
                "",
                roll.sides(),
                roll.faces(),
                List.empty(),
                roll.faces().sum().intValue(),
                Option.none(),
                Option.none()));
        return thrown.appendAll(
                draws.map(draw -> new Drawn(draw.pile(), Game.NOBODY, false, Option.some(draw.card()))));
    }

    Json json() {
        Json json = Json.of(untold());
        json = rolls.isEmpty() ? json.without("rolls") : json;
        json = draws.isEmpty() ? json.without("draws") : json;
        return story.isEmpty() ? json : json.with("story", story.get().map(Told::json));
    }
}
