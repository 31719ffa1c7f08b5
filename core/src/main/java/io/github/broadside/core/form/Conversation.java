package io.github.broadside.core.form;

import io.github.broadside.core.Game;
import io.github.broadside.core.Menu;
import io.github.broadside.core.text.Names;
import io.github.broadside.dice.Fraction;
import io.vavr.Lazy;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What all the questions of one decision share: the view, the menu as answers, and the numbering. */
final class Conversation<S, A> {
    /** A part of the menu, with each action as its answers, worked out when first needed. */
    private final class Section {
        private final Menu.Section<A> part;
        private volatile @Nullable List<List<Filled.Entry<?>>> first;
        private volatile @Nullable List<List<Filled.Entry<?>>> all;

        Section(Menu.Section<A> part) {
            this.part = part;
        }

        /** Enough of its actions to show what each says after so many answers. */
        List<List<Filled.Entry<?>>> after(int answers) {
            return answers < part.alike() ? first() : all();
        }

        private List<List<Filled.Entry<?>>> first() {
            List<List<Filled.Entry<?>>> known = first;
            if (known == null) {
                known = answersOf(part.actions(), 1);
                first = known;
            }
            return known;
        }

        private List<List<Filled.Entry<?>>> all() {
            List<List<Filled.Entry<?>>> known = all;
            if (known == null) {
                known = answersOf(part.actions(), Integer.MAX_VALUE);
                all = known;
            }
            return known;
        }

        /** Whether any of its actions might begin with these answers. */
        boolean mayBeginWith(List<Filled.Entry<?>> said) {
            return part.alike() == 0
                    || (!first().isEmpty() && agree(first().get(0), said, Math.min(part.alike(), said.size())));
        }
    }

    final Forms<S, A> forms;
    final Game<S, A> game;
    final S view;
    final Lazy<Numbering<S>> numbering;
    private final List<Section> menu = new ArrayList<>();

    /** Each section's piece, if it has one, so that one piece's sections are found without a look at the others. */
    private final List<@Nullable String> pieces = new ArrayList<>();

    private final Map<ActionKind<S, A, ?>, Function<A, Option<Fraction>>> chances = new LinkedHashMap<>();

    Conversation(Forms<S, A> forms, Game<S, A> game, S view, Menu<A> actions) {
        this.forms = forms;
        this.game = game;
        this.view = view;
        this.numbering = Lazy.of(() -> new Numbering<>(forms.space(), view, forms.viewpoint(view, game.toAct(view))));
        Seq<Menu.Section<A>> parts = actions.sections();
        for (int place = 0; place < parts.size(); place++) {
            Menu.Section<A> part = parts.get(place);
            menu.add(new Section(part));
            pieces.add(part.piece().getOrNull());
        }
    }

    FormDialogue<S, A> opening() {
        return new FormDialogue<>(this, blanks());
    }

    private List<Draft<S, A>> blanks() {
        return Draft.blanks(game, view, forms.stages());
    }

    List<Filled.Entry<?>> answers(A action) {
        return forms.kindOf(action).answers(action);
    }

    private List<List<Filled.Entry<?>>> answersOf(Menu<A> actions, int most) {
        List<List<Filled.Entry<?>>> answers = new ArrayList<>();
        for (var each = actions.iterator(); answers.size() < most && each.hasNext(); ) {
            answers.add(answers(each.next()));
        }
        return answers;
    }

    /** Enough of the menu for the first question: one action shows that a piece can act. */
    List<List<Filled.Entry<?>>> menuAtFirst() {
        List<List<Filled.Entry<?>>> actions = new ArrayList<>();
        Set<String> canAct = new LinkedHashSet<>();
        for (Section section : menu) {
            String piece = section.part.piece().getOrNull();
            if ((piece == null || !canAct.contains(piece)) && actions.addAll(section.after(0)) && piece != null) {
                canAct.add(piece);
            }
        }
        return actions;
    }

    /** Enough of the menu's actions that begin with some answers, and have more, to show what may be said next. */
    List<List<Filled.Entry<?>>> menuAfter(List<Filled.Entry<?>> said) {
        List<List<Filled.Entry<?>>> actions = new ArrayList<>();
        String named = said.get(0).slot().isPiece() ? said.get(0).value().toString() : null;
        for (int place = 0; place < pieces.size(); place++) {
            String piece = pieces.get(place);
            if ((piece == null || (named != null && Names.same(piece, named)))
                    && menu.get(place).mayBeginWith(said)) {
                for (List<Filled.Entry<?>> action : menu.get(place).after(said.size())) {
                    if (action.size() > said.size() && agree(action, said, said.size())) {
                        actions.add(action);
                    }
                }
            }
        }
        return actions;
    }

    private static boolean agree(List<Filled.Entry<?>> action, List<Filled.Entry<?>> said, int answers) {
        for (int place = 0; place < answers; place++) {
            if (!said.get(place).isLike(action.get(place))) {
                return false;
            }
        }
        return true;
    }

    /** One piece of work, such as a search for routes, serves all the answers of a form. */
    synchronized Function<A, Option<Fraction>> chancesOf(ActionKind<S, A, ?> kind) {
        return chances.computeIfAbsent(kind, any -> kind.chancesIn(view));
    }

    /** A piece's name as the game has it, however it was typed. */
    String spelling(String piece) {
        return Names.find(piece, Vector.ofAll(menu).flatMap(section -> section.part.piece()), name -> name)
                .getOrElse(piece);
    }

    Vector<A> everyAction() {
        return Vector.ofAll(blanks()).flatMap(this::everyAction).distinct();
    }

    private Vector<A> everyAction(Draft<S, A> draft) {
        return draft.action().isDefined()
                ? draft.action()
                        .filter(action -> game.check(view, action).isEmpty())
                        .toVector()
                : Vector.ofAll(draft.openings())
                        .flatMap(Opening::withEachCandidate)
                        .flatMap(this::everyAction);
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
