/** The files of the pages, which the replay page and the browser table share. */
@NullMarked
package io.github.broadside.examples.web;

import org.jspecify.annotations.NullMarked;
