package io.github.broadside.fleet;

import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.text.Phrases;
import io.github.broadside.fleet.FleetAction.Ahead;
import io.github.broadside.fleet.FleetAction.Helm;
import io.github.broadside.fleet.FleetAction.Order;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** Phrases that events and refusals share. */
final class Wording {
    private Wording() {}

    /** "turns 90° to port and sails 3 inches". */
    static String course(Seq<Order> orders) {
        Vector<String> phrases = Vector.empty();
        Seq<Order> rest = orders;
        while (!rest.isEmpty()) {
            Order order = rest.head();
            int repeats = rest.prefixLength(order::equals);
            phrases = phrases.append(phrase(order, repeats));
            rest = rest.drop(repeats);
        }
        if (phrases.size() < 2) {
            return phrases.headOption().getOrElse("lies still");
        }
        return phrases.init().mkString(", ") + " and " + phrases.last();
    }

    /** Several ships' moves as one: "Gull and 4 more ships sail, and 1 lies still." */
    static String squadron(Seq<FleetEvent.Sailed> moves) {
        Seq<String> sailing = moves.filter(move -> move.orders().nonEmpty()).map(FleetEvent.Sailed::ship);
        int still = moves.size() - sailing.size();
        if (sailing.isEmpty()) {
            return ships(moves.map(FleetEvent.Sailed::ship)) + " lie still.";
        }
        String rest = still == 0
                ? ""
                : ", and " + Phrases.count(still, "other") + (still == 1 ? " lies still" : " lie still");
        return ships(sailing) + (sailing.size() == 1 ? " sails" : " sail") + rest + ".";
    }

    private static String ships(Seq<String> names) {
        return names.size() <= 2 ? Phrases.list(names) : names.head() + " and " + (names.size() - 1) + " more ships";
    }

    private static String phrase(Order order, int repeats) {
        if (order instanceof Ahead ahead) {
            return "sails " + Phrases.inches(ahead.inches() * repeats);
        }
        return "turns " + 45 * repeats + "° to " + Kinds.of((Helm) order);
    }
}
