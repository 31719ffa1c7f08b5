package io.github.broadside.bloodbowl.crew;

import io.github.broadside.core.text.Titled;

/** Something that changes a player for good. Their order matters, since characteristics have floors and ceilings. */
public sealed interface Milestone extends Titled permits Improvement, Injury {
    /** Its name for a person, such as "Block", "+1 ST" or "smashed knee". */
    @Override
    String title();
}
