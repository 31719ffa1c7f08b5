/** Guns, cannon, melee and casualties on the table. */
@NullMarked
package io.github.broadside.skirmish.fighting;

import org.jspecify.annotations.NullMarked;
