/** The game by name: its pairings, scenario files and resolvers. */
@NullMarked
package io.github.broadside.bloodbowl.scenarios;

import org.jspecify.annotations.NullMarked;
