/** The sequence of play, and the game that ties the rules together. */
@NullMarked
package io.github.broadside.musket.turn;

import org.jspecify.annotations.NullMarked;
