package io.github.broadside.core;

import io.github.broadside.core.json.Kind;
import io.vavr.control.Option;

/**
 * A card was drawn. The umpire records this for every draw.
 *
 * @param pile the pile's name
 * @param seat who drew it and sees it, or {@link Game#NOBODY}
 * @param faceUp whether everyone sees it
 * @param card its name, for those who see it
 */
@Kind("draw")
public record Drawn(String pile, int seat, boolean faceUp, Option<String> card) implements Event {
    @Override
    public Option<Event> seenBy(int viewer) {
        boolean sees = faceUp || (viewer == seat && seat != Game.NOBODY);
        return Option.some(sees ? this : new Drawn(pile, seat, false, Option.none()));
    }

    @Override
    public String sentence() {
        return "draw from the " + pile + ": " + card.getOrElse("face down");
    }
}
