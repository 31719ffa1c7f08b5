package io.github.broadside.core.form;

import io.github.broadside.core.Refusal;
import io.github.broadside.core.Refusals;
import io.github.broadside.core.RefusedException;
import io.github.broadside.core.picture.Mark;
import io.github.broadside.core.text.Words;
import io.vavr.Lazy;
import io.vavr.collection.Array;
import io.vavr.collection.Iterator;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** One question of a dialogue on forms. Every form that fits the answers so far is followed at once. */
final class FormDialogue<S, A> implements Dialogue<A> {
    private static final TreeMap<Integer, String> NOTHING_TYPED = TreeMap.empty();

    final Conversation<S, A> talk;
    private final List<Filled.Entry<?>> said;

    /** How each answer was typed, by its place. Those that were picked from the ones on offer have none. */
    private final TreeMap<Integer, String> typed;

    private final List<Draft<S, A>> drafts;
    private final List<Opening<S, A, ?>> openings;
    private final Lazy<Array<Offer<S, A, ?>>> offers = Lazy.of(this::findOffers);

    FormDialogue(Conversation<S, A> talk, List<Draft<S, A>> blanks) {
        this(talk, List.of(), NOTHING_TYPED, blanks);
    }

    private FormDialogue(
            Conversation<S, A> talk,
            List<Filled.Entry<?>> said,
            TreeMap<Integer, String> typed,
            List<Draft<S, A>> drafts) {
        this.talk = talk;
        this.said = said;
        this.drafts = drafts;
        this.typed = typed;
        this.openings = new ArrayList<>(2 * drafts.size());
        for (Draft<S, A> draft : drafts) {
            List<Opening<S, A, ?>> its = draft.openings();
            for (int place = 0; place < its.size(); place++) {
                openings.add(its.get(place));
            }
        }
    }

    /** What the menu's actions say next, and then the slots' own candidates that lead somewhere. */
    private Array<Offer<S, A, ?>> findOffers() {
        if (openings.isEmpty()) {
            return Array.empty();
        }
        Map<Object, Offer<S, A, ?>> byKey = new LinkedHashMap<>();
        var taken = new BitSet();
        for (List<Filled.Entry<?>> action : said.isEmpty() ? talk.menuAtFirst() : talk.menuAfter(said)) {
            Filled.Entry<?> entry = action.get(said.size());
            boolean offered = byKey.containsKey(entry.key());
            for (int i = 0; i < openings.size() && !offered; i++) {
                offered = openings.get(i).slot().equals(entry.slot());
                if (offered) {
                    byKey.put(entry.key(), offer(openings.get(i), entry.value(), taken));
                }
            }
        }
        // At the first question a slot has the same candidates in every form, and most are offered by the first.
        List<Slot<S, ?>> spent = new ArrayList<>();
        for (Opening<S, A, ?> opening : openings) {
            if (opening.draft().isInPlay()
                    && !spent.contains(opening.slot())
                    && addCandidates(opening, byKey, taken)
                    && said.isEmpty()) {
                spent.add(opening.slot());
            }
        }
        return Array.ofAll(byKey.values());
    }

    /** Gives whether all of them are now on offer. */
    private <T> boolean addCandidates(Opening<S, A, T> opening, Map<Object, Offer<S, A, ?>> byKey, BitSet taken) {
        boolean all = true;
        for (var candidate = opening.firstCandidate(); candidate != null; candidate = candidate.next()) {
            Object key = opening.slot().keyOf(candidate.answer);
            if (byKey.containsKey(key)) {
                continue;
            }
            if (opening.slot().isSure() || candidate.draft().leadsSomewhere()) {
                byKey.put(key, offer(opening, candidate.answer, taken));
            } else {
                all = false;
            }
        }
        return all;
    }

    private <T> Offer<S, A, T> offer(Opening<S, A, T> opening, Object value, BitSet taken) {
        T answer = opening.slot().own(value);
        return new Offer<>(this, opening, answer, talk.numbering.get().take(opening, answer, taken));
    }

    Array<Offer<S, A, ?>> offers() {
        return offers.get();
    }

    @Override
    public String question() {
        if (said.isEmpty()) {
            return talk.forms.question(talk.view);
        }
        Option<String> asked = offers().<Opening<S, A, ?>>map(Offer::opening)
                .appendAll(Vector.ofAll(openings)
                        .filter(opening -> opening.bounds().isDefined()))
                .find(opening -> !opening.slot().isWord())
                .map(opening -> opening.slot().question(opening.draft().filled()));
        Filled.Entry<?> first = said.get(0);
        if (said.size() == 1
                && first.slot().isPiece()
                && offers().exists(offer -> offer.opening().slot().isWord())) {
            return "What does " + talk.spelling(first.value().toString()) + " do?";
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
        return Vector.tabulate(said.size(), place -> typed.get(place).getOrElse(() -> talk.valueOf(said.get(place))));
    }

    @Override
    public Option<A> action() {
        for (Draft<S, A> draft : drafts) {
            if (draft.legalAction().isDefined()) {
                return draft.legalAction();
            }
        }
        return Option.none();
    }

    @Override
    public Seq<Answer> next() {
        return Seq.narrow(offers());
    }

    @Override
    public Option<Free> free() {
        return Iterator.ofAll(openings).flatMap(Opening::bounds).headOption();
    }

    @Override
    public Seq<Mark> guides() {
        boolean verbSaid = said.stream().anyMatch(each -> each.slot().isWord());
        return Vector.ofAll(drafts)
                .filter(draft -> verbSaid || (!said.isEmpty() && !draft.form().asksItsVerb()))
                .flatMap(draft -> draft.form().guides(talk.view, draft.filled()))
                .distinct();
    }

    @Override
    public int size() {
        return talk.numbering.get().size();
    }

    @Override
    public Seq<String> indexNames() {
        return talk.numbering.get().names();
    }

    @Override
    public Dialogue<A> then(Answer answer) {
        return answer instanceof Offer<?, ?, ?> offer && offer.isTo(this)
                ? picking(offer)
                : Dialogue.super.then(answer);
    }

    /** An answer on offer is known to lead somewhere, and needs no reading. */
    FormDialogue<S, A> picking(Offer<?, ?, ?> offer) {
        Filled.Entry<?> entry = offer.entry();
        return after(entry, typed, fitting(opening -> opening.taking(entry)));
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
        List<Draft<S, A>> fitting = Iterator.<Supplier<List<Draft<S, A>>>>of(
                        () -> reading(value, slot -> !slot.isPiece() && !value.startsWith("\"")),
                        () -> reading(value, slot -> !slot.isWord()),
                        () -> reading(Words.quote(value), Slot::isPiece))
                .map(Supplier::get)
                .find(found -> !found.isEmpty())
                .getOrElseThrow(
                        () -> new RefusedException(new Refusals.NoSuchAnswer(value, "the question is: " + question())));
        return after(fitting.get(0).filled().last(), typed.put(said.size(), value), fitting);
    }

    private List<Draft<S, A>> reading(String value, Predicate<Slot<S, ?>> slots) {
        return fitting(opening -> slots.test(opening.slot()) ? opening.reading(value) : Option.none());
    }

    /** The drafts that take an answer. Of two that come to the same stage, the first is kept. */
    private List<Draft<S, A>> fitting(Function<Opening<S, A, ?>, Option<Draft<S, A>>> taking) {
        List<Draft<S, A>> fitting = new ArrayList<>();
        for (Opening<S, A, ?> opening : openings) {
            Draft<S, A> draft = taking.apply(opening).getOrNull();
            if (draft != null && !repeats(fitting, draft)) {
                fitting.add(draft);
            }
        }
        return fitting;
    }

    /** The drafts of one form are next to each other. */
    private boolean repeats(List<Draft<S, A>> earlier, Draft<S, A> draft) {
        for (int place = earlier.size() - 1;
                place >= 0 && earlier.get(place).form().equals(draft.form());
                place--) {
            if (earlier.get(place).stage().equals(draft.stage())) {
                return true;
            }
        }
        return false;
    }

    private FormDialogue<S, A> after(
            Filled.Entry<?> answer, TreeMap<Integer, String> allTyped, List<Draft<S, A>> fitting) {
        if (said.size() >= MOST_ANSWERS) {
            throw new RefusedException(new Refusals.NoSuchAnswer(
                    talk.valueOf(answer), "an action takes at most " + MOST_ANSWERS + " answers"));
        }
        List<Filled.Entry<?>> all = new ArrayList<>(said.size() + 1);
        all.addAll(said);
        all.add(answer);
        return new FormDialogue<>(talk, all, allTyped, fitting);
    }

    private boolean isLive() {
        return action().isDefined() || offers().nonEmpty();
    }

    private Refusal whyNot() {
        return Iterator.ofAll(drafts)
                .flatMap(Draft::action)
                .flatMap(action -> talk.game.check(talk.view, action))
                .headOption()
                .getOrElse(() -> new Refusals.NoSuchAnswer(chosen().last(), "it leads to no legal action"));
    }

    @Override
    public Seq<Refusal> reasonsAgainst(String value) {
        Vector<Draft<S, A>> asItStands = taking(Vector.ofAll(drafts), value);
        return asItStands
                .appendAll(withAnyWord(asItStands))
                .appendAll(taking(withAnyWord(Vector.ofAll(drafts)), value))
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
                .flatMap(Opening::withEachCandidate);
    }

    @Override
    public Seq<String> answersFor(A action) {
        return Vector.ofAll(talk.answers(action)).map(talk::valueOf);
    }
}
