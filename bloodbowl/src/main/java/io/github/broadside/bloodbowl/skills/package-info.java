/** The skills of the rulebook, one class each. */
@NullMarked
package io.github.broadside.bloodbowl.skills;

import org.jspecify.annotations.NullMarked;
