/** Pirate Fun, Mick A's fleet action. Start from {@link io.github.broadside.fleet.Fleet}. */
@NullMarked
package io.github.broadside.fleet;

import org.jspecify.annotations.NullMarked;
