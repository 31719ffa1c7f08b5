/** The game's own bot, and its guess at who is winning. */
@NullMarked
package io.github.broadside.fleet.tactics;

import org.jspecify.annotations.NullMarked;
