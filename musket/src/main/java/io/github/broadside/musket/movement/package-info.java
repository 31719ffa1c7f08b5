/** Moving. */
@NullMarked
package io.github.broadside.musket.movement;

import org.jspecify.annotations.NullMarked;
