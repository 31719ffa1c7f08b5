package io.github.broadside.core.json;

import io.github.broadside.core.text.Names;
import io.vavr.collection.Vector;
import java.util.Locale;

/** The names that enum constants and kinds of record have in JSON, on the command line and in action text. */
public final class Kinds {
    private static final ClassValue<Vector<String>> CONSTANTS = new ClassValue<>() {
        @Override
        protected Vector<String> computeValue(Class<?> type) {
            return Vector.of(type.getEnumConstants()).map(constant -> spell((Enum<?>) constant));
        }
    };

    private Kinds() {}

    /** A constant's name: in lower case with hyphens, unless it has a {@link Kind} or is {@link Identified}. */
    public static String of(Enum<?> constant) {
        return CONSTANTS.get(constant.getDeclaringClass()).get(constant.ordinal());
    }

    /** The {@link Kind} of a class, which must have one. */
    public static String of(Class<?> type) {
        Kind kind = type.getAnnotation(Kind.class);
        if (kind == null) {
            throw new IllegalStateException(type.getName() + " needs a @Kind, to name it in JSON");
        }
        return kind.value();
    }

    /** The constant of this name, however it is spelled. {@code what} describes it for the error. */
    public static <E extends Enum<E>> E parse(String what, String name, Class<E> type) {
        return Names.choose(what, name, Vector.of(type.getEnumConstants()), Kinds::of);
    }

    private static String spell(Enum<?> constant) {
        if (constant instanceof Identified identified) {
            return identified.id();
        }
        try {
            Kind kind = constant.getDeclaringClass().getField(constant.name()).getAnnotation(Kind.class);
            return kind != null
                    ? kind.value()
                    : constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
        } catch (NoSuchFieldException e) {
            throw new IllegalStateException("Every enum constant is a field", e);
        }
    }
}
