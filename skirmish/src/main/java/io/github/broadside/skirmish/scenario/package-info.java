/** Scenarios, their files and the game's box. */
@NullMarked
package io.github.broadside.skirmish.scenario;

import org.jspecify.annotations.NullMarked;
