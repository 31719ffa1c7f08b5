package io.github.broadside.core.text;

import io.vavr.collection.Vector;

/** Something that a person typed or wrote in a file cannot be read. The message is for them, and names the cause. */
public final class BadInputException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    /** With a sentence for a person. */
    public BadInputException(String message) {
        super(message);
    }

    /** With a sentence for a person, and the error behind it. */
    public BadInputException(String message, Throwable cause) {
        super(message, cause);
    }

    /** A name that is not one of the choices, which the message lists. */
    public static BadInputException unknown(String what, String given, Iterable<String> choices) {
        String listed = Vector.ofAll(choices).distinct().mkString(", ");
        String advice = listed.isEmpty() ? "there are none" : "choose from " + listed;
        return new BadInputException("Unknown " + what + " " + Names.show(given) + "; " + advice);
    }
}
