/** The raft, drawn. */
@NullMarked
package io.github.broadside.bloodbowl.picture;

import org.jspecify.annotations.NullMarked;
