/** The salvage race, a game played with the boat rules. Start from {@link io.github.broadside.boats.Boats}. */
@NullMarked
package io.github.broadside.boats;

import org.jspecify.annotations.NullMarked;
