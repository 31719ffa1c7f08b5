package io.github.broadside.core.json;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The words of an event or a refusal, with blanks that name its record's components.
 *
 * <table>
 *   <caption>Blanks</caption>
 *   <tr><td>{@code {ship}}<td>the value: a title, a constant in words, a list with "and", a measure to one place
 *   <tr><td>{@code {gold,}}<td>a number with commas: "60,000"
 *   <tr><td>{@code "{name}"}<td>someone's own text, which is cut short if it is long
 *   <tr><td>{@code {masts:mast}}, {@code {gap:inch}}<td>so many of a thing: "1 mast", "4.25 inches"
 *   <tr><td>{@code {distance~range}}<td>a measure, with enough places to tell it from the limit that it misses
 *   <tr><td>{@code {anchored?drops|weighs}}<td>the first words if it is true, and else the second
 * </table>
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Says {
    /** The words. */
    String value();
}
