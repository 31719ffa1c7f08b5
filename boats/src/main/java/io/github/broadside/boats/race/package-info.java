/** The pieces and the state of a salvage race. */
@NullMarked
package io.github.broadside.boats.race;

import org.jspecify.annotations.NullMarked;
