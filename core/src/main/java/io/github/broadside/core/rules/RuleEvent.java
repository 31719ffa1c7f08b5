package io.github.broadside.core.rules;

import io.github.broadside.core.Event;
import io.github.broadside.core.json.Kind;
import io.github.broadside.core.json.Says;
import io.github.broadside.core.text.Phrases;
import io.vavr.collection.Seq;

/** What a caller's own rule adds to the story, apart from its rolls. */
public sealed interface RuleEvent extends Event.Worded {
    /** A rule has {@linkplain RuleDice#say said} something. */
    @Kind("rule-applied")
    @Says("{text}")
    record Applied(String rule, String text) implements RuleEvent {}

    /** A rule's own way to win has ended the game. With no winner, every side met it at once. */
    @Kind("won-by-rule")
    record Won(String rule, String about, Seq<String> winners) implements RuleEvent {
        @Override
        public String sentence() {
            String verdict = winners.isEmpty() ? "A draw" : "Victory for " + Phrases.list(winners);
            return verdict + ", by the house rule " + rule + ". " + about;
        }
    }
}
