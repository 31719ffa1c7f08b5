package io.github.broadside.examples.serve;

import io.github.broadside.core.Bot;
import io.github.broadside.core.bot.Bots;
import io.github.broadside.core.text.Names;
import io.github.broadside.examples.guest.Guests;
import io.github.broadside.examples.sitting.Lineup;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;

/**
 * The players that a server has for its seats. Outside bots come only from its command line, never from a request or a file.
 *
 * @param guests what makes them
 * @param invited the outside bots' names
 */
public record Bench(Guests guests, Seq<String> invited) {
    private static final Map<String, String> OURS = LinkedHashMap.of(
            Lineup.HUMAN,
            "A person",
            "easy",
            "An easy bot",
            "fair",
            "A fair bot",
            "hard",
            "A hard bot",
            "random",
            "A bot that plays at random");

    private static final String SEARCH = "mcts";

    /** Tries each bot, so that a wrong name is refused at once. */
    public Bench {
        invited.forEach(name -> guests.dismiss(guests.one(name)));
    }

    /** Each player's name, with what the lobby calls it. */
    Map<String, String> players() {
        return OURS.merge(invited.toLinkedMap(name -> name, Names::printable));
    }

    /** The players that a request may name: the lobby's, and the command line's that need no budget. */
    Seq<String> names() {
        return players().keySet().toVector().append(Lineup.USUAL_BOT).append(SEARCH);
    }

    Bot<Object, Object> bot(String name) {
        if (Guests.isOutside(name) && !invited.contains(name)) {
            throw new IllegalStateException(
                    "it has the bot " + Names.show(name) + ", so start the server with that in --bots");
        }
        return name.equals(SEARCH)
                ? Bots.treeSearch(Bots.USUAL_ITERATIONS).within(Bots.LONGEST_THOUGHT)
                : guests.one(name);
    }
}
