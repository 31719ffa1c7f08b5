/** Charging and fighting. */
@NullMarked
package io.github.broadside.musket.melee;

import org.jspecify.annotations.NullMarked;
