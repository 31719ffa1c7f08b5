/** The game itself: the order of a turn, and its endings. */
@NullMarked
package io.github.broadside.fleet.turn;

import org.jspecify.annotations.NullMarked;
