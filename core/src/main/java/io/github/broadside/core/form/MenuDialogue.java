package io.github.broadside.core.form;

import io.github.broadside.core.Game;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Refusals;
import io.github.broadside.core.picture.Mark;
import io.github.broadside.core.text.BadInputException;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;

/** The dialogue of a game with no forms: one question, whose answers are the actions on its menu. */
record MenuDialogue<S, A>(Game<S, A> game, S view, Option<A> action) implements Dialogue<A> {
    /** An action on the menu, as an answer. */
    static final class Item extends Answer {
        private final String text;
        private final int place;

        Item(String text, int place) {
            this.text = text;
            this.place = place;
        }

        @Override
        public String value() {
            return text;
        }

        @Override
        public String label() {
            return text;
        }

        @Override
        public int index() {
            return place;
        }
    }

    @Override
    public Seq<String> indexNames() {
        return Vector.tabulate(size(), place -> "action " + place);
    }

    @Override
    public String question() {
        return action.fold(() -> "What do you do?", chosen -> "Play \"" + game.text(chosen) + "\"?");
    }

    @Override
    public Seq<String> chosen() {
        return action.map(game::text).toVector();
    }

    @Override
    public Seq<Answer> next() {
        return action.isDefined()
                ? Vector.empty()
                : game.menu(view)
                        .iterator()
                        .take(MOST_ON_A_PLAIN_MENU)
                        .map(game::text)
                        .toVector()
                        .zipWithIndex(Item::new);
    }

    @Override
    public Option<Free> free() {
        return Option.none();
    }

    @Override
    public Seq<Mark> guides() {
        return Vector.empty();
    }

    @Override
    public int size() {
        return MOST_ON_A_PLAIN_MENU;
    }

    @Override
    public Either<Refusal, Dialogue<A>> after(Seq<String> values) {
        if (values.isEmpty()) {
            return Either.right(this);
        }
        if (chosen().size() + values.size() > 1) {
            return Either.left(new Refusals.NoSuchAnswer(values.last(), "an action of this game is one answer"));
        }
        try {
            A answer = game.parse(values.head());
            return game.check(view, answer)
                    .fold(() -> Either.right(new MenuDialogue<>(game, view, Option.some(answer))), Either::left);
        } catch (BadInputException e) {
            return Either.left(new Refusals.Unreadable(String.valueOf(e.getMessage())));
        }
    }

    @Override
    public Seq<Refusal> reasonsAgainst(String value) {
        return Vector.empty();
    }

    @Override
    public Seq<String> answersFor(A other) {
        return Vector.of(game.text(other));
    }
}
