package io.github.broadside.core.box;

import io.github.broadside.core.text.Names;
import io.vavr.collection.Vector;
import java.util.ServiceLoader;

/** The games on the class path or module path. */
public final class Games {
    private Games() {}

    /** Every game, in order of name. */
    public static Vector<GameBox<?, ?>> installed() {
        Vector<GameBox<?, ?>> boxes = Vector.empty();
        for (GameBox<?, ?> box : ServiceLoader.load(GameBox.class)) {
            boxes = boxes.append(box);
        }
        return boxes.sortBy(box -> box.game().name());
    }

    /** The game of this name, or a {@link io.github.broadside.core.text.BadInputException} that lists them. */
    public static GameBox<?, ?> named(String name) {
        // Loading every game takes most of a short command's time, so first try those whose package says the name.
        for (ServiceLoader.Provider<?> provider :
                ServiceLoader.load(GameBox.class).stream().toList()) {
            if (provider.type().getPackageName().contains(name)
                    && provider.get() instanceof GameBox<?, ?> box
                    && box.game().name().equals(name)) {
                return box;
            }
        }
        return Names.choose("game", name, installed(), box -> box.game().name());
    }

    /**
     * The same, for a program that handles every game alike: it can hold a {@code Match<Object, Object>}, with no wildcard.
     * Handing a game a state or an action that did not come from it is a {@link ClassCastException}.
     */
    @SuppressWarnings("unchecked") // Such a program only passes back what the game gave it.
    public static GameBox<Object, Object> untyped(String name) {
        return (GameBox<Object, Object>) named(name);
    }

    /** The resolver of this name, such as {@code musket.shot}, from any game. */
    public static NamedResolver resolver(String name) {
        return Names.choose("resolver", name, installed().flatMap(GameBox::resolvers), NamedResolver::name);
    }
}
