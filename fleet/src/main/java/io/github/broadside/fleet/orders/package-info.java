/** Orders as text, and as hints for a client. */
@NullMarked
package io.github.broadside.fleet.orders;

import org.jspecify.annotations.NullMarked;
