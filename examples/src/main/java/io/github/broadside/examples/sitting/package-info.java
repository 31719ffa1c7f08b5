/** Plays one match at the terminal, between any mix of people and bots. */
@NullMarked
package io.github.broadside.examples.sitting;

import org.jspecify.annotations.NullMarked;
