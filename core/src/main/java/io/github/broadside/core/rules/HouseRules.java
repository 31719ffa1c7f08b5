package io.github.broadside.core.rules;

import io.github.broadside.core.Result;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.json.JsonValue;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The rules object of a game: a value for each of its {@link HouseRule}s. A game extends this with a typed getter and
 * wither for each, and gets their names, parsing and JSON form from here. A rule that a file does not mention keeps its
 * usual value, or in a save its former one, so rules can be added without breaking old saves. It also holds a caller's
 * {@link OwnRule}s.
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

        /** Asked for only when needed, so that listing the games loads no resolvers. */
        private final Supplier<Seq<Part<?, ?>>> parts;

        private final Amendments own;

        private Settings(
                Array<HouseRule<?>> rules,
                Array<Object> values,
                Array<HouseRule<?>> unwritten,
                Supplier<Seq<Part<?, ?>>> parts,
                Amendments own) {
            this.rules = rules;
            this.values = values;
            this.unwritten = unwritten;
            this.parts = parts;
            this.own = own;
        }

        /** These rules, each at its usual value. */
        public static Settings usual(HouseRule<?>... rules) {
            Array<HouseRule<?>> all = Array.of(rules);
            return new Settings(all, all.map(HouseRule::usual), Array.empty(), Vector::empty, Amendments.NONE);
        }

        /** These settings for a game with parts that a caller's own rules can change. */
        public Settings withParts(Supplier<Seq<Part<?, ?>>> changeable) {
            return new Settings(rules, values, unwritten, changeable, own);
        }

        private Settings with(Amendments amended) {
            return new Settings(rules, values, unwritten, parts, amended);
        }

        private Settings with(OwnRule rule) {
            for (Part<?, ?> foreign : rule.parts().removeAll(parts.get())) {
                throw new IllegalArgumentException(
                        "The house rule " + rule.id() + " is for another game: it changes that game's " + foreign);
            }
            return with(own.with(rule));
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
            return new Settings(
                    rules, values.update(placeOf(rule), rule.checked(value)), unwritten.remove(rule), parts, own);
        }

        private Settings asFormerly() {
            Array<Object> former = rules.zipWith(
                    values,
                    (rule, value) -> Option.<Object>narrow(rule.former()).getOrElse(value));
            return new Settings(
                    rules, former, rules.filter(rule -> rule.former().isDefined()), parts, own);
        }
    }

    /** The key under which a file lists a caller's own rules. */
    public static final String OWN = "own";

    private final AtomicReference<List<Object>> tables = new AtomicReference<>(List.empty());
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

    /** These rules with a caller's own added, or put in the place of the one that has its id. */
    public final R with(OwnRule rule) {
        return constructor.apply(settings.with(unambiguous(rule)));
    }

    private OwnRule unambiguous(OwnRule rule) {
        if (settings.rules.map(HouseRule::name).append(OWN).exists(name -> Names.same(name, rule.id()))) {
            throw new BadInputException("The id " + rule.id() + " is taken by one of the game's own house rules");
        }
        return rule;
    }

    /** These rules with one changed by name, as a person would type it; a table of figures is in JSON. A bad name or value is a {@link BadInputException}. */
    public final R with(String name, String value) {
        boolean writtenOut = value.strip().startsWith("{") || value.strip().startsWith("[");
        return with(Json.object().with(name, writtenOut ? Json.parse(value) : value), JsonReader.plain());
    }

    /** These rules with each that a JSON object names changed. */
    public final R with(Json changes, JsonReader reader) {
        return read(changes, reader, false);
    }

    /** The rules of a stored match. One that it does not mention is as it {@linkplain HouseRule#formerly formerly} was. */
    protected final R stored(Json json, JsonReader reader) {
        return read(json, reader, true);
    }

    private R read(Json changes, JsonReader reader, boolean stored) {
        Settings base = stored ? settings.asFormerly() : settings;
        Settings changed = base;
        for (Json list : changes.find(OWN)) {
            Vector<OwnRule> listed = new OwnRuleJson(parts(), reader).read(list, stored);
            changed = list.reading(() -> listed.foldLeft(base, Settings::with));
        }
        Vector<String> named = Vector.of(OWN);
        for (String name : changes.without(OWN).keys()) {
            Json value = changes.find(name)
                    .getOrElseThrow(() -> changes.error("The house rule " + Names.show(name) + " needs a value"));
            Option<HouseRule<?>> builtIn = Names.find(name, settings.rules, HouseRule::name);
            Settings soFar = changed;
            changed = value.reading(() -> builtIn.fold(
                    () -> switched(soFar, name, value, reader), rule -> soFar.with(rule, read(rule, value, reader))));
            named = named.append(builtIn.fold(() -> name, HouseRule::name));
        }
        changes.allowing(named.distinctBy(Names::key).toJavaArray(String[]::new));
        return constructor.apply(changed);
    }

    /** Turns a caller's own rule on or off. */
    private Settings switched(Settings before, String name, Json value, JsonReader reader) {
        Vector<OwnRule> toHand = before.own
                .rules()
                .appendAll(new OwnRuleJson(parts(), reader).known())
                .appendAll(installed());
        OwnRule rule = Names.find(name, toHand, OwnRule::id)
                .getOrElseThrow(() -> BadInputException.unknown(
                        "house rule",
                        name,
                        settings.rules
                                .map(HouseRule::name)
                                .appendAll(toHand.map(OwnRule::id).distinct())));
        boolean on = read(flag(rule), value, reader).equals(true);
        return on ? before.with(rule) : before.with(before.own.without(rule));
    }

    private static HouseRule<?> flag(OwnRule rule) {
        return HouseRule.flag(rule.id(), rule.about());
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

    /** The game's rules that a {@link RuleSheet} on the class path provides. */
    public final Seq<OwnRule> installed() {
        return OwnRuleJson.installed(settings.parts).map(this::unambiguous);
    }

    /** Every rule that can be set by name: the game's, and as flags those of a caller's own that are in force or installed. */
    public final Seq<HouseRule<?>> named() {
        return settings.rules.appendAll(
                own().appendAll(installed()).distinctBy(OwnRule::id).map(HouseRules::flag));
    }

    /** The caller's own rules that are in force, in the order given. */
    public final Seq<OwnRule> own() {
        return settings.own.rules();
    }

    /** The ids of the rules that are {@linkplain OwnRule#givenTo given to} a piece: its weapons and kinds. */
    public final Seq<String> kindsOf(String piece) {
        return own().filter(rule -> rule.pieces().exists(name -> Names.same(name, piece)))
                .map(OwnRule::id);
    }

    /** The parts of the game that a caller's own rules can change. */
    public final Seq<Part<?, ?>> parts() {
        return settings.parts.get();
    }

    /**
     * For a game: the result, if a caller's own way to win has been met, which the umpire is told. Its winners are sides. If
     * every side meets it at once, the game is drawn.
     */
    public final <S> Option<Result> victory(
            Part<Claim<S>, Boolean> victory, S position, Seq<String> sides, Umpire umpire) {
        return victory(victory, position, sides, any -> true, umpire);
    }

    /** The same for a game that some sides may have left. */
    public final <S> Option<Result> victory(
            Part<Claim<S>, Boolean> victory, S position, Seq<String> sides, Predicate<Integer> playing, Umpire umpire) {
        if (!victory.isChangedBy(this)) {
            return Option.none();
        }
        Vector<Integer> contenders = Vector.range(0, sides.size()).filter(playing);
        for (OwnRule rule : own()) {
            Vector<Integer> claimants = Amendments.claimants(rule, victory, position, contenders);
            if (claimants.nonEmpty()) {
                Vector<Integer> winners =
                        claimants.size() > 1 && claimants.equals(contenders) ? Vector.empty() : claimants;
                umpire.tell(new RuleEvent.Won(rule.id(), rule.about(), winners.map(sides::get)));
                return Option.some(new Result(winners, rule.id()));
            }
        }
        return Option.none();
    }

    /** For a game's scoreboard: its usual goal, and then the sentence of each rule that sets another way to win. */
    public final String goal(String usual) {
        return own().filter(rule -> rule.parts().exists(part -> part.sort() == Part.Sort.VICTORY))
                .foldLeft(usual, (goal, rule) -> goal + " Or: " + rule.about());
    }

    /** For a game or a bot: a table that is made by running these rules. It is made once for this object, and found again by its class. */
    public final <T> T table(Class<T> type, Supplier<T> maker) {
        for (List<Object> made = Objects.requireNonNull(tables.get()); !made.isEmpty(); made = made.tail()) {
            if (type.isInstance(made.head())) {
                return type.cast(made.head());
            }
        }
        T table = maker.get();
        tables.updateAndGet(made -> made.prepend(table));
        return table;
    }

    final Amendments amendments() {
        return settings.own;
    }

    @Override
    public final Json toJson() {
        Json json = Json.object();
        for (HouseRule<?> rule : settings.rules.removeAll(settings.unwritten)) {
            json = rule.isWritten(get(rule)) ? json.with(rule.name(), rule.write(get(rule))) : json;
        }
        return own().isEmpty() ? json : json.with(OWN, own().map(OwnRuleJson::write));
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof HouseRules<?> that
                && settings.rules.equals(that.settings.rules)
                && settings.values.equals(that.settings.values)
                && settings.unwritten.equals(that.settings.unwritten)
                && own().equals(that.own());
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
