/** Going overboard, swimming, waves and the storm. */
@NullMarked
package io.github.broadside.bloodbowl.water;

import org.jspecify.annotations.NullMarked;
