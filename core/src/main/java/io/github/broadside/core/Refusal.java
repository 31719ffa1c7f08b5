package io.github.broadside.core;

import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonForm;
import io.github.broadside.core.json.Kind;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.json.Saying;
import io.github.broadside.core.json.Says;

/** Why an action or a set-up is not allowed. Each reason is a record of its figures, with a {@link Kind}. */
public interface Refusal extends JsonForm {
    /** A sentence for a person, with the figures. It is made only when asked for. */
    String message();

    /** The reason's name in JSON, such as {@code out-of-range}. */
    default String kind() {
        return Kinds.of(getClass());
    }

    /** For a client: the kind, the figures and the {@code message}. */
    @Override
    default Json toJson() {
        return Json.of(this).with("message", message());
    }

    /** A refusal whose message is what its record {@link Says}, unless it words itself. */
    interface Worded extends Refusal {
        @Override
        default String message() {
            return Saying.of(getClass()).filledFrom(this);
        }
    }
}
