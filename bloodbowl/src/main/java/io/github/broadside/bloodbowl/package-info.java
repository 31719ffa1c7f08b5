/** Pirate Blood Bowl: a match on a raft. Start at {@link io.github.broadside.bloodbowl.Skills}. */
@NullMarked
package io.github.broadside.bloodbowl;

import org.jspecify.annotations.NullMarked;
