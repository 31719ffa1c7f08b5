package io.github.broadside.core.json;

import io.github.broadside.core.table.Numbers;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.text.Names;
import io.github.broadside.core.text.Phrases;
import io.github.broadside.core.text.Titled;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a record {@link Says}, ready to have its blanks filled. */
public final class Saying {
    private static final Pattern BLANK = Pattern.compile("\"\\{(\\w+)}\"|\\{(\\w+)(?:([:~?,])([^}]*))?}");

    private static final ClassValue<Saying> SAYINGS = new ClassValue<>() {
        @Override
        protected Saying computeValue(Class<?> type) {
            return new Saying(type);
        }
    };

    private final Class<?> type;
    private final Vector<Function<Object, String>> parts;

    private Saying(Class<?> type) {
        Says says = type.getAnnotation(Says.class);
        if (says == null || !type.isRecord()) {
            throw new IllegalStateException(type.getName() + " must word itself, or be a record with a @Says");
        }
        this.type = type;
        Vector<Function<Object, String>> found = Vector.empty();
        Matcher blank = BLANK.matcher(says.value());
        int from = 0;
        for (; blank.find(); from = blank.end()) {
            found = found.append(fixed(says.value().substring(from, blank.start())))
                    .append(filler(blank));
        }
        this.parts = found.append(fixed(says.value().substring(from)));
    }

    /** The saying of a type. One with a blank that names no component is an {@link IllegalStateException}. */
    public static Saying of(Class<?> type) {
        return SAYINGS.get(type);
    }

    /** The words for one record of that type. Whatever its text holds stays text. */
    public String filledFrom(Object record) {
        return Names.printable(parts.map(part -> part.apply(record)).mkString());
    }

    private static Function<Object, String> fixed(String words) {
        return any -> words;
    }

    private Function<Object, String> filler(Matcher blank) {
        if (blank.group(1) != null) {
            return component(blank.group(1)).andThen(text -> Names.show(text.toString()));
        }
        Function<Object, Object> value = component(blank.group(2));
        String detail = blank.group(4);
        return switch (Objects.requireNonNullElse(blank.group(3), "")) {
            case ":" -> value.andThen(number -> soMany((Number) number, detail));
            case "?" -> value.andThen(fact -> detail.split("\\|", -1)[(Boolean) fact ? 0 : 1]);
            case "," -> value.andThen(number -> Phrases.grouped(((Number) number).longValue()));
            case "~" -> apart(value, detail.equals("0") ? any -> 0 : component(detail));
            default -> value.andThen(Saying::inWords);
        };
    }

    private Function<Object, Object> component(String name) {
        Layout.Part part = Layout.of(type)
                .parts()
                .find(known -> known.key().equals(name))
                .getOrElseThrow(() -> new IllegalStateException(type.getName() + " has no component " + name));
        return record -> Objects.requireNonNullElse(part.of(record), "");
    }

    private static Function<Object, String> apart(Function<Object, Object> value, Function<Object, Object> limit) {
        return record -> Numbers.roundedApartFrom(
                ((Number) value.apply(record)).doubleValue(), ((Number) limit.apply(record)).doubleValue());
    }

    private static String soMany(Number number, String thing) {
        return thing.equals("inch") ? Phrases.inches(number.doubleValue()) : Phrases.count(number.longValue(), thing);
    }

    private static String inWords(Object value) {
        if (value instanceof Titled titled) {
            return titled.title();
        }
        if (value instanceof Point place) {
            return Phrases.place(place);
        }
        if (value instanceof Double measure) {
            return Numbers.rounded(measure);
        }
        if (value instanceof Seq<?> items) {
            return Phrases.list(items.map(Saying::inWords));
        }
        return value instanceof Enum<?> constant ? Phrases.plain(constant) : value.toString();
    }
}
