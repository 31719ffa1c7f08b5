package io.github.broadside.examples.learn;

import io.github.broadside.core.FileKind;
import io.github.broadside.core.Game;
import io.github.broadside.core.Match;
import io.github.broadside.core.Move;
import io.github.broadside.core.form.GameOnForms;
import io.github.broadside.core.learn.NumberedDialogue;
import io.github.broadside.core.learn.Observation;
import io.github.broadside.core.text.BadInputException;
import io.vavr.collection.Seq;
import io.vavr.collection.Set;
import io.vavr.collection.Vector;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** Played games as lessons to imitate: a row for each answer, as a learner would have met and given it. */
public final class Dataset<S, A> {
    /** Its file, which is written over nothing but another such. */
    public static final FileKind FILE =
            FileKind.ofText("a dataset", head -> head.startsWith("PK") && head.contains("parts.npy"));
    /** NumPy loads an array whole, and past this few machines could. */
    private static final long MOST_BYTES = 16L << 30;

    /** A decision of a game. It is exact unless its action is one that no answers on offer make. */
    private record Lesson<S>(int game, S state, int seat, Seq<Integer> numbers, boolean exact, double result) {}

    private record Row<S>(Lesson<S> lesson, int step) {}

    private final Game<S, A> game;
    private final Observation layout;
    private final int answers;
    private Vector<Row<S>> rows = Vector.empty();
    private int games;

    /** No games yet. All must be of a scenario like this match's. */
    public Dataset(Match<S, A> like) {
        NumberedDialogue<A> sample = NumberedDialogue.of(like.game(), like.state(), 0);
        this.game = like.game();
        this.layout = sample.observation();
        this.answers = sample.size();
    }

    /**
     * Adds a game that is over, given as the match before each of its decisions and then at its end. What the referee
     * took back is left out.
     */
    public void add(Seq<Match<S, A>> matches) {
        Match<S, A> last = matches.last();
        if (!NumberedDialogue.of(game, last.state(), 0).observation().layout().equals(layout.layout())) {
            throw new BadInputException("Its observations have another shape than the first game's");
        }
        Vector<Move<A>> moves = last.history();
        Set<Integer> standing = last.decisionsThatStand().toSortedSet();
        for (Match<S, A> before : matches.init()) {
            Move<A> move = moves.get(before.decisions());
            if (move.action().isDefined() && standing.contains(before.decisions())) {
                learn(before.state(), move.seat(), move.action().get(), Course.resultFor(last.result(), move.seat()));
            }
        }
        games++;
        if (bytes() > MOST_BYTES) {
            throw new BadInputException("With " + games + " games the observations are over the limit of 16 GB");
        }
    }

    private void learn(S state, int seat, A action, double result) {
        NumberedDialogue<A> first = NumberedDialogue.of(game, state, seat);
        Seq<Integer> numbers =
                first.numbersFor(game instanceof GameOnForms<S, A> formed ? formed.offeredLike(action) : action);
        boolean exact = numbers.foldLeft(first, NumberedDialogue::then).action().contains(action);
        var lesson = new Lesson<>(games, state, seat, numbers, exact, result);
        rows = rows.appendAll(Vector.tabulate(numbers.size(), step -> new Row<>(lesson, step)));
    }

    /** How many answers it has. */
    public int size() {
        return rows.size();
    }

    /** How many of them only come near to what was played. */
    public int inexact() {
        return rows.count(row -> !row.lesson.exact);
    }

    /** The memory that its observations take once they are loaded. */
    public long bytes() {
        return (long) rows.size() * layout.size() * Float.BYTES;
    }

    /** Writes it as a NumPy archive. */
    public void write(OutputStream out) throws IOException {
        Seq<Integer> one = Vector.empty();
        try (var npz = new Npz(out)) {
            byte[] parts = layout.layout().toString().getBytes(StandardCharsets.UTF_8);
            npz.add("parts", "|S" + parts.length, one, parts.length, Vector.of(layout), (any, to) -> to.put(parts));
            npz.add(
                    "observation",
                    "<f4",
                    Vector.of(layout.size()),
                    layout.size() * Float.BYTES,
                    rows,
                    (row, to) -> to.asFloatBuffer().put(asked(row).observation().toArray()));
            npz.add(
                    "mask",
                    "|b1",
                    Vector.of(answers),
                    answers,
                    rows,
                    (row, to) -> asked(row).mask().stream().forEach(number -> to.put(number, (byte) 1)));
            npz.add("answer", "<i8", one, Long.BYTES, rows, (row, to) -> to.putLong(row.lesson.numbers.get(row.step)));
            npz.add("result", "<f4", one, Float.BYTES, rows, (row, to) -> to.putFloat((float) row.lesson.result));
            npz.add("exact", "|b1", one, 1, rows, (row, to) -> to.put((byte) (row.lesson.exact ? 1 : 0)));
            npz.add("seat", "<i4", one, Integer.BYTES, rows, (row, to) -> to.putInt(row.lesson.seat));
            npz.add("game", "<i4", one, Integer.BYTES, rows, (row, to) -> to.putInt(row.lesson.game));
        }
    }

    /** Asking again costs less than keeping every observation would. */
    private NumberedDialogue<A> asked(Row<S> row) {
        Lesson<S> lesson = row.lesson;
        return lesson.numbers
                .take(row.step)
                .foldLeft(NumberedDialogue.of(game, lesson.state, lesson.seat), NumberedDialogue::then);
    }
}
