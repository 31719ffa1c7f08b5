/** Falls, fouls, armour, injuries and deaths. */
@NullMarked
package io.github.broadside.bloodbowl.injury;

import org.jspecify.annotations.NullMarked;
