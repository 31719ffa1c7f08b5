package io.github.broadside.skirmish.turn;

import io.github.broadside.core.json.Kind;
import io.github.broadside.skirmish.deck.DeadMansChest;
import io.github.broadside.skirmish.deck.EightBells;
import io.github.broadside.skirmish.hunt.Verdict;
import io.github.broadside.skirmish.moving.Boating;
import io.github.broadside.skirmish.state.Play;

/** Drink and fear run their course, an idle boat comes home, and a chest aboard is judged. */
@Kind("round-end")
public record RoundEnd() implements Chore {
    @Override
    public void run(Play play) {
        if (play.state().isHunt()) {
            EightBells.passTime(play);
            DeadMansChest.passTime(play);
            Boating.passTime(play);
            Verdict.callIfDue(play);
        }
    }
}
