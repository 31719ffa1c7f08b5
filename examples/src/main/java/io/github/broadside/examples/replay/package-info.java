/** Writes a match as one self-contained web page. */
@NullMarked
package io.github.broadside.examples.replay;

import org.jspecify.annotations.NullMarked;
