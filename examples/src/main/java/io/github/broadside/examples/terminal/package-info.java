/** Reading from and writing to a person: the streams, narration and progress. */
@NullMarked
package io.github.broadside.examples.terminal;

import org.jspecify.annotations.NullMarked;
