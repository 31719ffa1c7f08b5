/** Checks that any game keeps the promises that matches, bots and saves rely on. It needs no test framework. */
@NullMarked
package io.github.broadside.core.contract;

import org.jspecify.annotations.NullMarked;
