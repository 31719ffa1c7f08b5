package io.github.broadside.core.json;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a type whose JSON form is a string: its {@code toString()}, read back by its static {@code parse(String)}.
 * {@code parse} throws {@link IllegalArgumentException}, with a message for a person, at text that it cannot read.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface AsText {}
