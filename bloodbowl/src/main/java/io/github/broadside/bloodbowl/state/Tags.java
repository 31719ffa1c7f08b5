package io.github.broadside.bloodbowl.state;

import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.json.JsonValue;
import io.github.broadside.core.json.WrittenAs;
import io.vavr.collection.Vector;

/** A set of tags, as bits. It is written down by name. */
@WrittenAs(Tag[].class)
public record Tags(int bits) implements JsonValue {
    public static final Tags NONE = new Tags(0);
    public static final Tags FOR_A_TURN = of(
            Tag.ACTED,
            Tag.WAKING,
            Tag.JUST_SOAKED,
            Tag.JUST_FETCHED,
            Tag.THIRSTY,
            Tag.SULKING,
            Tag.PINNED,
            Tag.SPOTTED);
    public static final Tags FOR_A_DRIVE = new Tags(FOR_A_TURN.bits | of(Tag.DAZED, Tag.HYPNOTISED, Tag.ROOTED).bits);

    private static Tags of(Tag... tags) {
        return Vector.of(tags).foldLeft(NONE, Tags::with);
    }

    static Tags fromJson(Json json, JsonReader reader) {
        return json.items().map(item -> reader.read(item, Tag.class)).foldLeft(NONE, Tags::with);
    }

    public boolean has(Tag tag) {
        return (bits & bit(tag)) != 0;
    }

    public boolean hasAny(Tags others) {
        return (bits & others.bits) != 0;
    }

    public Tags with(Tag tag) {
        return new Tags(bits | bit(tag));
    }

    public Tags without(Tag tag) {
        return has(tag) ? new Tags(bits & ~bit(tag)) : this;
    }

    public Tags without(Tags others) {
        return new Tags(bits & ~others.bits);
    }

    private static int bit(Tag tag) {
        return 1 << tag.ordinal();
    }

    @Override
    public Json toJson() {
        return Json.of(Vector.of(Tag.values()).filter(this::has));
    }
}
