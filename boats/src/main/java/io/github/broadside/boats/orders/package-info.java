/** Each order that a side can give: why it may be refused, and what it does. */
@NullMarked
package io.github.broadside.boats.orders;

import org.jspecify.annotations.NullMarked;
