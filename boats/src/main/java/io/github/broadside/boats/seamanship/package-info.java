/** The boat rules as plain functions, for any game to embed: no match is needed. */
@NullMarked
package io.github.broadside.boats.seamanship;

import org.jspecify.annotations.NullMarked;
