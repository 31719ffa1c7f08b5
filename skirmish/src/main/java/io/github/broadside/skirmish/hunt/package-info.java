/** The treasure hunt: the deal, orders, tasks, digging, succession and winning. */
@NullMarked
package io.github.broadside.skirmish.hunt;

import org.jspecify.annotations.NullMarked;
