package io.github.broadside.examples.sitting;

import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The option that changes house rules. */
public final class RuleOptions {
    /** Changes one rule of something that has them. */
    public interface Change<T> {
        /** With the rule of this name set to this value. */
        T with(T before, String name, String value);
    }

    @Option(names = "--rule", paramLabel = "NAME=VALUE", description = "A house rule. Repeat it for more.")
    List<String> rules = new ArrayList<>();

    /** Whether a rule is among those given. */
    public boolean has(String name) {
        return rules.stream().anyMatch(rule -> Names.same(rule.split("=", 2)[0], name));
    }

    /** After each of the rules, in order. */
    public <T> T applied(T standard, Change<T> change) {
        T changed = standard;
        Vector<String> set = Vector.empty();
        for (String rule : rules) {
            String[] parts = rule.split("=", 2);
            if (parts.length < 2) {
                throw new BadInputException(
                        "Write --rule " + Names.show(rule) + " as NAME=VALUE; \"games\" lists the house rules");
            }
            if (set.contains(Names.key(parts[0]))) {
                throw new BadInputException("The house rule " + Names.show(parts[0]) + " is given twice");
            }
            set = set.append(Names.key(parts[0]));
            changed = change.with(changed, parts[0], parts[1]);
        }
        return changed;
    }
}
