/** The engine protocol, for programs in other languages. */
@NullMarked
package io.github.broadside.examples.engine;

import org.jspecify.annotations.NullMarked;
