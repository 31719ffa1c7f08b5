package io.github.broadside.core.json;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Names a record in JSON, as its {@code "kind"}. Every event and refusal needs one, and so does each member of a sealed
 * interface with more than one member. The name belongs to the format: the class can be renamed, the kind cannot. On
 * an enum constant it replaces the usual name, which is the constant in lower case with hyphens.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.FIELD})
public @interface Kind {
    /** The name, in lower case with hyphens. */
    String value();
}
