package io.github.broadside.core.form;

import io.github.broadside.core.Game;
import io.github.broadside.core.Menu;
import io.github.broadside.core.text.Names;
import io.vavr.Lazy;
import io.vavr.collection.Iterator;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** What all the questions of one decision share. It knows which answers lead to a legal action. */
final class Conversation<S, A> {
    /** A search for a legal action gives up after so many unfinished drafts, and its answer is not offered. */
    private static final int MOST_DRAFTS = 64;

    /** A part of the menu as answers, worked out when first needed. */
    private record Section(
            Option<String> piece,
            Lazy<Option<Vector<Filled.Entry<?>>>> first,
            Lazy<Vector<Vector<Filled.Entry<?>>>> all) {}

    final Forms<S, A> forms;
    final Game<S, A> game;
    final S view;
    private final Vector<Section> menu;

    Conversation(Forms<S, A> forms, Game<S, A> game, S view, Menu<A> menu) {
        this.forms = forms;
        this.game = game;
        this.view = view;
        this.menu = menu.sections()
                .map(section -> new Section(
                        section.piece(),
                        Lazy.of(() -> section.actions().iterator().headOption().map(this::answers)),
                        Lazy.of(() -> section.actions().toVector().map(this::answers))));
    }

    FormDialogue<S, A> opening() {
        return new FormDialogue<>(
                this, Vector.empty(), Vector.empty(), forms.kinds().map(Draft::of));
    }

    Vector<Filled.Entry<?>> answers(A action) {
        return forms.kindOf(action).answers(action);
    }

    /** What the menu's actions say next, of those that begin with these answers. */
    Iterator<Filled.Entry<?>> onTheMenuAfter(Seq<Filled.Entry<?>> said) {
        return menu.iterator()
                .flatMap(section -> actionsFor(section, said))
                .filter(answers -> answers.size() > said.size()
                        && said.corresponds(answers.take(said.size()), Filled.Entry::isLike))
                .map(answers -> answers.get(said.size()));
    }

    /** One action shows that a piece can act, and nobody else's are needed once it is chosen. */
    private Iterable<Vector<Filled.Entry<?>>> actionsFor(Section section, Seq<Filled.Entry<?>> said) {
        if (section.piece.isEmpty()) {
            return section.all.get();
        }
        if (said.isEmpty()) {
            return section.first.get();
        }
        return Names.same(section.piece.get(), said.head().value().toString()) ? section.all.get() : Vector.empty();
    }

    /** A piece's name as the game has it, however it was typed. */
    String spelling(String piece) {
        return Names.find(piece, menu.flatMap(Section::piece), name -> name).getOrElse(piece);
    }

    Option<A> legalAction(Draft<S, A> draft) {
        return draft.action().filter(action -> game.check(view, action).isEmpty());
    }

    /** Whether the slots' own candidates can make a legal action of a draft. */
    boolean leadsSomewhere(Draft<S, A> draft) {
        return leadsSomewhere(draft, new int[] {MOST_DRAFTS});
    }

    private boolean leadsSomewhere(Draft<S, A> draft, int[] draftsLeft) {
        if (legalAction(draft).isDefined()) {
            return true;
        }
        Vector<Draft.Opening<S, A, ?>> openings = draft.openings();
        return openings.nonEmpty()
                && draftsLeft[0]-- > 0
                && openings.exists(opening -> opening.candidates(view)
                        .exists(next -> opening.slot().isSure() || leadsSomewhere(next, draftsLeft)));
    }

    Vector<A> everyAction() {
        return forms.kinds().flatMap(kind -> everyAction(Draft.of(kind))).distinct();
    }

    private Vector<A> everyAction(Draft<S, A> draft) {
        return draft.action().isDefined()
                ? legalAction(draft).toVector()
                : draft.openings().flatMap(opening -> opening.candidates(view)).flatMap(this::everyAction);
    }

    /** An answer as a client is given it. A name that could be taken for a word is in quotes. */
    String valueOf(Filled.Entry<?> answer) {
        String text = answer.text();
        boolean ambiguous = answer.slot().isPiece()
                && !text.startsWith("\"")
                && forms.space().isWord(text);
        return ambiguous ? '"' + text + '"' : text;
    }
}
