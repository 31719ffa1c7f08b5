/** A position as a picture and as text. */
@NullMarked
package io.github.broadside.musket.report;

import org.jspecify.annotations.NullMarked;
