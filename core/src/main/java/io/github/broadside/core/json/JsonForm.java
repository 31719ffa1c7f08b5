package io.github.broadside.core.json;

/**
 * A value that hands out its JSON form. A caller's own Jackson mapper writes that form and nothing else, with no module
 * to register.
 */
public interface JsonForm {
    /** This value as JSON. */
    @com.fasterxml.jackson.annotation.JsonValue
    default Json toJson() {
        return Json.of(this);
    }
}
