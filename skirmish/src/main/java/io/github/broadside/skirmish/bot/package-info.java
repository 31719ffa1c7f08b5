/** The heuristic and the evaluation. */
@NullMarked
package io.github.broadside.skirmish.bot;

import org.jspecify.annotations.NullMarked;
