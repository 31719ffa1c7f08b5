package io.github.broadside.core.box;

import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.rules.HouseRule;
import io.github.broadside.core.rules.HouseRules;
import io.github.broadside.core.table.Length;
import io.github.broadside.core.table.Unit;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Map;
import io.vavr.collection.Vector;
import java.util.function.Function;

/** The values given to a {@link NamedResolver}. A value that cannot be read is a {@link BadInputException}. */
public final class Arguments {
    private final Map<String, String> values;

    Arguments(Map<String, String> values) {
        this.values = values;
    }

    /** A value as it was typed. */
    public String text(String key) {
        return values.get(key).getOrElseThrow(() -> new IllegalStateException("The resolver declares no key " + key));
    }

    /** A whole number within limits. */
    public int integer(String key, int least, int most) {
        int number = read(key, text -> Json.of(text).integer());
        if (number < least || number > most) {
            throw new BadInputException(key + " is from " + least + " to " + most + ", not " + number);
        }
        return number;
    }

    /** True or false. */
    public boolean flag(String key) {
        return read(key, text -> Json.of(text).bool());
    }

    /** A length. A bare number is in the game's own unit. */
    public Length length(String key, Unit bare) {
        return read(key, text -> Length.parse(text, bare));
    }

    /** Lengths with commas between them. */
    public Vector<Length> lengths(String key, Unit bare) {
        return read(key, text -> Vector.of(text.split(",", -1)).map(length -> Length.parse(length, bare)));
    }

    /** One of an enum's constants. */
    public <E extends Enum<E>> E choice(String key, Class<E> type) {
        return Kinds.parse(key, text(key), type);
    }

    /** These rules, changed by each house rule that the resolver takes as a key. */
    public <R extends HouseRules<R>> R rules(R standard) {
        R rules = standard;
        for (String name : standard.named().map(HouseRule::name).filter(values::containsKey)) {
            rules = rules.with(name, text(name));
        }
        return rules;
    }

    private <T> T read(String key, Function<String, T> reader) {
        String text = text(key);
        try {
            return reader.apply(text);
        } catch (IllegalArgumentException e) {
            throw new BadInputException(Names.printable("For " + key + ": " + e.getMessage()), e);
        }
    }
}
