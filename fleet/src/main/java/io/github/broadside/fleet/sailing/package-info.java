/** Moving: allowances, sea room, warping, and the courses on the menu. */
@NullMarked
package io.github.broadside.fleet.sailing;

import org.jspecify.annotations.NullMarked;
