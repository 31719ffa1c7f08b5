/** Actions, positions and narration as text. */
@NullMarked
package io.github.broadside.bloodbowl.text;

import org.jspecify.annotations.NullMarked;
