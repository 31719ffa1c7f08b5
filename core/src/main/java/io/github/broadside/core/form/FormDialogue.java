package io.github.broadside.core.form;

import io.github.broadside.core.Hint;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Refusals;
import io.github.broadside.core.RefusedException;
import io.github.broadside.core.picture.Mark;
import io.github.broadside.core.text.Words;
import io.github.broadside.dice.Fraction;
import io.vavr.Lazy;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;

/** One question of a dialogue on forms. Every form that fits the answers so far is followed at once. */
final class FormDialogue<S, A> implements Dialogue<A> {
    /** An answer, in the first slot that takes it. */
    private record Offer<S, A, T>(Draft.Opening<S, A, T> opening, T answer) {
        static <S, A, T> Offer<S, A, T> of(Draft.Opening<S, A, T> opening, Filled.Entry<?> entry) {
            return new Offer<>(opening, opening.slot().own(entry.value()));
        }

        Filled.Entry<T> entry() {
            return new Filled.Entry<>(opening.slot(), answer);
        }
    }

    private final Conversation<S, A> talk;
    private final Vector<String> chosen;
    private final Vector<Filled.Entry<?>> said;
    private final Vector<Draft<S, A>> drafts;
    private final Vector<Draft.Opening<S, A, ?>> openings;
    private final Lazy<Vector<Offer<S, A, ?>>> offers = Lazy.of(this::offers);
    private final Lazy<Seq<Answer>> next = Lazy.of(this::answers);

    FormDialogue(
            Conversation<S, A> talk, Vector<String> chosen, Vector<Filled.Entry<?>> said, Vector<Draft<S, A>> drafts) {
        this.talk = talk;
        this.chosen = chosen;
        this.said = said;
        this.drafts = drafts;
        this.openings = drafts.flatMap(Draft::openings);
    }

    private Vector<Offer<S, A, ?>> offers() {
        Map<String, Offer<S, A, ?>> byValue = new LinkedHashMap<>();
        for (Filled.Entry<?> entry : talk.onTheMenuAfter(said)) {
            openings.find(opening -> opening.slot().equals(entry.slot()))
                    .forEach(opening -> byValue.putIfAbsent(talk.valueOf(entry), Offer.of(opening, entry)));
        }
        for (Draft.Opening<S, A, ?> opening : openings) {
            for (Draft<S, A> draft : opening.candidates(talk.view)) {
                String value = talk.valueOf(draft.filled().last());
                if (!byValue.containsKey(value) && (opening.slot().isSure() || talk.leadsSomewhere(draft))) {
                    byValue.put(value, Offer.of(opening, draft.filled().last()));
                }
            }
        }
        return Vector.ofAll(byValue.values());
    }

    private Seq<Answer> answers() {
        var taken = new BitSet();
        Map<ActionKind<S, A, ?>, Lazy<Function<A, Option<Fraction>>>> chances = new LinkedHashMap<>();
        return offers.get()
                .map(offer -> answer(
                        offer,
                        taken,
                        chances.computeIfAbsent(
                                offer.opening.draft().kind(), kind -> Lazy.of(() -> kind.chancesIn(talk.view)))));
    }

    private <T> Answer answer(Offer<S, A, T> offer, BitSet taken, Lazy<Function<A, Option<Fraction>>> chances) {
        Slot<S, T> slot = offer.opening.slot();
        Draft<S, A> after = offer.opening.with(offer.answer);
        return new Answer(
                talk.valueOf(offer.entry()),
                slot.label(talk.view, offer.answer),
                talk.forms.space().take(talk.view, slot, offer.opening.bounds(talk.view), offer.answer, taken),
                Option.when(slot.isPiece(), offer.answer::toString),
                slot.placeOf(offer.answer),
                () -> (slot.isSure() && after.rest().isEmpty() ? after.action() : talk.legalAction(after))
                        .flatMap(action -> chances.get().apply(action)));
    }

    @Override
    public String question() {
        if (said.isEmpty()) {
            return talk.forms.question(talk.view);
        }
        Option<String> asked = offers.get()
                .<Draft.Opening<S, A, ?>>map(Offer::opening)
                .appendAll(openings.filter(opening -> opening.bounds(talk.view).isDefined()))
                .find(opening -> !opening.slot().isWord())
                .map(opening -> opening.slot().question(opening.draft().filled()));
        if (said.size() == 1
                && said.head().slot().isPiece()
                && offers.get().exists(offer -> offer.opening.slot().isWord())) {
            return "What does " + talk.spelling(said.head().value().toString()) + " do?";
        }
        if (action().isEmpty()) {
            return asked.getOrElse("What next?");
        }
        String ready = "Play \"" + talk.game.text(action().get()) + "\"";
        return next().isEmpty() && free().isEmpty()
                ? ready + "?"
                : ready + ", or add more. " + asked.getOrElse("What else?");
    }

    @Override
    public Seq<String> chosen() {
        return chosen;
    }

    @Override
    public Option<A> action() {
        return drafts.iterator().flatMap(talk::legalAction).headOption();
    }

    @Override
    public Seq<Answer> next() {
        return next.get();
    }

    @Override
    public Option<Free> free() {
        return openings.iterator().flatMap(opening -> opening.bounds(talk.view)).headOption();
    }

    @Override
    public Seq<Mark> guides() {
        boolean verbSaid = said.exists(entry -> entry.slot().isWord());
        return drafts.filter(draft ->
                        verbSaid || (said.nonEmpty() && !draft.kind().form().asksItsVerb()))
                .flatMap(draft -> draft.kind().form().guides(talk.view, draft.filled()))
                .distinct();
    }

    @Override
    public int size() {
        return talk.forms.space().size(talk.view);
    }

    @Override
    public Either<Refusal, Dialogue<A>> after(Seq<String> values) {
        FormDialogue<S, A> dialogue = this;
        try {
            for (String value : values) {
                dialogue = dialogue.told(value);
            }
            return values.isEmpty() || dialogue.isLive() ? Either.right(dialogue) : Either.left(dialogue.whyNot());
        } catch (RefusedException e) {
            return Either.left(e.refusal());
        }
    }

    /** A word is never taken for a name, and a name that was typed with spaces needs no quotes. */
    private FormDialogue<S, A> told(String value) {
        if (chosen.size() >= MOST_ANSWERS) {
            throw new RefusedException(
                    new Refusals.NoSuchAnswer(value, "an action takes at most " + MOST_ANSWERS + " answers"));
        }
        Vector<Draft<S, A>> fitting = reading(value, slot -> !slot.isPiece() && !value.startsWith("\""))
                .orElse(() -> reading(value, slot -> !slot.isWord()))
                .orElse(() -> reading(Words.quote(value), Slot::isPiece));
        if (fitting.isEmpty()) {
            throw new RefusedException(new Refusals.NoSuchAnswer(value, "the question is: " + question()));
        }
        return new FormDialogue<>(
                talk, chosen.append(value), said.append(fitting.head().filled().last()), fitting);
    }

    private Vector<Draft<S, A>> reading(String value, Predicate<Slot<S, ?>> slots) {
        return openings.filter(opening -> slots.test(opening.slot()))
                .flatMap(opening -> opening.reading(value))
                .distinctBy(draft -> Vector.of(draft.kind(), draft.rest()));
    }

    private boolean isLive() {
        return action().isDefined() || offers.get().nonEmpty();
    }

    private Refusal whyNot() {
        return drafts.iterator()
                .flatMap(Draft::action)
                .flatMap(action -> talk.game.check(talk.view, action))
                .headOption()
                .getOrElse(() -> new Refusals.NoSuchAnswer(chosen.last(), "it leads to no legal action"));
    }

    @Override
    public Seq<Refusal> reasonsAgainst(String value) {
        Vector<Draft<S, A>> asItStands = taking(drafts, value);
        return asItStands
                .appendAll(withAnyWord(asItStands))
                .appendAll(taking(withAnyWord(drafts), value))
                .flatMap(Draft::action)
                .flatMap(action -> talk.game.check(talk.view, action))
                .distinct();
    }

    private Vector<Draft<S, A>> taking(Vector<Draft<S, A>> some, String value) {
        return some.flatMap(Draft::openings)
                .reject(opening -> opening.slot().isWord())
                .flatMap(opening -> opening.reading(value));
    }

    private Vector<Draft<S, A>> withAnyWord(Vector<Draft<S, A>> some) {
        return some.flatMap(Draft::openings)
                .filter(opening -> opening.slot().isWord())
                .flatMap(opening -> opening.candidates(talk.view));
    }

    @Override
    public Seq<String> answersFor(A action) {
        return talk.answers(action).map(talk::valueOf);
    }

    /** Pieces and verbs are followed, and what comes after a verb is its targets. */
    Seq<Hint> hints(String piece) {
        return offers.get().flatMap(offer -> {
            if (offer.opening.rest().isEmpty()
                    && !offer.opening.draft().kind().form().asksItsVerb()) {
                // One hint has all the targets, so the first of them speaks for the rest.
                Draft<S, A> draft = offer.opening.draft();
                return offer.equals(offers.get().head())
                        ? Vector.of(hint(piece, draft, draft.kind().verb()))
                        : Vector.empty();
            }
            FormDialogue<S, A> then = told(talk.valueOf(offer.entry()));
            return offer.opening.slot().isWord()
                    ? Vector.of(then.hint(piece, offer.opening.draft(), offer.answer.toString()))
                    : then.hints(offer.answer.toString());
        });
    }

    private Hint hint(String piece, Draft<S, A> draft, String verb) {
        Seq<String> targets = offers.get()
                .filter(offer -> !offer.opening.slot().isWord()
                        && offer.opening.bounds(talk.view).isEmpty())
                .map(offer -> offer.opening.slot().isPiece()
                        ? offer.answer.toString()
                        : offer.entry().text());
        Option<Hint.Allowance> allowance =
                draft.kind().form().allowance(talk.view, draft.filled()).orElse(() -> free().map(Free::allowance));
        return new Hint(piece, verb, targets, allowance);
    }
}
