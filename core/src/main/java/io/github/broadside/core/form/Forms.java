package io.github.broadside.core.form;

import io.github.broadside.core.Game;
import io.github.broadside.core.Hint;
import io.github.broadside.core.Menu;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.vavr.Lazy;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * All of a game's forms. Its text, its hints and its dialogue come from these.
 *
 * <pre>{@code
 * Forms.<State, Action>asking(state -> "Which figure acts?")
 *         .form(Reload.class, in -> new Reload(in.get(FIGURE)), form -> form.by(FIGURE, Reload::figure).verb("reloads"))
 *         .word(new EndTurn(), "end");
 * }</pre>
 *
 * @param <S> the game's states
 * @param <A> the game's actions
 */
public final class Forms<S, A> {
    private final Function<S, String> question;
    private final Function<S, String> actor;
    private final BiFunction<S, Integer, Viewpoint> viewpoint;
    private final List<ActionKind<S, A, ?>> kinds;
    private final Lazy<java.util.List<Stage<S, A>>> stages;
    private final Lazy<ActionSpace<S>> space;
    private final Lazy<Map<Class<?>, List<ActionKind<S, A, ?>>>> byClass = Lazy.of(this::sortByClass);

    private Forms(
            Function<S, String> question,
            Function<S, String> actor,
            BiFunction<S, Integer, Viewpoint> viewpoint,
            List<ActionKind<S, A, ?>> kinds) {
        this.question = question;
        this.actor = actor;
        this.viewpoint = viewpoint;
        this.kinds = kinds;
        this.stages = Lazy.of(() -> kinds.map(Stage::first).toJavaList());
        this.space = Lazy.of(() -> new ActionSpace<>(kinds.flatMap(ActionKind::slots)));
    }

    /** No forms yet, and the question that opens each decision. */
    public static <S, A> Forms<S, A> asking(Function<S, String> question) {
        return new Forms<>(question, state -> "", (state, seat) -> Viewpoint.AS_LAID, List.empty());
    }

    /** With the piece, if any, that is in the middle of acting. Hints for forms that name no piece are its hints. */
    public Forms<S, A> whileActing(Function<S, String> piece) {
        return new Forms<>(question, piece, viewpoint, kinds);
    }

    /** With how a learner in each seat sees the table, which is the same in every state of a scenario. */
    public Forms<S, A> seenFrom(BiFunction<S, Integer, Viewpoint> side) {
        return new Forms<>(question, actor, side, kinds);
    }

    /** With one more form, which must have a verb. A text is read by the first form that fits all of it. */
    public <B extends A> Forms<S, A> form(
            Class<B> type, Function<Filled, ? extends B> make, UnaryOperator<Form<S, B>> form) {
        var kind = new ActionKind<S, A, B>(type, make, form.apply(Form.blank()));
        if (kind.verb().isEmpty()) {
            throw new IllegalArgumentException("The form of " + type.getSimpleName() + " has no verb");
        }
        return new Forms<>(question, actor, viewpoint, kinds.append(kind));
    }

    /** With an action that is only a verb. */
    @SuppressWarnings("unchecked") // An action's class is a class of actions.
    public Forms<S, A> word(A action, String verb, String... synonyms) {
        return form(
                (Class<A>) action.getClass(),
                in -> action,
                form -> form.verb(verb, synonyms).onlyFor(action::equals));
    }

    /** Without the forms that have one of these verbs. */
    public Forms<S, A> without(Seq<String> verbs) {
        return new Forms<>(question, actor, viewpoint, kinds.reject(kind -> verbs.contains(kind.verb())));
    }

    /** An action's text. */
    public String text(A action) {
        return kindOf(action).text(action);
    }

    /** Reads an action's text, or throws a {@link BadInputException} that says what was expected. */
    public A parse(String text) {
        var reading = new Reading(text);
        ActionKind<S, A, ?> nearest = null;
        for (ActionKind<S, A, ?> kind : kinds) {
            int before = reading.furthest();
            for (A action : kind.read(reading)) {
                return action;
            }
            nearest = reading.furthest() > before ? kind : nearest;
        }
        throw new BadInputException(
                nearest == null
                        ? Names.show(text) + " is not an action. A name with spaces needs quotes, and the forms are: "
                                + kinds.map(kind -> Part.usage(kind.form().parts()))
                                        .mkString("; ")
                        : reading.fault().get() + ". Write: "
                                + Part.usage(nearest.form().parts()));
    }

    /** The classes of the actions, each once. */
    public Seq<Class<? extends A>> types() {
        return kinds.<Class<? extends A>>map(ActionKind::type).distinct();
    }

    /** The first question of the decision in a view. */
    public Dialogue<A> dialogue(Game<S, A> game, S view) {
        return new Conversation<>(this, game, view, game.menu(view)).opening();
    }

    /** Every legal action that the slots' own candidates make, with each list as short as it may be. */
    public Menu<A> menu(Game<S, A> game, S view) {
        return Menu.ofAll(new Conversation<>(this, game, view, Menu.empty()).everyAction());
    }

    /** A hint for each piece and verb that the dialogue offers, with the answers that follow them. */
    public Seq<Hint> hints(Game<S, A> game, S view) {
        return Hints.of(new Conversation<>(this, game, view, game.menu(view)).opening(), actor.apply(view));
    }

    private Map<Class<?>, List<ActionKind<S, A, ?>>> sortByClass() {
        Map<Class<?>, List<ActionKind<S, A, ?>>> sorted = new LinkedHashMap<>();
        types().forEach(type ->
                sorted.put(type, kinds.filter(kind -> kind.type().isAssignableFrom(type))));
        return sorted;
    }

    ActionKind<S, A, ?> kindOf(A action) {
        for (var rest = byClass.get().getOrDefault(action.getClass(), kinds); !rest.isEmpty(); rest = rest.tail()) {
            if (rest.head().covers(action)) {
                return rest.head();
            }
        }
        throw new IllegalStateException("There is no form for " + action);
    }

    java.util.List<Stage<S, A>> stages() {
        return stages.get();
    }

    Viewpoint viewpoint(S view, int seat) {
        return seat == Game.NOBODY ? Viewpoint.AS_LAID : viewpoint.apply(view, seat);
    }

    Seq<ActionKind<S, A, ?>> kinds() {
        return kinds;
    }

    String question(S view) {
        return question.apply(view);
    }

    ActionSpace<S> space() {
        return space.get();
    }
}
