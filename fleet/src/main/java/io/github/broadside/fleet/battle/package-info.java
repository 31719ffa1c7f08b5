/** The state of a battle. */
@NullMarked
package io.github.broadside.fleet.battle;

import org.jspecify.annotations.NullMarked;
