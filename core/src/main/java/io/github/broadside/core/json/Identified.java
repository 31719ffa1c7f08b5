package io.github.broadside.core.json;

/**
 * Something with behaviour that a state can hold, such as a card or a skill. Its JSON form is its id alone, and a reader
 * finds it again among those that it was handed, so a file never chooses a class.
 */
public interface Identified {
    /** A name that never changes, in lower case with hyphens. */
    String id();
}
