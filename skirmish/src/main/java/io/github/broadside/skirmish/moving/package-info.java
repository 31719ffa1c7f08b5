/** Walking, orders to march, and the rowing boat. */
@NullMarked
package io.github.broadside.skirmish.moving;

import org.jspecify.annotations.NullMarked;
