/** Pirate Blood Bowl: a match on a raft. Start at {@link io.github.broadside.bloodbowl.BloodBowl}. */
@NullMarked
package io.github.broadside.bloodbowl;

import org.jspecify.annotations.NullMarked;
