package io.github.broadside.examples.replay;

import io.github.broadside.core.Drawn;
import io.github.broadside.core.Rolled;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.story.Line;
import io.github.broadside.core.text.Names;
import io.github.broadside.core.text.Phrases;
import io.github.broadside.dice.Target;
import io.github.broadside.examples.terminal.Narrator;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;

/** A line of the story as story.js reads it. */
final class Lines {
    private Lines() {}

    static Json json(Line line, Map<String, String> cast) {
        if (line.event() instanceof Rolled roll) {
            return rolled(roll, cast);
        }
        Json json = Json.object().with("text", Names.printable(line.text()));
        if (line.event().isHeading() || line.event() instanceof Drawn) {
            return json.with("style", line.event().isHeading() ? "heading" : "draw");
        }
        return line.highlight()
                .fold(
                        () -> json,
                        big -> json.with("highlight", Names.printable(big.title()))
                                .with("style", big.decisive() ? "decisive" : "notable"));
    }

    private static Json rolled(Rolled roll, Map<String, String> cast) {
        String who = roll.who().isEmpty() ? "" : Narrator.brief(cast.getOrElse(roll.who(), roll.who())) + ": ";
        Json json = Json.object()
                .with("text", Names.printable(who + roll.purpose()))
                .with("style", "roll")
                .with("sides", roll.sides())
                .with("faces", roll.faces())
                .with("working", Names.printable(working(roll)));
        return roll.passed().isDefined() ? json.with("passed", roll.passed()) : json;
    }

    private static String working(Rolled roll) {
        boolean hits = roll.target().exists(target -> target.rule() == Target.Rule.EACH_AT_LEAST);
        Seq<String> parts = roll.modifiers().map(Object::toString);
        if (!hits
                && (parts.nonEmpty()
                        || (roll.faces().size() > 1 && roll.target().isDefined()))) {
            parts = parts.append("total " + roll.total());
        }
        parts = parts.appendAll(roll.target().map(target -> "needed " + target));
        return (hits ? parts.append(Phrases.count(roll.total(), "hit")) : parts).mkString(", ");
    }
}
