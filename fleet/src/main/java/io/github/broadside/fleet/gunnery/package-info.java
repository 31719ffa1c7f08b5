/** Firing: range, sight, split fire and damage. */
@NullMarked
package io.github.broadside.fleet.gunnery;

import org.jspecify.annotations.NullMarked;
