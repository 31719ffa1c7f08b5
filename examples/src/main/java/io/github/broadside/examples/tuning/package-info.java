/** Self-play that tunes a game's heuristic and fits its evaluation. A seed repeats either, on any number of threads. */
@NullMarked
package io.github.broadside.examples.tuning;

import org.jspecify.annotations.NullMarked;
