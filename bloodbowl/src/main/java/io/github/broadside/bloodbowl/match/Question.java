package io.github.broadside.bloodbowl.match;

import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlRefusal.NotAnAnswer;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.blocking.BlockDice;
import io.github.broadside.bloodbowl.kickoff.SettingUp;
import io.github.broadside.bloodbowl.kickoff.Whip;
import io.github.broadside.bloodbowl.prematch.Booty;
import io.github.broadside.bloodbowl.prematch.Smuggling;
import io.github.broadside.bloodbowl.prematch.Toss;
import io.github.broadside.bloodbowl.rolls.ReRolls;
import io.github.broadside.bloodbowl.turn.Acting;
import io.github.broadside.bloodbowl.turn.Shots;
import io.github.broadside.bloodbowl.turn.TeamTurn;
import io.github.broadside.core.Menu;
import io.github.broadside.core.Refusal;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** A procedure that waits for a coach. */
public sealed interface Question extends Procedure
        permits Acting,
                BlockDice.Pick,
                Booty,
                PlayerChoice,
                ReRolls.Choice,
                SettingUp,
                Shots.LastShot,
                Smuggling,
                SquareChoice,
                TeamTurn,
                Toss.Call,
                Whip,
                YesNo {
    Prompt prompt(Play play);

    Menu<BloodBowlAction> menu(Play play);

    @Nullable
    Refusal whyNot(Play play, BloodBowlAction action);

    /** Carries out a legal answer. The question has left the stack. */
    void answer(Play play, BloodBowlAction action);

    @Override
    default void run(Play play) {
        play.ask(this);
    }

    /** The refusal for an action of the wrong kind. */
    default Refusal notAnAnswer(Play play) {
        return new NotAnAnswer(prompt(play));
    }

    /** A menu of those candidates that exist and are legal. */
    default Menu<BloodBowlAction> legal(Play play, int slots, IntFunction<@Nullable BloodBowlAction> candidates) {
        return Menu.lazy(slots, slot -> {
            BloodBowlAction action = candidates.apply(slot);
            return action == null || whyNot(play, action) != null ? null : action;
        });
    }
}
