/** What a learner is given: a view as numbers of a fixed shape, and a decision whose answers are numbers. */
@NullMarked
package io.github.broadside.core.learn;

import org.jspecify.annotations.NullMarked;
