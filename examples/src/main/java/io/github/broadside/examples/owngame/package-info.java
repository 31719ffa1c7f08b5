/** A tiny game of one's own, with a die and a secret. docs/your-own-game.md walks through it. */
@NullMarked
package io.github.broadside.examples.owngame;

import org.jspecify.annotations.NullMarked;
