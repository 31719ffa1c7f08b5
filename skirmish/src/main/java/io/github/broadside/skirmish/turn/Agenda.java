package io.github.broadside.skirmish.turn;

import io.github.broadside.core.Result;
import io.github.broadside.skirmish.SkirmishEvent.Ended;
import io.github.broadside.skirmish.state.Play;
import io.github.broadside.skirmish.state.Position;

/** Works through the agenda until a seat must decide, or the game is over. */
public final class Agenda {
    private Agenda() {}

    public static Position run(Play play) {
        while (play.state().result() == null) {
            Pending next = play.state().agenda().head();
            if (next instanceof Question question) {
                if (!question.isMoot(play.state())) {
                    break;
                }
                play.pop();
                question.skip(play);
            } else {
                ((Chore) play.pop()).run(play);
            }
        }
        return play.state();
    }

    /** Ends the game. */
    public static void end(Play play, Result result) {
        play.tell(new Ended(result.winners().headOption().map(play::nameOf), result.reason()));
        play.set(play.state().ended(result));
    }
}
