package io.github.broadside.core.bot;

import io.github.broadside.core.Bot;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Vector;

/** The bots that play any game. */
public final class Bots {
    /** The iterations of the bot named {@code mcts}. */
    public static final int USUAL_ITERATIONS = 1_000;

    private Bots() {}

    /** A bot that picks from the menu at random. */
    public static <S, A> NamedBot<S, A> random() {
        return new Entrant<>("random", Bot.random(), true);
    }

    /** The game's own bot. */
    public static <S, A> NamedBot<S, A> heuristic() {
        return named("heuristic", decision -> decision.game().heuristic().choose(decision));
    }

    /** A tree search with so many iterations for each decision. */
    public static <S, A> TreeSearch<S, A> treeSearch(int iterations) {
        return TreeSearch.of(iterations);
    }

    /** Gives a bot a name for reports. */
    public static <S, A> NamedBot<S, A> named(String name, Bot<S, A> bot) {
        return Entrant.of(name, bot);
    }

    /** The names that {@link #byName} knows. */
    public static Vector<String> names() {
        return Vector.of("random", "heuristic", "mcts", "mcts:ITERATIONS");
    }

    /** The bot of a name such as {@code heuristic} or {@code mcts:1000}, or a {@link BadInputException}. */
    public static <S, A> NamedBot<S, A> byName(String name) {
        int colon = name.indexOf(':');
        if (colon >= 0 && Names.same(name.substring(0, colon), "mcts")) {
            return treeSearch(iterations(name.substring(colon + 1).strip()));
        }
        return switch (Names.key(name)) {
            case "random" -> random();
            case "heuristic" -> heuristic();
            case "mcts" -> named("mcts", treeSearch(USUAL_ITERATIONS));
            default -> throw BadInputException.unknown("bot", name, names());
        };
    }

    private static int iterations(String text) {
        int iterations = text.matches("[0-9]{1,9}") ? Integer.parseInt(text) : 0;
        if (iterations < 1 || iterations > TreeSearch.MAX_ITERATIONS) {
            throw new BadInputException("The iterations of mcts:ITERATIONS are a whole number from 1 to "
                    + TreeSearch.MAX_ITERATIONS + ", not " + Names.show(text));
        }
        return iterations;
    }
}
