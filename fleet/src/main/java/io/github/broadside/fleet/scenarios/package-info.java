/** Scenarios, the checks on a set-up, and the game's box. */
@NullMarked
package io.github.broadside.fleet.scenarios;

import org.jspecify.annotations.NullMarked;
