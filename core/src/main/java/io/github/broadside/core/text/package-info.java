/** Reading what people type: names, words and the errors that they get. */
@NullMarked
package io.github.broadside.core.text;

import org.jspecify.annotations.NullMarked;
