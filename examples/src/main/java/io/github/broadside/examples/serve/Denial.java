package io.github.broadside.examples.serve;

import io.github.broadside.core.json.Json;
import io.github.broadside.core.text.Names;
import io.javalin.http.HttpStatus;

/** A request that is not carried out, with its HTTP status. It has changed nothing. */
final class Denial extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final HttpStatus status;
    private final String code;

    Denial(HttpStatus status, String code, String message) {
        super(message);
        this.status = status;
        this.code = code;
    }

    static Denial noSuchLink() {
        return new Denial(
                HttpStatus.NOT_FOUND, "no-such-link", "There is no table at this link. Ask the host for yours.");
    }

    HttpStatus status() {
        return status;
    }

    Json toJson() {
        return Json.object()
                .with("ok", false)
                .with("error", code)
                .with("message", Names.printable(String.valueOf(getMessage())));
    }
}
