/** The race as a game: its set-up, menu, action text, picture and box. */
@NullMarked
package io.github.broadside.boats.regatta;

import org.jspecify.annotations.NullMarked;
