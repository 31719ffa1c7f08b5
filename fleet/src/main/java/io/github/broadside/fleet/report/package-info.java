/** A battle in words and as a picture. */
@NullMarked
package io.github.broadside.fleet.report;

import org.jspecify.annotations.NullMarked;
