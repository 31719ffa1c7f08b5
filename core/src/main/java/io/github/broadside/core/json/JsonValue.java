package io.github.broadside.core.json;

/**
 * A type that chooses its own JSON form, such as a packed board. To be read back it also declares {@code static T
 * fromJson(Json, JsonReader)}, which need not be public.
 */
public interface JsonValue extends JsonForm {
    @Override
    Json toJson();
}
