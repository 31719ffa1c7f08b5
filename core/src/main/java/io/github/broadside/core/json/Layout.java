package io.github.broadside.core.json;

import io.vavr.collection.Vector;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import org.jspecify.annotations.Nullable;

/** All the reflection behind the JSON form: how a record is taken apart and put together. */
record Layout(Vector<Part> parts, Constructor<?> constructor) {
    /** One component of a record. */
    record Part(String key, Type type, boolean nullable, Method accessor) {
        @Nullable
        Object of(Object record) {
            return call(() -> accessor.invoke(record));
        }
    }

    private interface Call {
        @Nullable
        Object run() throws ReflectiveOperationException;
    }

    private static final ClassValue<Layout> LAYOUTS = new ClassValue<>() {
        @Override
        protected Layout computeValue(Class<?> type) {
            Vector<RecordComponent> components = Vector.of(type.getRecordComponents());
            if (type.isAnnotationPresent(Kind.class)
                    && components.exists(part -> part.getName().equals("kind"))) {
                throw new IllegalStateException(type.getName() + " has a @Kind, so no component may be called kind");
            }
            Class<?>[] types = components.map(RecordComponent::getType).toJavaArray(Class<?>[]::new);
            try {
                return new Layout(components.map(Layout::part), open(type.getDeclaredConstructor(types), type));
            } catch (NoSuchMethodException e) {
                throw new IllegalStateException("Every record has a canonical constructor", e);
            }
        }
    };

    private static final ClassValue<Boolean> AS_TEXT = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            return type.isAnnotationPresent(AsText.class)
                    || Vector.of(type.getInterfaces()).exists(Layout::isText);
        }
    };

    static Layout of(Class<?> record) {
        return LAYOUTS.get(record);
    }

    static boolean isText(Class<?> type) {
        return AS_TEXT.get(type);
    }

    private static Part part(RecordComponent component) {
        boolean nullable = component.getAnnotatedType().isAnnotationPresent(Nullable.class);
        Method accessor = open(component.getAccessor(), component.getDeclaringRecord());
        return new Part(component.getName(), component.getGenericType(), nullable, accessor);
    }

    Object make(@Nullable Object[] values) {
        return present(call(() -> constructor.newInstance(values)));
    }

    /** Calls a static method that a type must declare in order to be read. */
    static Object factory(Class<?> type, String name, Object... arguments) {
        Class<?>[] parameters = Vector.of(arguments).map(Object::getClass).toJavaArray(Class<?>[]::new);
        return present(
                call(() -> open(type.getDeclaredMethod(name, parameters), type).invoke(null, arguments)));
    }

    private static <T extends AccessibleObject> T open(T member, Class<?> owner) {
        if (!member.trySetAccessible()) {
            throw new IllegalStateException("For its JSON form, add to module-info.java: opens "
                    + owner.getPackageName() + " to io.github.broadside.core;");
        }
        return member;
    }

    private static Object present(@Nullable Object made) {
        if (made == null) {
            throw new IllegalStateException("A method that reads JSON returned null");
        }
        return made;
    }

    private static @Nullable Object call(Call call) {
        try {
            return call.run();
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof RuntimeException thrown) {
                throw thrown;
            }
            throw new IllegalStateException(e);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("A type lacks what its JSON form needs: " + e.getMessage(), e);
        }
    }
}
