package io.github.broadside.boats.display;

import io.github.broadside.boats.seamanship.Boat;
import io.github.broadside.boats.seamanship.Conditions;
import io.github.broadside.boats.seamanship.Gunnery;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.boats.state.Craft.Motion;
import io.github.broadside.boats.state.Figure;
import io.github.broadside.boats.state.Side;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Box;
import io.github.broadside.core.table.Numbers;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.text.Names;
import io.github.broadside.core.text.Phrases;
import io.vavr.collection.Vector;

/** A race in words, for a terminal and for the picture's captions. */
public final class BoatsDescription {
    private BoatsDescription() {}

    public static String of(BoatsPosition race) {
        Vector<String> lines = Vector.of(headline(race), weather(race.conditions()) + ".");
        for (int seat = 0; seat < race.sides().size(); seat++) {
            Side side = race.sides().get(seat);
            lines = lines.append(side.articles().side())
                    .append("  " + side.name() + where(side.hull()) + ": " + ship(race, side))
                    .appendAll(race.boatsOf(seat)
                            .map(craft -> "  " + craft.name()
                                    + craft.place().map(BoatsDescription::where).getOrElse("") + ": "
                                    + boat(race, craft)))
                    .appendAll(race.figuresOf(seat)
                            .map(figure -> "  " + figure.name() + " at " + Phrases.place(figure.at()) + ": "
                                    + figure(figure)));
        }
        lines = lines.appendAll(race.heaps().map(heap -> "Heap at " + Phrases.place(heap.at()) + ": " + heap.cargo()));
        return lines.appendAll(race.waters().land().map(BoatsDescription::land))
                .map(Names::printable)
                .mkString("\n");
    }

    private static String land(Shape land) {
        Box box = land.box();
        return "Land from " + Phrases.place(Point.at(box.west(), box.south())) + " to "
                + Phrases.place(Point.at(box.east(), box.north()));
    }

    static String headline(BoatsPosition race) {
        String standing = race.turn()
                .result()
                .map(result ->
                        result.inWords(seat -> race.sides().get(seat).articles().side()))
                .getOrElse(() -> race.side().articles().side() + " to play");
        return "Round " + Math.max(1, race.round()) + ", " + standing + ".";
    }

    static String weather(Conditions conditions) {
        String wind = switch (conditions.wind()) {
            case CALM -> "No wind";
            case LIGHT -> "Light wind from " + conditions.windFrom();
            case FRESH -> "Fresh wind from " + conditions.windFrom();
        };
        String current = switch (conditions.current()) {
            case NONE -> "still water";
            case GENTLE -> "gentle current to " + conditions.currentTo();
            case STRONG -> "strong current to " + conditions.currentTo();
        };
        return wind + ", " + current;
    }

    static String ship(BoatsPosition race, Side side) {
        return Phrases.plain(side.ship().way()) + ", crew " + side.crew() + " (" + side.freeHands()
                + " free), " + side.hold() + " in the hold (" + race.loadsNeeded() + " loads wanted), "
                + Numbers.rounded(race.toGo(side)) + " in from the line"
                + side.towingOn().map(ma -> ", towing a prize on " + ma + " MA").getOrElse("");
    }

    static String boat(BoatsPosition race, Craft craft) {
        Boat boat = craft.boat();
        if (boat.isSunk()) {
            return "sunk";
        }
        return Vector.of(Kinds.of(craft.status()), Numbers.rounded(boat.length().value(), 2) + " in")
                .append("strength " + boat.strength() + " of " + boat.fullStrength())
                .append("crew " + boat.figures() + " (" + craft.freeHands() + " free)")
                .append(boat.cargo().isEmpty() ? "" : boat.cargo().toString())
                .append(
                        Gunnery.check(boat).isEmpty()
                                ? craft.guns()
                                        .map(gun -> "gun at the " + Kinds.of(gun.end()))
                                        .mkString(", ")
                                : "")
                .append("room for " + boat.roomForLoads() + " loads")
                .append(craft.papers().captain() ? "Captain's boat" : "")
                .appendAll(race.rules().kindsOf(craft.name()))
                .append(craft.isTied() ? "on the lines" : "")
                .append(tow(race, craft))
                .append(craft.work().motion() == Motion.FREE ? "" : "move used")
                .filter(part -> !part.isEmpty())
                .mkString(", ");
    }

    private static String tow(BoatsPosition race, Craft craft) {
        Craft other = race.partnerOf(craft);
        return other == null ? "" : (race.inTowOf(craft) == null ? "towed by " : "towing ") + other.name();
    }

    static String figure(Figure figure) {
        return (figure.swimming() ? "swimming" : "on foot") + (figure.laden() ? " with a load, " : ", ")
                + Numbers.rounded(figure.ma()) + " MA";
    }

    private static String where(Hull hull) {
        Angle heading = Angle.degrees(Math.rint(hull.heading().degrees() * 10) / 10);
        return " at " + Phrases.place(hull.centre()) + " facing " + heading;
    }
}
