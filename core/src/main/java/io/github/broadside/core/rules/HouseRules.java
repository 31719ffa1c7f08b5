package io.github.broadside.core.rules;

import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.json.JsonValue;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The rules object of a game: a value for each of its {@link HouseRule}s. A game extends this with a typed getter and
 * wither for each, and gets their names, parsing and JSON form from here. A rule that a file does not mention keeps its
 * usual value, or in a save its former one, so rules can be added without breaking old saves.
 *
 * @param <R> the game's own rules class
 */
public abstract class HouseRules<R extends HouseRules<R>> implements JsonValue {
    /** The values behind a rules object. */
    public static final class Settings {
        private final Array<HouseRule<?>> rules;
        private final Array<Object> values;

        /** Rules that are newer than the stored match which these came from. Writing them would change its fingerprint. */
        private final Array<HouseRule<?>> unwritten;

        private Settings(Array<HouseRule<?>> rules, Array<Object> values, Array<HouseRule<?>> unwritten) {
            this.rules = rules;
            this.values = values;
            this.unwritten = unwritten;
        }

        /** These rules, each at its usual value. */
        public static Settings usual(HouseRule<?>... rules) {
            Array<HouseRule<?>> all = Array.of(rules);
            return new Settings(all, all.map(HouseRule::usual), Array.empty());
        }

        private int placeOf(HouseRule<?> rule) {
            for (int place = 0; place < rules.size(); place++) {
                if (rules.get(place).equals(rule)) {
                    return place;
                }
            }
            throw new IllegalArgumentException("This game has no rule " + rule.name());
        }

        private Settings with(HouseRule<?> rule, Object value) {
            return new Settings(rules, values.update(placeOf(rule), rule.checked(value)), unwritten.remove(rule));
        }

        private Settings asFormerly() {
            Array<Object> former = rules.zipWith(
                    values,
                    (rule, value) -> Option.<Object>narrow(rule.former()).getOrElse(value));
            return new Settings(
                    rules, former, rules.filter(rule -> rule.former().isDefined()));
        }
    }

    private final Settings settings;
    private final Function<Settings, R> constructor;

    /** Rules with these settings. The function is the subclass's own constructor. */
    protected HouseRules(Settings settings, Function<Settings, R> constructor) {
        this.settings = settings;
        this.constructor = constructor;
    }

    /** The value of one rule. */
    @SuppressWarnings("unchecked") // Settings.with checked it against the rule's type.
    protected final <T> T get(HouseRule<T> rule) {
        return (T) settings.values.get(settings.placeOf(rule));
    }

    /** These rules with one changed. */
    protected final <T> R with(HouseRule<T> rule, T value) {
        return constructor.apply(settings.with(rule, value));
    }

    /** These rules with one changed by name, as a person would type it; a table of figures is in JSON. A bad name or value is a {@link BadInputException}. */
    public final R with(String name, String value) {
        boolean writtenOut = value.strip().startsWith("{") || value.strip().startsWith("[");
        return with(Json.object().with(name, writtenOut ? Json.parse(value) : value), JsonReader.plain());
    }

    /** These rules with each that a JSON object names changed. */
    public final R with(Json changes, JsonReader reader) {
        return with(settings, changes, reader);
    }

    /** The rules of a stored match. One that it does not mention is as it {@linkplain HouseRule#formerly formerly} was. */
    protected final R stored(Json json, JsonReader reader) {
        return with(settings.asFormerly(), json, reader);
    }

    private R with(Settings base, Json changes, JsonReader reader) {
        Settings changed = base;
        for (String name : changes.keys()) {
            Json value = changes.find(name)
                    .getOrElseThrow(() -> changes.error("The house rule " + Names.show(name) + " needs a value"));
            HouseRule<?> rule = value.reading(() -> Names.choose("house rule", name, settings.rules, HouseRule::name));
            Object read = value.reading(() -> rule.checked(read(rule, value, reader)));
            changed = changed.with(rule, read);
        }
        changes.allowing(settings.rules.map(HouseRule::name).toJavaArray(String[]::new));
        return constructor.apply(changed);
    }

    private static Object read(HouseRule<?> rule, Json value, JsonReader reader) {
        try {
            return rule.read(value, reader);
        } catch (BadInputException e) {
            if (String.valueOf(e.getMessage()).startsWith("Expected ")) {
                throw new BadInputException("For " + rule.name() + ": " + e.getMessage(), e);
            }
            throw e;
        }
    }

    /** Every rule that the game has. */
    public final Seq<HouseRule<?>> all() {
        return settings.rules;
    }

    @Override
    public final Json toJson() {
        Json json = Json.object();
        for (HouseRule<?> rule : settings.rules.removeAll(settings.unwritten)) {
            json = json.with(rule.name(), rule.write(get(rule)));
        }
        return json;
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof HouseRules<?> that
                && settings.rules.equals(that.settings.rules)
                && settings.values.equals(that.settings.values)
                && settings.unwritten.equals(that.settings.unwritten);
    }

    @Override
    public final int hashCode() {
        return settings.values.hashCode();
    }

    @Override
    public final String toString() {
        return toJson().toString();
    }
}
