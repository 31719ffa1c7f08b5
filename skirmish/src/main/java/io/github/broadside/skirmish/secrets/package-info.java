/** Face-down cards, views, and the draws that fill their blanks. */
@NullMarked
package io.github.broadside.skirmish.secrets;

import org.jspecify.annotations.NullMarked;
