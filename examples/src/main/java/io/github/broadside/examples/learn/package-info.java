/** Many matches stepped at once for a learner in another process, and played games as arrays. */
@NullMarked
package io.github.broadside.examples.learn;

import org.jspecify.annotations.NullMarked;
