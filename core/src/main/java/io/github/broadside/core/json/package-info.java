/** The one JSON form of states, views, events, refusals and the files that people write. */
@NullMarked
package io.github.broadside.core.json;

import org.jspecify.annotations.NullMarked;
