package io.github.broadside.examples.engine;

import io.github.broadside.core.json.Json;

/** A request that the engine turns down for a reason of its own. */
final class EngineException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String code;

    EngineException(String code, String message) {
        super(message);
        this.code = code;
    }

    static Json reply(String code, String message) {
        return Json.object().with("ok", false).with("error", code).with("message", message);
    }

    Json reply() {
        return reply(code, String.valueOf(getMessage()));
    }
}
