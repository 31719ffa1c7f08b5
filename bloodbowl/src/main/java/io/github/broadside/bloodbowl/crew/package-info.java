/** Team lists, and the crews that coaches build from them and keep from match to match. */
@NullMarked
package io.github.broadside.bloodbowl.crew;

import org.jspecify.annotations.NullMarked;
