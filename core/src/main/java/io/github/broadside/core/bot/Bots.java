package io.github.broadside.core.bot;

import io.github.broadside.core.Bot;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Vector;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The bots that play any game. */
public final class Bots {
    /** The iterations of the bot named {@code mcts}. */
    public static final int USUAL_ITERATIONS = 1_000;

    /** The longest that {@link #hard} thinks over one decision, which leaves a table time to answer within two seconds. */
    public static final Duration LONGEST_THOUGHT = Duration.ofMillis(1_500);

    private static final int HARD_ITERATIONS = 3_000;
    private static final int DECISIONS_A_SLIP = 6;

    private static final Pattern BUDGET = Pattern.compile("([0-9]{1,9}) *(ms)?", Pattern.CASE_INSENSITIVE);

    private Bots() {}

    /** A bot that picks from the menu at random. */
    public static <S, A> NamedBot<S, A> random() {
        return new Entrant<>("random", Bot.random(), true);
    }

    /** The game's own bot. */
    public static <S, A> NamedBot<S, A> heuristic() {
        return named("heuristic", decision -> decision.game().heuristic().choose(decision));
    }

    /** An opponent for a first game: the heuristic, but one decision in six is picked at random. */
    public static <S, A> NamedBot<S, A> easy() {
        return named(
                "easy",
                decision -> decision.dice().below(DECISIONS_A_SLIP) == 0
                        ? decision.menu().pick(decision.dice())
                        : decision.game().heuristic().choose(decision));
    }

    /** A strong opponent that keeps nobody waiting: a search of 3,000 iterations, cut short after {@link #LONGEST_THOUGHT}. */
    public static <S, A> NamedBot<S, A> hard() {
        return named("hard", Bots.<S, A>treeSearch(HARD_ITERATIONS).within(LONGEST_THOUGHT));
    }

    /** A tree search with so many iterations for each decision. */
    public static <S, A> TreeSearch<S, A> treeSearch(int iterations) {
        return TreeSearch.of(iterations);
    }

    /** A tree search that thinks for so long over each decision. Its games cannot be reproduced from their seeds. */
    public static <S, A> TreeSearch<S, A> treeSearch(Duration time) {
        return TreeSearch.of(time);
    }

    /** Gives a bot a name for reports. */
    public static <S, A> NamedBot<S, A> named(String name, Bot<S, A> bot) {
        return Entrant.of(name, bot);
    }

    /** Whether a bot is known only ever to pick from the menu, so that its actions need no check. */
    public static boolean keepsToTheMenu(Bot<?, ?> bot) {
        return bot instanceof Entrant<?, ?> entrant && entrant.keepsToMenu();
    }

    /** The names that {@link #byName} knows. */
    public static Vector<String> names() {
        return Vector.of("random", "heuristic", "mcts", "mcts:ITERATIONS", "easy", "fair", "hard");
    }

    /** The bot of a name such as {@code heuristic}, {@code mcts:1000} or {@code mcts:50ms}, or a {@link BadInputException}. */
    public static <S, A> NamedBot<S, A> byName(String name) {
        int colon = name.indexOf(':');
        if (colon >= 0 && Names.same(name.substring(0, colon), "mcts")) {
            return searchWithin(name.substring(colon + 1).strip());
        }
        return switch (Names.key(name)) {
            case "random" -> random();
            case "heuristic" -> heuristic();
            case "mcts" -> named("mcts", treeSearch(USUAL_ITERATIONS));
            case "easy" -> easy();
            case "fair" -> named("fair", heuristic());
            case "hard" -> hard();
            default -> throw BadInputException.unknown("bot", name, names());
        };
    }

    private static <S, A> TreeSearch<S, A> searchWithin(String budget) {
        Matcher parts = BUDGET.matcher(budget);
        int amount = parts.matches() ? Integer.parseInt(parts.group(1)) : 0;
        if (amount < 1 || amount > TreeSearch.MAX_ITERATIONS) {
            throw new BadInputException("After mcts: comes a whole number of iterations from 1 to "
                    + TreeSearch.MAX_ITERATIONS + ", or a time such as 50ms, not " + Names.show(budget));
        }
        return parts.group(2) == null ? treeSearch(amount) : treeSearch(Duration.ofMillis(amount));
    }
}
