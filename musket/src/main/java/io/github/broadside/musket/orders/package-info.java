/** The actions on offer, and their text. */
@NullMarked
package io.github.broadside.musket.orders;

import org.jspecify.annotations.NullMarked;
