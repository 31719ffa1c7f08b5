package io.github.broadside.core.contract;

import java.util.function.Supplier;

/** How the checks fail. */
final class Promise {
    private Promise() {}

    static void that(boolean kept, String promise) {
        that(kept, promise, () -> "");
    }

    static void that(boolean kept, String promise, Supplier<Object> evidence) {
        if (!kept) {
            String shown = evidence.get().toString();
            throw new BrokenContract(shown.isEmpty() ? promise : promise + ": " + shown, null);
        }
    }
}
