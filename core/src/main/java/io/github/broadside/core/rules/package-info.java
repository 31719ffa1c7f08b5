/** House rules: a game's options and replaceable numbers, and the rules that a caller adds. */
@NullMarked
package io.github.broadside.core.rules;

import org.jspecify.annotations.NullMarked;
