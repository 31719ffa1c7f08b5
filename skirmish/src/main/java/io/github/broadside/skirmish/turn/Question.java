package io.github.broadside.skirmish.turn;

import io.github.broadside.core.Menu;
import io.github.broadside.core.Refusal;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishRefusal.NotNow;
import io.github.broadside.skirmish.deck.AaahJimLad;
import io.github.broadside.skirmish.deck.TreacherousAct;
import io.github.broadside.skirmish.hunt.Henchmen;
import io.github.broadside.skirmish.hunt.Posting;
import io.github.broadside.skirmish.hunt.Promoting;
import io.github.broadside.skirmish.hunt.RevealChance;
import io.github.broadside.skirmish.hunt.TellingOff;
import io.github.broadside.skirmish.moving.Moving;
import io.github.broadside.skirmish.state.Play;
import io.github.broadside.skirmish.state.Position;
import org.jspecify.annotations.Nullable;

/** A decision that a seat must make. Nothing here but {@link #answer} may depend on what that seat cannot see. */
public sealed interface Question extends Pending
        permits Turn,
                Window,
                FirstTurn,
                Moving,
                Henchmen,
                Posting,
                TellingOff,
                RevealChance,
                Promoting,
                AaahJimLad.Showing,
                TreacherousAct.Standoff {
    /** The seat that is asked. */
    int seat();

    /** The question, for a person. */
    String text(Position state);

    /** Good answers, with a modest one first. */
    Menu<SkirmishAction> menu(Position state);

    /** Why an action is no answer, or null if it is one. */
    @Nullable
    Refusal check(Position state, SkirmishAction action);

    /** Carries out an answer. The question has been taken off the agenda, and puts itself back if it is not done. */
    void answer(Play play, SkirmishAction action);

    /** Whether, from public facts, there is nothing to ask. */
    default boolean isMoot(Position state) {
        return !state.isPlaying(seat());
    }

    /** Goes on without an answer to a moot question, which has been taken off the agenda. */
    default void skip(Play play) {}

    /** The refusal of an action of the wrong sort. */
    default Refusal notNow(Position state) {
        return new NotNow(text(state));
    }
}
