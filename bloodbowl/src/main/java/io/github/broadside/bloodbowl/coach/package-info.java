/** The game's own bot, and its estimate of who is winning. */
@NullMarked
package io.github.broadside.bloodbowl.coach;

import org.jspecify.annotations.NullMarked;
