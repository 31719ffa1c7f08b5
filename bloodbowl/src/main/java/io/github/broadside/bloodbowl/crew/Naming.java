package io.github.broadside.bloodbowl.crew;

import io.github.broadside.core.NameIndex;
import io.github.broadside.core.Refusals;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;

/** The names of crews, lists, positions and players. */
final class Naming {
    private Naming() {}

    /** The name without stray spaces, unless it is blank or too long. */
    static String checked(String name) {
        String tidy = Names.tidy(name);
        if (tidy.isEmpty() || tidy.length() > NameIndex.MAX_NAME) {
            throw new BadInputException(new Refusals.BadName(name, NameIndex.MAX_NAME).message());
        }
        return tidy;
    }
}
