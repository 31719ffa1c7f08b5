/** Deathshot, a musket skirmish by Deathzap. Start at {@link io.github.broadside.musket.Musket}. */
@NullMarked
package io.github.broadside.musket;

import org.jspecify.annotations.NullMarked;
