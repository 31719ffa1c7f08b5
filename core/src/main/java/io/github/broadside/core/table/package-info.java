/** Lengths, angles, shapes, sight and routes on a free table, where x runs east and y runs north. */
@NullMarked
package io.github.broadside.core.table;

import org.jspecify.annotations.NullMarked;
