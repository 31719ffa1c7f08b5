/** The combat rules, each a resolver that needs no game round it. */
@NullMarked
package io.github.broadside.skirmish.combat;

import org.jspecify.annotations.NullMarked;
