/** Setting a game up: the scenarios, deployment and scenario files. */
@NullMarked
package io.github.broadside.musket.scenarios;

import org.jspecify.annotations.NullMarked;
