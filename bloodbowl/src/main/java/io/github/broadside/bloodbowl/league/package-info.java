/** What happens to crews after a match: experience, injuries, winnings, fans, hiring and firing. */
@NullMarked
package io.github.broadside.bloodbowl.league;

import org.jspecify.annotations.NullMarked;
