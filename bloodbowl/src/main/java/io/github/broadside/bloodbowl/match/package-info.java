/** The state of a match, its stack of procedures, and the game that runs them. */
@NullMarked
package io.github.broadside.bloodbowl.match;

import org.jspecify.annotations.NullMarked;
