/** Turns, actions, touchdowns, drives and the end of the match. */
@NullMarked
package io.github.broadside.bloodbowl.turn;

import org.jspecify.annotations.NullMarked;
