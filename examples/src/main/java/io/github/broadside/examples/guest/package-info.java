/** Bots from outside: a class on the class path, or a program in another process. */
@NullMarked
package io.github.broadside.examples.guest;

import org.jspecify.annotations.NullMarked;
