package io.github.broadside.core;

import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.json.JsonValue;
import io.github.broadside.core.json.WrittenAs;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The names of a game's pieces, by id. Actions name their pieces, and this finds one in constant time however it was
 * typed. Every state of a match shares one index.
 */
@WrittenAs(String[].class)
public final class NameIndex implements JsonValue {
    /** The most pieces in one game. */
    public static final int MAX_PIECES = 2_000;

    /** The longest name. */
    public static final int MAX_NAME = 100;

    private final Array<String> names;
    private final Map<String, Integer> idsByName = new LinkedHashMap<>();
    private final Map<String, Integer> idsByKey = new LinkedHashMap<>();

    private NameIndex(Array<String> names) {
        this.names = names;
        for (int id = 0; id < names.size(); id++) {
            idsByName.putIfAbsent(names.get(id), id);
            idsByKey.putIfAbsent(Names.key(names.get(id)), id);
        }
    }

    /** An index of these names, refused if there are too many, or if one is blank, too long or like another. */
    public static Either<Refusal, NameIndex> of(Iterable<String> names) {
        Array<String> all = Array.ofAll(names);
        if (all.size() > MAX_PIECES) {
            return Either.left(new Refusals.TooManyPieces(all.size(), MAX_PIECES));
        }
        var index = new NameIndex(all);
        for (int id = 0; id < all.size(); id++) {
            String name = all.get(id);
            if (!isAllowed(name)) {
                return Either.left(new Refusals.BadName(name, MAX_NAME));
            }
            if (index.idsByKey.getOrDefault(Names.key(name), id) != id) {
                return Either.left(new Refusals.RepeatedName(name));
            }
        }
        return Either.right(index);
    }

    /** Why a set-up cannot have so many pieces, if it cannot. */
    public static Option<Refusal> checkCount(long pieces) {
        return Option.when(
                pieces > MAX_PIECES,
                () -> new Refusals.TooManyPieces((int) Math.min(pieces, Integer.MAX_VALUE), MAX_PIECES));
    }

    /** Why pieces or sides cannot have these names, if they cannot. */
    public static Option<Refusal> check(Iterable<String> names) {
        return of(names).swap().toOption();
    }

    /** For a list that reads itself: its names, after a {@linkplain JsonReader#complain complaint} of each that is not allowed. */
    public static Vector<String> mended(Vector<String> names, Json json, JsonReader reader) {
        var keys = new TreeSet<String>();
        return names.zipWithIndex((name, id) -> {
            Option<Refusal> fault = isAllowed(name)
                    ? Option.when(!keys.add(Names.key(name)), new Refusals.RepeatedName(name))
                    : Option.some(new Refusals.BadName(name, MAX_NAME));
            fault.forEach(refusal -> reader.complain(json, refusal.message()));
            return fault.isEmpty() ? name : "the piece with the id " + id;
        });
    }

    private static boolean isAllowed(String name) {
        return !name.isBlank() && name.length() <= MAX_NAME;
    }

    static NameIndex fromJson(Json json, JsonReader reader) {
        Vector<String> names = json.items().map(name -> reader.read(name, String.class));
        return of(mended(names, json, reader)).getOrElseThrow(refusal -> json.error(refusal.message()));
    }

    /** The id of the piece of this name, or -1 if there is none. */
    public int idOf(String name) {
        Integer id = idsByName.get(name);
        return id != null ? id : idsByKey.getOrDefault(Names.key(name), -1);
    }

    /** The name of a piece. */
    public String nameOf(int id) {
        return names.get(id);
    }

    /** All the names, by id. */
    public Seq<String> names() {
        return names;
    }

    @Override
    public Json toJson() {
        return Json.of(names);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof NameIndex that && names.equals(that.names);
    }

    /** The size alone: states that are compared nearly always share their index, so the names would tell nothing. */
    @Override
    public int hashCode() {
        return names.size();
    }

    @Override
    public String toString() {
        return names.mkString(", ");
    }
}
