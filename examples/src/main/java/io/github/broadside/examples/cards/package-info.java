/** A play card for the pirate skirmish, added from outside its module. */
@NullMarked
package io.github.broadside.examples.cards;

import org.jspecify.annotations.NullMarked;
