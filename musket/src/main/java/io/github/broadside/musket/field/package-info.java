/** The state of a game: the ground, the figures and the turn. */
@NullMarked
package io.github.broadside.musket.field;

import org.jspecify.annotations.NullMarked;
