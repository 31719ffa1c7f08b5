package io.github.broadside.core.form;

import io.github.broadside.core.Game;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A form that has been filled in this far, in one view. It remembers what it has worked out, since the question that
 * offers an answer has done much of the next one's work. Two threads may both work a thing out, and no harm done.
 */
final class Draft<S, A> {
    /** A search for a legal action gives up after so many unfinished drafts, and its answer is not offered. */
    private static final int MOST_TRIED = 64;

    /** What a form's drafts share. Its slots' own candidates and bounds count only if it is in play. */
    private record Sheet<S, A>(Game<S, A> game, S view, boolean inPlay) {}

    private final Sheet<S, A> sheet;
    private final Stage<S, A> stage;
    private final Filled filled;
    private final boolean surelyLegal;
    private volatile @Nullable List<Opening<S, A, ?>> openings;
    private volatile @Nullable Option<A> legalAction;

    private Draft(Sheet<S, A> sheet, Stage<S, A> stage, Filled filled, boolean surelyLegal) {
        this.sheet = sheet;
        this.stage = stage;
        this.filled = filled;
        this.surelyLegal = surelyLegal;
    }

    /** Each form, with nothing filled in. */
    static <S, A> List<Draft<S, A>> blanks(Game<S, A> game, S view, List<Stage<S, A>> firsts) {
        var inPlay = new Sheet<>(game, view, true);
        var outOfPlay = new Sheet<>(game, view, false);
        List<Draft<S, A>> blanks = new ArrayList<>(firsts.size());
        for (Stage<S, A> first : firsts) {
            blanks.add(new Draft<>(first.kind().form().isInPlay(view) ? inPlay : outOfPlay, first, Filled.NONE, false));
        }
        return blanks;
    }

    Draft<S, A> at(Stage<S, A> next, Filled more, boolean leadsToALegalAction) {
        boolean ruledOut = sheet.inPlay
                && filled.isEmpty()
                && more.last().slot().isPiece()
                && !form().isInPlay(sheet.view, more.last().value().toString());
        return new Draft<>(
                ruledOut ? new Sheet<>(sheet.game, sheet.view, false) : sheet,
                next,
                more,
                leadsToALegalAction && next.isLast());
    }

    S view() {
        return sheet.view;
    }

    boolean isInPlay() {
        return sheet.inPlay;
    }

    Stage<S, A> stage() {
        return stage;
    }

    Form<S, ?> form() {
        return stage.kind().form();
    }

    Filled filled() {
        return filled;
    }

    List<Opening<S, A, ?>> openings() {
        List<Opening<S, A, ?>> known = openings;
        if (known == null) {
            List<Stage.Way<S, A>> ways = stage.ways();
            known = ways.size() == 1 ? List.of(opening(ways.get(0))) : openings(ways);
            openings = known;
        }
        return known;
    }

    private List<Opening<S, A, ?>> openings(List<Stage.Way<S, A>> ways) {
        List<Opening<S, A, ?>> all = new ArrayList<>(ways.size());
        ways.forEach(way -> all.add(opening(way)));
        return all;
    }

    private Opening<S, A, ?> opening(Stage.Way<S, A> way) {
        return new Opening<>(this, way.slot(), way.to());
    }

    /** Its action, legal or not, if no more need be said. */
    Option<A> action() {
        try {
            return stage.isComplete() ? Option.some(stage.kind().make().apply(filled)) : Option.none();
        } catch (IllegalArgumentException outOfRange) {
            return Option.none();
        }
    }

    Option<A> legalAction() {
        Option<A> known = legalAction;
        if (known == null) {
            known = action();
            if (known.isDefined()
                    && !surelyLegal
                    && sheet.game.check(sheet.view, known.get()).isDefined()) {
                known = Option.none();
            }
            legalAction = known;
        }
        return known;
    }

    /** Whether the slots' own candidates can make a legal action of it. */
    boolean leadsSomewhere() {
        return leadsSomewhere(new int[] {MOST_TRIED});
    }

    private boolean leadsSomewhere(int[] triesLeft) {
        if (legalAction().isDefined()) {
            return true;
        }
        if (stage.isLast() || !sheet.inPlay || (stage.isComplete() && form().endsAtAFault()) || triesLeft[0]-- <= 0) {
            return false;
        }
        for (Opening<S, A, ?> opening : openings()) {
            for (var candidate = opening.firstCandidate(); candidate != null; candidate = candidate.next()) {
                if (opening.slot().isSure() || candidate.draft().leadsSomewhere(triesLeft)) {
                    return true;
                }
            }
        }
        return false;
    }
}
