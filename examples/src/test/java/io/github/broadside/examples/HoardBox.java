package io.github.broadside.examples;

import io.github.broadside.core.Game;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Setup;
import io.github.broadside.core.box.GameBox;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.examples.Hoard.Action;
import io.github.broadside.examples.Hoard.State;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;

/** Provides {@link Hoard} as a service, as a stranger would. */
public final class HoardBox implements GameBox<State, Action> {
    /** A name that would run as markup, or fill a slot of the page's template, if it did not stay text. */
    public static final String MARKUP_NAME = "</script><!--<img src=x onerror=\"window.ran=1\">{{data}}$1\\";

    /** A name that would wipe a terminal. */
    public static final String CONTROL_NAME = "Zoë\033[2J\u009b1m";

    private record Players(Vector<String> names) implements Setup<State, Action> {
        @Override
        public Game<State, Action> game() {
            return new Hoard();
        }

        @Override
        public Either<Refusal, State> layOut() {
            return Either.right(new State(names, Vector.of(0, 0), "none", false, 0, 0));
        }

        @Override
        public Setup<State, Action> rule(String name, String value) {
            throw BadInputException.unknown("house rule", name, Vector.empty());
        }
    }

    @Override
    public Game<State, Action> game() {
        return new Hoard();
    }

    @Override
    public String title() {
        return "Hoard";
    }

    @Override
    public Seq<String> scenarios() {
        return Vector.of("plain", "odd-names");
    }

    @Override
    public Setup<State, Action> setUp(String scenario) {
        return new Players(scenario.equals("plain") ? Vector.of("Ann", "Bob") : Vector.of(MARKUP_NAME, CONTROL_NAME));
    }
}
