/** The commands of the command line. */
@NullMarked
package io.github.broadside.examples.cli;

import org.jspecify.annotations.NullMarked;
