/** Rallying, and the test of a side's nerve. */
@NullMarked
package io.github.broadside.musket.morale;

import org.jspecify.annotations.NullMarked;
