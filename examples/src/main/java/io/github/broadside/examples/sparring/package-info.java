/** For each game, a league of bots with one idea each. They use only the exported API, as anyone's bot would. */
@NullMarked
package io.github.broadside.examples.sparring;

import org.jspecify.annotations.NullMarked;
