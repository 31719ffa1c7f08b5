/** What every game has: the game interface, matches, menus, events, refusals and bots. */
@NullMarked
package io.github.broadside.core;

import org.jspecify.annotations.NullMarked;
