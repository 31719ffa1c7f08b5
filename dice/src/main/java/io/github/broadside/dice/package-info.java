/** Dice sources, rolls, and the exact odds of any rule that uses them. */
@NullMarked
package io.github.broadside.dice;

import org.jspecify.annotations.NullMarked;
