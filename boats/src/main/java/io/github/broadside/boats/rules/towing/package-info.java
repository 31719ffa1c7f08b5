/** Lines, the anchor, and a ship that moves in tow or under sail. */
@NullMarked
package io.github.broadside.boats.rules.towing;

import org.jspecify.annotations.NullMarked;
