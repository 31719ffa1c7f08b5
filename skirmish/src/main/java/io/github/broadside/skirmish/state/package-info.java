/** The records of a position, which are also the save format. */
@NullMarked
package io.github.broadside.skirmish.state;

import org.jspecify.annotations.NullMarked;
