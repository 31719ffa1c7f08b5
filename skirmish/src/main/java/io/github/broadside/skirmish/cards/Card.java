package io.github.broadside.skirmish.cards;

import io.github.broadside.core.Refusal;
import io.github.broadside.core.json.Identified;
import io.github.broadside.core.text.Titled;
import io.github.broadside.skirmish.Figure;
import io.github.broadside.skirmish.SkirmishState;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * A kind of play card. To add one, implement this as an immutable value with {@code equals} (a record or an enum) and put
 * it in a {@link Deck}. Provided as a service, it is also known by its id to scenario files, saves and the command line.
 *
 * <p>{@link #aims} and {@link #check} may be handed the true state. They must read only what the seat may know: public
 * facts, and its own hand, pirates and leader. The contract kit finds a card that reads more.
 */
public interface Card extends Identified, Titled {
    /** Its name in a sentence. */
    @Override
    String title();

    /**
     * Ways to play it now, for the menu, with no repeats. Those that {@link #check} refuses are left off. A dialogue
     * offers these, and any other figure or place that {@code check} allows.
     */
    Seq<Aim> aims(SkirmishState state, int seat);

    /** Why the seat may not play it now with this aim, if it may not. It must cope with any aim at all. */
    Option<Refusal> check(SkirmishState state, int seat, Aim aim);

    /** Carries out a play that {@link #check} allowed. */
    void play(Stage stage, Aim aim);

    /** An aim that {@link #check} allowed, as the words that follow its title in the story: "on Ned". Everyone hears them. */
    default String phrase(SkirmishState state, Aim aim) {
        Seq<String> names =
                aim.words().map(word -> state.findFigure(word).map(Figure::name).getOrElse(word));
        return names.isEmpty() ? "" : names.mkString("on ", ", ", "");
    }

    /** One plain sentence on what it does, for a glossary; or nothing. */
    default String about() {
        return "";
    }

    /** Whether it leaves the game when played, instead of being discarded. */
    default boolean isPlayedOnce() {
        return false;
    }

    /** Whether this legal play plainly does the seat good, given its view. The heuristic plays a card of your own when it does. */
    default boolean isWise(SkirmishState view, int seat, Aim aim) {
        return true;
    }
}
