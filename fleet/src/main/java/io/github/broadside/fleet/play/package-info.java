/** The game itself: the order of a turn, its endings, action text and pictures. */
@NullMarked
package io.github.broadside.fleet.play;

import org.jspecify.annotations.NullMarked;
