package io.github.broadside.core.contract;

import org.jspecify.annotations.Nullable;

/** A game broke one of the contract's promises. The message says which, and the seed and decision that show it. */
public final class BrokenContract extends AssertionError {
    private static final long serialVersionUID = 1L;

    BrokenContract(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
