/** Aarrr Jim Lad: start from the class Skirmish. */
@NullMarked
package io.github.broadside.skirmish;

import org.jspecify.annotations.NullMarked;
