/** Bots for any game, and arenas, tournaments and sweeps that measure them. */
@NullMarked
package io.github.broadside.core.bot;

import org.jspecify.annotations.NullMarked;
