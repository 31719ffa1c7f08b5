/** What a game draws: marks in table coordinates, which a client can draw from JSON or have rendered as SVG. */
@NullMarked
package io.github.broadside.core.picture;

import org.jspecify.annotations.NullMarked;
