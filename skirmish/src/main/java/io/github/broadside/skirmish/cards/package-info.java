/** The play deck, and what a card of one's own implements. */
@NullMarked
package io.github.broadside.skirmish.cards;

import org.jspecify.annotations.NullMarked;
