/** What a game knows about playing itself well: plans for a search to choose among, and weights that self-play tunes. */
@NullMarked
package io.github.broadside.core.playbook;

import org.jspecify.annotations.NullMarked;
