/** House rules of a club's own, written as any caller would. */
@NullMarked
package io.github.broadside.examples.ownrules;

import org.jspecify.annotations.NullMarked;
