package io.github.broadside.core.text;

/** Something that has a name for sentences, such as a card or a skill. */
public interface Titled {
    /** Its name in a sentence. */
    String title();
}
