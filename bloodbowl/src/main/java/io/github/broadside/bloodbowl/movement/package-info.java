/** Steps, dodges, going for it, and the safest routes. */
@NullMarked
package io.github.broadside.bloodbowl.movement;

import org.jspecify.annotations.NullMarked;
