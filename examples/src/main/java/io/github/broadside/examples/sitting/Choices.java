package io.github.broadside.examples.sitting;

import io.github.broadside.core.Game;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.github.broadside.examples.terminal.Output;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.Locale;

/** The numbered list that a player picks from: a part of a menu, which may hold hundreds of actions. */
final class Choices {
    private static final int SHORT = 12;
    private static final int LONG = 60;

    private final Vector<String> shown;
    private final int outOf;

    private Choices(Vector<String> shown, int outOf) {
        this.shown = shown;
        this.outOf = outOf;
    }

    /** A few actions of every kind, and always the one that a seat out of time would play, in the menu's order. */
    static <S, A> Choices sample(Game<S, A> game, S view) {
        Vector<A> menu = game.menu(view).toVector();
        Seq<Vector<A>> kinds = menu.groupBy(Object::getClass).values();
        Vector<A> picked = Vector.of(game.onTimeout(view));
        int each = Math.max(1, SHORT / kinds.size());
        for (Vector<A> kind : kinds) {
            picked = picked.appendAll(spread(kind, each));
        }
        Vector<A> listed = menu.size() <= SHORT ? menu : menu.filter(picked::contains);
        return new Choices(listed.map(game::text), menu.size());
    }

    /** The actions whose text has all of some words. */
    static <S, A> Choices matching(Game<S, A> game, S view, String words) {
        Vector<String> wanted = Vector.of(words.split("\\s+", -1)).map(Names::key);
        Vector<String> found =
                game.menu(view).toVector().map(game::text).filter(text -> wanted.forAll(Names.key(text)::contains));
        if (found.isEmpty()) {
            throw new BadInputException("No action on the menu has " + Names.show(words) + " in it");
        }
        return new Choices(spread(found, LONG), found.size());
    }

    private static <T> Vector<T> spread(Vector<T> all, int most) {
        return all.size() <= most ? all : Vector.tabulate(most, place -> all.get(place * all.size() / most));
    }

    void print(Output out) {
        for (int place = 0; place < shown.size(); place++) {
            String number = isNumbered() ? (place + 1) + "." : "";
            out.line(String.format(Locale.ROOT, "%5s %s", number, shown.get(place)));
        }
        if (outOf > shown.size()) {
            out.line(Output.Style.DIM, "      and " + (outOf - shown.size()) + " more: type \"list WORDS\" to search");
        }
    }

    /** The action that a player means: the one of this number, or else the text itself. */
    String meant(String typed) {
        if (!isNumbered() || !isNumber(typed)) {
            return typed;
        }
        int number = Integer.parseInt(typed);
        if (number < 1 || number > shown.size()) {
            throw new BadInputException("The list goes from 1 to " + shown.size() + ", not " + number);
        }
        return shown.get(number - 1);
    }

    /** In a game whose actions are themselves numbers, a number must mean the action. */
    private boolean isNumbered() {
        return !shown.exists(Choices::isNumber);
    }

    private static boolean isNumber(String text) {
        return text.matches("[0-9]{1,9}");
    }
}
