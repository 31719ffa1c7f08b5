/** The set-up, the kick and the kick-off table. */
@NullMarked
package io.github.broadside.bloodbowl.kickoff;

import org.jspecify.annotations.NullMarked;
