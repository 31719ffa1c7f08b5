package io.github.broadside.core.rules;

import io.github.broadside.core.text.Names;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Modifier;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.Iterator;

/** The callers' own rules that are in force, in the order given, and how they act on a part. */
final class Amendments implements Iterable<OwnRule> {
    static final Amendments NONE = new Amendments(Vector.empty());

    private record InForce<I, O>(String rule, Change<I, O> change) {}

    private final Vector<OwnRule> rules;
    private final InForce<?, ?>[] changes;

    private Amendments(Vector<OwnRule> rules) {
        this.rules = rules;
        this.changes = rules.<InForce<?, ?>>flatMap(
                        rule -> rule.inForce().map(change -> new InForce<>(rule.id(), change)))
                .toJavaArray(InForce<?, ?>[]::new);
    }

    Vector<OwnRule> rules() {
        return rules;
    }

    /** It is by this that a correction finds the rules which a state holds, to read them back. */
    @Override
    public Iterator<OwnRule> iterator() {
        return rules.iterator();
    }

    /** With one more rule, or with this one in the place of that which has its id. */
    Amendments with(OwnRule rule) {
        int place = rules.indexWhere(held -> Names.same(held.id(), rule.id()));
        return new Amendments(place < 0 ? rules.append(rule) : rules.update(place, rule));
    }

    Amendments without(OwnRule rule) {
        return new Amendments(rules.remove(rule));
    }

    boolean touch(Part<?, ?> part) {
        for (InForce<?, ?> next : changes) {
            if (next.change.part().isSameAs(part)) {
                return true;
            }
        }
        return false;
    }

    @SuppressWarnings("unchecked") // A change has the types of its part.
    private <I, O> List<InForce<I, O>> lastFirst(Part<I, O> part) {
        List<InForce<I, O>> found = List.empty();
        for (InForce<?, ?> next : changes) {
            if (next.change.part().isSameAs(part)) {
                found = found.prepend((InForce<I, O>) next);
            }
        }
        return found;
    }

    <I, O> Seq<Modifier> modifiers(Part<I, O> part, I input) {
        List<Modifier> modifiers = List.empty();
        for (InForce<I, O> next : lastFirst(part)) {
            if (next.change.effect() instanceof Change.Modify<I, O> modify
                    && next.change.when().test(input)) {
                modifiers = modifiers.prepend(modify.modifier());
            }
        }
        return modifiers;
    }

    <I, O> O resolve(Part<I, O> part, I input, Dice dice, Resolution<I, O> usual) {
        return wrapped(
                part,
                lastFirst(part),
                input,
                dice,
                (given, source) -> replaced(part, given, source, modifiers(part, given), usual));
    }

    <I, O> O value(Part<I, O> part, I input, O usual) {
        return wrapped(part, lastFirst(part), input, noDice(part), (given, none) -> {
            long sum = (Integer) replaced(part, given, none, List.empty(), (any, unused) -> usual);
            for (Modifier modifier : modifiers(part, given)) {
                sum += modifier.amount();
            }
            return part.result().cast((int)
                    Math.max(part.limits().least(), Math.min(part.limits().most(), sum)));
        });
    }

    /** The sides that have won by one rule. */
    static <S> Vector<Integer> claimants(
            OwnRule rule, Part<Claim<S>, Boolean> victory, S position, Vector<Integer> sides) {
        Amendments alone = NONE.with(rule);
        return sides.filter(
                side -> alone.resolve(victory, new Claim<>(position, side), noDice(victory), (claim, none) -> false));
    }

    private static <I, O> O wrapped(
            Part<I, O> part, List<InForce<I, O>> changes, I input, Dice dice, Resolution<I, O> core) {
        for (List<InForce<I, O>> rest = changes; !rest.isEmpty(); rest = rest.tail()) {
            InForce<I, O> next = rest.head();
            if (next.change.effect() instanceof Change.Wrap<I, O> wrap
                    && next.change.when().test(input)) {
                List<InForce<I, O>> inner = rest.tail();
                RuleDice its = part.dice(dice, next.rule, input, List.empty());
                return part.allowed(
                        next.rule,
                        wrap.wrapper()
                                .resolve(input, its, (given, source) -> wrapped(part, inner, given, source, core)));
            }
        }
        return core.resolve(input, dice);
    }

    private <I, O> O replaced(Part<I, O> part, I input, Dice dice, Seq<Modifier> modifiers, Resolution<I, O> usual) {
        for (InForce<I, O> next : lastFirst(part)) {
            if (next.change.effect() instanceof Change.Replace<I, O> replace
                    && next.change.when().test(input)) {
                return part.allowed(
                        next.rule, replace.replacement().resolve(input, part.dice(dice, next.rule, input, modifiers)));
            }
        }
        return usual.resolve(input, modifiers.isEmpty() ? dice : part.dice(dice, "", input, modifiers));
    }

    private static Dice noDice(Part<?, ?> part) {
        return roll -> {
            throw new IllegalStateException("The part " + part + " takes no dice, but a house rule rolls " + roll);
        };
    }
}
