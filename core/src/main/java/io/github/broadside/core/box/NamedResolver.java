package io.github.broadside.core.box;

import io.github.broadside.core.rules.HouseRule;
import io.github.broadside.core.rules.HouseRules;
import io.github.broadside.core.rules.Part;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.github.broadside.dice.Resolver;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.function.Function;

/**
 * A resolver that can be called by name with {@code key=value} arguments, and whose results are labels.
 *
 * <pre>{@code
 * NamedResolver.of("musket.rally", "A figure tries to stand.", arguments -> Musket.rally().map(Kinds::of))
 * }</pre>
 */
public final class NamedResolver {
    /**
     * An argument that a resolver takes.
     *
     * @param name the key
     * @param about what it is, and the values that it takes
     * @param usual its value when it is left out; none if it must be given
     */
    public record Key(String name, String about, Option<String> usual) {}

    private final String name;
    private final String about;
    private final Vector<Key> keys;
    private final Function<Arguments, Resolver<String>> maker;

    private NamedResolver(String name, String about, Vector<Key> keys, Function<Arguments, Resolver<String>> maker) {
        this.name = name;
        this.about = about;
        this.keys = keys;
        this.maker = maker;
    }

    /** A resolver with no keys yet. Its name starts with its game's: {@code musket.shot}. */
    public static NamedResolver of(String name, String about, Function<Arguments, Resolver<String>> maker) {
        return new NamedResolver(name, about, Vector.empty(), maker);
    }

    /** With a key that must be given. */
    public NamedResolver needing(String key, String meaning) {
        return with(new Key(key, meaning, Option.none()));
    }

    /** With a key that may be left out. */
    public NamedResolver taking(String key, String meaning, String usual) {
        return with(new Key(key, meaning, Option.some(usual)));
    }

    /** With a house rule as a key, which {@link Arguments#rules} applies. */
    public NamedResolver taking(HouseRule<?> rule) {
        return taking(rule.name(), rule.values().mkString(" | "), rule.values().head());
    }

    /** With a key for each installed rule of a caller's own that changes one of these parts, which {@link Arguments#rules} applies. */
    public NamedResolver following(HouseRules<?> rules, Part<?, ?>... parts) {
        return rules.installed()
                .filter(rule -> rule.parts().exists(Vector.of(parts)::contains))
                .foldLeft(this, (resolver, rule) -> resolver.taking(rule.id(), "off | on", "off"));
    }

    private NamedResolver with(Key key) {
        return new NamedResolver(name, about, keys.append(key), maker);
    }

    /** Its name. */
    public String name() {
        return name;
    }

    /** A sentence on what it resolves. */
    public String about() {
        return about;
    }

    /** The arguments that it takes. */
    public Vector<Key> keys() {
        return keys;
    }

    /** The rule for these {@code key=value} arguments. Any fault in them is a {@link BadInputException}. */
    public Resolver<String> with(Iterable<String> arguments) {
        Map<String, String> given = LinkedHashMap.empty();
        for (String argument : arguments) {
            int equals = argument.indexOf('=');
            if (equals < 0) {
                throw new BadInputException("Write " + Names.show(argument) + " as key=value; " + usage());
            }
            String key = Names.choose(name + " key", argument.substring(0, equals), keys, Key::name).name;
            if (given.containsKey(key)) {
                throw new BadInputException("The key " + key + " is given twice");
            }
            given = given.put(key, argument.substring(equals + 1));
        }
        for (Key key : keys) {
            String value = given.get(key.name)
                    .orElse(key.usual)
                    .getOrElseThrow(() -> new BadInputException(name + " needs " + key.name + " (" + key.about + ")"));
            given = given.put(key.name, value);
        }
        try {
            return maker.apply(new Arguments(given));
        } catch (IllegalArgumentException e) {
            throw new BadInputException(String.valueOf(e.getMessage()), e);
        }
    }

    private String usage() {
        return keys.isEmpty() ? name + " takes no keys" : keys.map(Key::name).mkString(name + " takes ", ", ", "");
    }
}
