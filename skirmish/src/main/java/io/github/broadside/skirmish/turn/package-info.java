/** The agenda: rounds, turns and card windows. */
@NullMarked
package io.github.broadside.skirmish.turn;

import org.jspecify.annotations.NullMarked;
