package io.github.broadside.bloodbowl.crew;

import io.github.broadside.core.text.BadInputException;
import java.util.function.Supplier;

/** Somewhere in a file, at which a fault can be reported. */
interface Place {
    /** An error that gives the file and the line, and then the cause. */
    BadInputException error(String cause);

    /** Runs a step, and reports here any bad input that it finds. */
    default <T> T reading(Supplier<T> step) {
        try {
            return step.get();
        } catch (BadInputException e) {
            throw error(String.valueOf(e.getMessage()));
        }
    }
}
