package io.github.broadside.examples.serve;

import io.github.broadside.core.RefusedException;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.examples.terminal.Output;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import io.vavr.control.Option;
import java.io.IOException;
import java.nio.charset.StandardCharsets;

/** What every request passes first, and how one that fails is answered. */
record Guard(Address address, Output log) {
    /** A scenario file of a megabyte fits, in base 64. */
    static final int MOST_BYTES_FROM_THE_HOST = 1_500_000;

    static final int MOST_BYTES_FROM_A_SEAT = 64_000;

    /** Hanging up on a client that is still sending can cost it the reply, so up to this many times a limit is read. */
    private static final int HEARD_OUT = 2;

    private static final String POLICY =
            "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

    void admit(Context request) {
        request.header("Content-Security-Policy", POLICY)
                .header("X-Content-Type-Options", "nosniff")
                .header("Referrer-Policy", "same-origin")
                .header("Cache-Control", "no-store");
        String host = Option.of(request.header("Host"))
                .filter(address::answersTo)
                .getOrElseThrow(() -> new Denial(
                        HttpStatus.FORBIDDEN,
                        "wrong-host",
                        "This server does not go by that name; its host can start it with --url"));
        if (Option.of(request.header("Origin")).exists(origin -> !address.trusts(origin, host))) {
            throw new Denial(HttpStatus.FORBIDDEN, "wrong-origin", "Only this server's own pages may ask it anything");
        }
    }

    static Json body(Context request, int mostBytes) throws IOException {
        byte[] bytes = request.req().getContentLengthLong() > (long) HEARD_OUT * mostBytes
                ? null
                : request.req().getInputStream().readNBytes(HEARD_OUT * mostBytes);
        if (bytes == null || bytes.length > mostBytes) {
            throw new Denial(
                    HttpStatus.CONTENT_TOO_LARGE, "too-large", "This request may have at most " + mostBytes + " bytes");
        }
        return Json.read(bytes, "The request");
    }

    static void reply(Context request, Json json) {
        request.contentType("application/json; charset=utf-8")
                .result(json.toString().getBytes(StandardCharsets.UTF_8));
    }

    void refuse(Exception cause, Context request) {
        Denial denial = denial(cause);
        request.status(denial.status());
        if (request.method().equals(HandlerType.GET)) {
            request.contentType("text/plain; charset=utf-8")
                    .result(denial.toJson().get("message").text());
        } else {
            reply(request, denial.toJson());
        }
    }

    /** A fault of the server's own may name a file or a secret, so only its log has the cause. */
    private Denial denial(Exception cause) {
        if (cause instanceof Denial denial) {
            return denial;
        }
        if (cause instanceof RefusedException refused) {
            return new Denial(
                    HttpStatus.CONFLICT,
                    refused.refusal().kind(),
                    refused.refusal().message());
        }
        if (cause instanceof BadInputException) {
            return new Denial(HttpStatus.BAD_REQUEST, "bad-request", String.valueOf(cause.getMessage()));
        }
        if (cause instanceof HttpResponseException unrouted && unrouted.getStatus() == HttpStatus.NOT_FOUND.getCode()) {
            return Denial.noSuchLink();
        }
        log.line(String.valueOf(cause));
        return new Denial(
                HttpStatus.INTERNAL_SERVER_ERROR,
                "server-fault",
                "The server could not do that. The host's terminal says why.");
    }
}
