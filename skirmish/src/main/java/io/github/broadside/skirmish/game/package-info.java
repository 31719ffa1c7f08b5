/** The game as the engine sees it, with its text and pictures. */
@NullMarked
package io.github.broadside.skirmish.game;

import org.jspecify.annotations.NullMarked;
