/** The game's own cards, one to a file. */
@NullMarked
package io.github.broadside.skirmish.deck;

import org.jspecify.annotations.NullMarked;
