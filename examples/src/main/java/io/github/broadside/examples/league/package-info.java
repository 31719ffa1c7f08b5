/** Pirate Blood Bowl beyond one match: a season, and a team of one's own. */
@NullMarked
package io.github.broadside.examples.league;

import org.jspecify.annotations.NullMarked;
