/** Games found by name, with their scenarios, scenario files and resolvers. */
@NullMarked
package io.github.broadside.core.box;

import org.jspecify.annotations.NullMarked;
