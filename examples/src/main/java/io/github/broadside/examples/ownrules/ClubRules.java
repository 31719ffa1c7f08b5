package io.github.broadside.examples.ownrules;

import io.github.broadside.core.rules.OwnRule;
import io.github.broadside.core.rules.RuleSheet;
import java.util.List;

/** The samples as a service, which {@code examples/own-rules} names for the command line. */
public final class ClubRules implements RuleSheet {
    /** For the service loader. */
    public ClubRules() {}

    @Override
    public List<OwnRule> rules() {
        return List.of(Rain.RULE, RakingFire.RULE, ClubKickOff.RULE);
    }
}
