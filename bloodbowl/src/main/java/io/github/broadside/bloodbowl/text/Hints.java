package io.github.broadside.bloodbowl.text;

import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlAction.Declare;
import io.github.broadside.bloodbowl.BloodBowlAction.StepTo;
import io.github.broadside.bloodbowl.BloodBowlState;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.core.Game;
import io.github.broadside.core.Hint;
import io.github.broadside.core.json.Kinds;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** What a client can highlight: the menu gathered by verb, and the squares that the actor can run to. */
public final class Hints {
    private Hints() {}

    public static Seq<Hint> of(Game<BloodBowlState, BloodBowlAction> game, BloodBowlState state) {
        String piece = state.prompt().map(Prompt::player).getOrElse("");
        Vector<BloodBowlAction> menu = game.menu(state).toVector();
        Vector<Hint> hints = menu.flatMap(action -> action instanceof Declare declare
                ? Option.some(Hint.of(declare.player(), Kinds.of(declare.type())))
                : Option.<Hint>none());
        Vector<String> texts = menu.reject(Declare.class::isInstance).map(game::text);
        for (String verb : texts.map(Hints::verb).distinct()) {
            Vector<String> targets = texts.filter(text -> verb(text).equals(verb) && !text.equals(verb))
                    .map(text -> text.substring(verb.length() + 1));
            hints = hints.append(Hint.of(piece, verb).at(targets));
        }
        if (menu.exists(StepTo.class::isInstance)) {
            Seq<String> reachable =
                    state.routes(piece).map(route -> route.destination().toString());
            hints = hints.append(Hint.of(piece, "run").at(reachable).upTo(state.movementLeft(), "squares"));
        }
        return hints;
    }

    private static String verb(String text) {
        boolean whole = !text.contains(" ") || text.equals("end turn") || text.equals("pick up");
        return whole ? text : text.substring(0, text.indexOf(' '));
    }
}
