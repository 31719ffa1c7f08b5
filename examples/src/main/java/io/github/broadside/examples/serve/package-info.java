/** The browser table: a server that knows no game, built on the public API alone. */
@NullMarked
package io.github.broadside.examples.serve;

import org.jspecify.annotations.NullMarked;
