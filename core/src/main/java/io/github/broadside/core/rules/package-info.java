/** House rules: the options and replaceable numbers of a game. */
@NullMarked
package io.github.broadside.core.rules;

import org.jspecify.annotations.NullMarked;
