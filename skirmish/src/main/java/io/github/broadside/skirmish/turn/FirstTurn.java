package io.github.broadside.skirmish.turn;

import io.github.broadside.core.Menu;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.json.Kind;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.GoFirst;
import io.github.broadside.skirmish.SkirmishAction.Pass;
import io.github.broadside.skirmish.SkirmishEvent.SpotPassed;
import io.github.broadside.skirmish.state.Play;
import io.github.broadside.skirmish.state.Position;
import io.vavr.collection.Vector;
import org.jspecify.annotations.Nullable;

/** The holder of the Black Spot goes first, or passes it to his left. */
@Kind("first-turn")
public record FirstTurn(int seat) implements Question {
    private static final Menu<SkirmishAction> ANSWERS = Menu.ofAll(Vector.of(new GoFirst(), new Pass()));

    @Override
    public String text(Position state) {
        return "You have the Black Spot: go \"first\", or \"pass\" it to your left.";
    }

    @Override
    public Menu<SkirmishAction> menu(Position state) {
        return ANSWERS;
    }

    @Override
    public @Nullable Refusal check(Position state, SkirmishAction action) {
        return action instanceof GoFirst || action instanceof Pass ? null : notNow(state);
    }

    @Override
    public void answer(Play play, SkirmishAction action) {
        int first = play.state().playingFrom(action instanceof Pass ? seat + 1 : seat);
        if (first != seat) {
            play.tell(new SpotPassed(play.nameOf(seat), play.nameOf(first)));
            play.set(play.state().clock().dealt(play.state().round(), first));
        }
        play.next(new RoundEnd(), new NewRound());
        play.next(play.state().clockwiseFrom(first).map(TurnStart::new));
    }

    @Override
    public void skip(Play play) {
        answer(play, new Pass());
    }
}
