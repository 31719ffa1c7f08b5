/** A match's events as a story for someone who does not know the rules. */
@NullMarked
package io.github.broadside.core.story;

import org.jspecify.annotations.NullMarked;
