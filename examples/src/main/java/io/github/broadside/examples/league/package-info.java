/** Blood Bowl's own commands, {@code crew} and {@code league}, and a sample team of one's own. */
@NullMarked
package io.github.broadside.examples.league;

import org.jspecify.annotations.NullMarked;
