package io.github.broadside.core;

import io.github.broadside.core.json.Kind;
import io.github.broadside.core.text.Phrases;
import io.vavr.control.Option;

/**
 * The referee has put the match back to where it stood. Everyone is told, and of what may have been learnt meanwhile.
 *
 * @param why his reason
 * @param to the number of decisions at which it stood
 * @param decisions how many no longer count, with any that was waiting for real dice
 * @param luck whether dice were rolled or cards drawn in them. Those to come are new.
 * @param secrets whether anything was hidden then, and so may have been seen since
 */
@Kind("taken-back")
public record TakenBack(String why, int to, int decisions, boolean luck, boolean secrets) implements Event {
    @Override
    public String sentence() {
        return "The referee takes back " + Phrases.count(decisions, "decision") + " (" + why + ")."
                + (luck ? " What was rolled or drawn does not count, and will be rolled or drawn afresh." : "")
                + (secrets ? " Any secret that came to light meanwhile stays known." : "");
    }

    @Override
    public Option<Highlight> highlight() {
        return Option.some(Highlight.notable("Taken back"));
    }
}
