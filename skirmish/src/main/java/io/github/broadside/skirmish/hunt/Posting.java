package io.github.broadside.skirmish.hunt;

import io.github.broadside.core.Game;
import io.github.broadside.core.Menu;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.json.Kind;
import io.github.broadside.dice.Roll;
import io.github.broadside.skirmish.Duty;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.Guard;
import io.github.broadside.skirmish.moving.Footing;
import io.github.broadside.skirmish.state.Play;
import io.github.broadside.skirmish.state.Position;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.turn.Question;
import io.vavr.collection.Vector;
import org.jspecify.annotations.Nullable;

/** The Captain posts the ship's guards, and then throws for the tasks. */
@Kind("posting")
public record Posting(int seat) implements Question {
    /** The fewest guards. */
    public static final int FEWEST = 3;

    @Override
    public String text(Position state) {
        return "Name at least three pirates to \"guard\" the ship.";
    }

    @Override
    public Menu<SkirmishAction> menu(Position state) {
        Vector<Vector<String>> guards = Parties.candidates(state, seat, Vector.of(FEWEST, FEWEST + 2), most(state));
        return Menu.ofAll(guards.map(Guard::new));
    }

    /** Enough must be left for every task, and half the deck for boarders. */
    private static int most(Position state) {
        return Math.min(
                Footing.placesOnDeck(state) / 2,
                Parties.unassigned(state).size() - Duty.tasks().size());
    }

    @Override
    public @Nullable Refusal check(Position state, SkirmishAction action) {
        return action instanceof Guard guard
                ? Parties.check(state, guard.figures(), FEWEST, most(state))
                : notNow(state);
    }

    @Override
    public void answer(Play play, SkirmishAction action) {
        Parties.tellOff(play, ((Guard) action).figures(), Duty.SHIP_GUARD, Game.NOBODY);
        int least = play.dice()
                .roll(Roll.d6("tasks to set").by(seat, play.piece(Deal.CAPTAIN).name()));
        play.next(new TellingOff(seat, 1, least));
    }

    @Override
    public void skip(Play play) {
        play.next(new Posting(Sides.commander(play.state())));
    }
}
