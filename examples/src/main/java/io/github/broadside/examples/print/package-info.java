/** Paper for a real table: each game's reference sheet, and the skirmish's cards and templates. */
@NullMarked
package io.github.broadside.examples.print;

import org.jspecify.annotations.NullMarked;
