package io.github.broadside.examples.sitting;

import io.github.broadside.core.Game;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.RefusedException;
import io.github.broadside.core.form.Answer;
import io.github.broadside.core.form.Dialogue;
import io.github.broadside.core.form.Free;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.github.broadside.examples.terminal.Output;
import io.github.broadside.examples.terminal.Output.Style;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.Locale;
import java.util.function.Supplier;

/** Takes a person through one decision's dialogue. An answer is its number in the list, or the start of its words. */
final class Questioner<S, A> {
    private static final int MOST_LISTED = 40;

    /** A line of the list. One that is final plays its action, though more could be added to it. */
    private record Line<A>(String label, Supplier<Dialogue<A>> after, boolean isFinal) {}

    private final Game<S, A> game;
    private final S view;
    private final Dialogue<A> first;
    private Dialogue<A> now;
    private Seq<Line<A>> lines = Vector.empty();

    Questioner(Game<S, A> game, S view) {
        this.game = game;
        this.view = view;
        this.first = Dialogue.of(game, view);
        this.now = first;
    }

    void ask(Output out) {
        Dialogue<A> here = now;
        lines = here.next()
                .map(answer -> new Line<>(label(answer), () -> here.then(answer), false))
                .prependAll(here.action().map(action -> new Line<>("Play it", () -> here, true)));
        out.line(here.question());
        print(out, "type one, or its first letters");
        here.free().forEach(free -> out.line(Style.DIM, "      or " + free));
    }

    private static String label(Answer answer) {
        boolean saysItsValue =
                Names.key(answer.label()).startsWith(Names.key(answer.value().replace("\"", "")))
                        || answer.at().isDefined();
        return answer.label()
                + (saysItsValue ? "" : " [" + answer.value() + "]")
                + answer.chance().map(chance -> "  " + chance.percent()).getOrElse("");
    }

    /** Lists the whole actions on the menu whose text has all of some words. */
    void list(String words, Output out) {
        Vector<String> wanted = Vector.of(words.split("\\s+", -1)).map(Names::key);
        Vector<A> found =
                game.menu(view).toVector().filter(action -> wanted.forAll(Names.key(game.text(action))::contains));
        if (found.isEmpty()) {
            throw new BadInputException("No action on the menu has " + Names.show(words) + " in it");
        }
        now = first;
        lines = found.map(action -> new Line<>(
                game.text(action), () -> first.after(first.answersFor(action)).get(), true));
        print(out, "type \"list WORDS\" to search");
    }

    private void print(Output out, String advice) {
        lines.take(MOST_LISTED)
                .forEachWithIndex((line, place) ->
                        out.line(String.format(Locale.ROOT, "%5s %s", mark() + (place + 1) + ".", line.label)));
        if (lines.size() > MOST_LISTED) {
            out.line(Style.DIM, "      and " + (lines.size() - MOST_LISTED) + " more: " + advice);
        }
    }

    /** Where a number can itself be the answer, a place in the list is written #3. */
    private String mark() {
        boolean takesNumbers = now.free().exists(Free.Amount.class::isInstance)
                || now.next().exists(answer -> answer.value().matches("[0-9]+"));
        return takesNumbers ? "#" : "";
    }

    private Option<Line<A>> picked(String typed) {
        if (!typed.matches((mark().isEmpty() ? "#?" : "#") + "[0-9]{1,9}")) {
            return Option.none();
        }
        int number = Integer.parseInt(typed.replace("#", ""));
        if (number < 1 || number > lines.size()) {
            throw new BadInputException("The list goes from 1 to " + lines.size() + ", not " + number);
        }
        return Option.some(lines.get(number - 1));
    }

    /** The text of the action that a person means: the one that this number completes, or else what was typed. */
    String meant(String typed) {
        return picked(typed)
                .fold(
                        () -> typed,
                        line -> game.text(line.after
                                .get()
                                .action()
                                .getOrElseThrow(() -> new BadInputException(
                                        line.label + " is not a whole action; choose it first, or type one out"))));
    }

    /** The answers that can follow some that are typed but not yet entered. */
    Seq<String> following(Seq<String> words) {
        try {
            return (words.isEmpty() ? now : after(now, words.mkString(" ")))
                    .next()
                    .map(Answer::value);
        } catch (BadInputException | RefusedException e) {
            return Vector.empty();
        }
    }

    boolean isUnderWay() {
        return now.chosen().nonEmpty();
    }

    void back() {
        now = first.after(now.chosen().dropRight(1)).getOrElse(first);
    }

    /**
     * Takes one or more answers, and gives the action once there is no more to say.
     *
     * @throws RefusedException if they lead nowhere, and then the question stands
     */
    Option<A> hear(String typed) {
        Option<Line<A>> line = picked(typed);
        now = line.fold(() -> after(now, typed), each -> each.after.get());
        return now.action()
                .filter(any -> line.exists(Line::isFinal)
                        || (now.next().isEmpty() && now.free().isEmpty()));
    }

    private Dialogue<A> after(Dialogue<A> dialogue, String typed) {
        Either<Refusal, Dialogue<A>> whole = one(dialogue, typed);
        String[] words = typed.split("\\s+", 2);
        if (whole.isRight() || words.length == 1) {
            return whole.getOrElseThrow(RefusedException::new);
        }
        return after(one(dialogue, words[0]).getOrElseThrow(() -> new RefusedException(whole.getLeft())), words[1]);
    }

    /** Only words are completed: half of a number or a place would be another. */
    private Either<Refusal, Dialogue<A>> one(Dialogue<A> dialogue, String typed) {
        Either<Refusal, Dialogue<A>> exact = dialogue.after(typed);
        if (exact.isRight()
                || !Character.isLetter(typed.codePointAt(0))
                || Character.isDigit(typed.charAt(typed.length() - 1))) {
            return exact;
        }
        Seq<Answer> begun = dialogue.next()
                .filter(answer -> Names.key(answer.value().replace("\"", "")).startsWith(Names.key(typed)));
        if (begun.size() > 1) {
            throw new BadInputException(Names.show(typed) + " could be "
                    + begun.take(MOST_LISTED).map(Answer::value).mkString(", "));
        }
        return begun.isEmpty() ? exact : Either.right(dialogue.then(begun.head()));
    }
}
