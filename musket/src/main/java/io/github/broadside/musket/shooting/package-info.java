/** Sight, cover, shooting and reloading. */
@NullMarked
package io.github.broadside.musket.shooting;

import org.jspecify.annotations.NullMarked;
