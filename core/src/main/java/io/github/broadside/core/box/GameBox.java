package io.github.broadside.core.box;

import io.github.broadside.core.Game;
import io.github.broadside.core.Setup;
import io.github.broadside.core.rules.HouseRule;
import io.github.broadside.core.rules.Part;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/**
 * What comes in a game's box: its rules, scenarios, house rules and resolvers, all by name. Provide one as a service,
 * and {@link Games} finds it for the command line, saves and the engine protocol.
 *
 * @param <S> the game's states
 * @param <A> the game's actions
 */
public interface GameBox<S, A> {
    /** The rules. */
    Game<S, A> game();

    /** The game's full title and its author. */
    String title();

    /** Its title for one of its states, which an edition may change. */
    default String titleOf(Object state) {
        return title();
    }

    /** The names of its scenarios, the default first. */
    Seq<String> scenarios();

    /** Sets up a scenario whose name is spelled exactly as in {@link #scenarios()}. */
    Setup<S, A> setUp(String scenario);

    /** Sets up a scenario, however its name is spelled. An unknown one is a {@link BadInputException}. */
    default Setup<S, A> scenario(String name) {
        return setUp(Names.choose(game().name() + " scenario", name, scenarios(), known -> known));
    }

    /** Sets up the default scenario. */
    default Setup<S, A> standard() {
        return setUp(scenarios().head());
    }

    /** Sets up a scenario that someone wrote. Any fault in it is a {@link BadInputException}. */
    default Setup<S, A> read(ScenarioFile file) {
        throw new BadInputException("The game " + game().name() + " has no scenario files");
    }

    /** Its house rules, with a flag for each that a {@link io.github.broadside.core.rules.RuleSheet} adds. */
    default Seq<HouseRule<?>> houseRules() {
        return Vector.empty();
    }

    /** The parts of its rules that a caller's own can change. */
    default Seq<Part<?, ?>> parts() {
        return Vector.empty();
    }

    /** Its rules that can be resolved with no game round them. */
    default Seq<NamedResolver> resolvers() {
        return Vector.empty();
    }
}
