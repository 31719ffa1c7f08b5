/** Blocks, block dice and pushes. */
@NullMarked
package io.github.broadside.bloodbowl.blocking;

import org.jspecify.annotations.NullMarked;
