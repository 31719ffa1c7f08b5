package io.github.broadside.core.learn;

import io.github.broadside.core.Game;
import io.github.broadside.core.form.Answer;
import io.github.broadside.core.form.Dialogue;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Words;
import io.vavr.Lazy;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.Arrays;
import java.util.BitSet;

/**
 * A decision as a learner meets it: an observation, a mask, and an answer by its number, until they make an action.
 * The numbers are the dialogue's {@linkplain Answer#turnedIndex indices, from the seat's side of the table}. Where an
 * action is legal as it stands and could be added to, the last number adds no more. It is a value.
 *
 * <pre>{@code
 * var asked = NumberedDialogue.of(game, match.view(seat), seat);
 * while (asked.action().isEmpty()) {
 *     asked = asked.then(network.pick(asked.observation().toArray(), asked.mask()));
 * }
 * }</pre>
 *
 * @param <A> the game's actions
 */
public final class NumberedDialogue<A> {
    private static final int MOST_NAMED = 12;

    private final Lazy<Observation> position;
    private final Dialogue<A> dialogue;
    private final List<Integer> latestFirst;
    private final Seq<Answer> offered;
    private final int[] numbers;
    private final boolean mayStop;

    private NumberedDialogue(
            Lazy<Observation> position, Dialogue<A> dialogue, List<Integer> latestFirst, boolean open) {
        this.position = position;
        this.dialogue = dialogue;
        this.latestFirst = latestFirst;
        this.offered = open ? dialogue.next() : Vector.empty();
        this.numbers = new int[offered.size()];
        Arrays.setAll(numbers, place -> offered.get(place).turnedIndex());
        this.mayStop = open && offered.nonEmpty() && dialogue.action().isDefined();
    }

    /** The first question that a seat is asked. One that is not to act has an observation, and nothing to answer. */
    public static <S, A> NumberedDialogue<A> of(Game<S, A> game, S state, int seat) {
        S view = game.view(state, seat);
        return new NumberedDialogue<>(
                Lazy.of(() -> game.observe(view, seat)),
                Dialogue.of(game, view),
                List.empty(),
                game.toAct(view) == seat);
    }

    /** The game's observation, and last the part {@code answers}: 1 for the latest answer, and a half for earlier ones. */
    public Observation observation() {
        var given = new Cells(1, latestFirst.size());
        var said = new BitSet();
        for (List<Integer> rest = latestFirst; !rest.isEmpty(); rest = rest.tail()) {
            int number = rest.head();
            if (!said.get(number)) {
                given.put(0, number, said.isEmpty() ? 1 : 0.5f);
                said.set(number);
            }
        }
        given.endBand(size());
        return position.get().and(new Observation.Part("answers", Array.of(size()), dialogue::indexNames, given));
    }

    /** How many numbers there are, in every state of the scenario. */
    public int size() {
        return dialogue.size();
    }

    /** The numbers that may be answered, in a new set. There are none once there is an action. */
    public BitSet mask() {
        var mask = new BitSet(size());
        for (int number : numbers) {
            mask.set(number);
        }
        if (mayStop) {
            mask.set(size() - 1);
        }
        return mask;
    }

    /** After an answer. One that is masked out is a {@link BadInputException}. */
    public NumberedDialogue<A> then(int number) {
        if (mayStop && number == size() - 1) {
            return new NumberedDialogue<>(position, dialogue, latestFirst.prepend(number), false);
        }
        for (int place = 0; place < numbers.length; place++) {
            if (numbers[place] == number) {
                return new NumberedDialogue<>(
                        position, dialogue.then(offered.get(place)), latestFirst.prepend(number), true);
            }
        }
        throw maskedOut(number);
    }

    private BadInputException maskedOut(int number) {
        Seq<Integer> open = Vector.ofAll(mask().stream().boxed());
        Seq<String> names = dialogue.indexNames();
        return new BadInputException("The answer " + number
                + (number >= 0 && number < size()
                        ? " (" + names.get(number) + ") is masked out"
                        : " is not from 0 to " + (size() - 1))
                + (open.isEmpty()
                        ? ": nothing is asked"
                        : open.take(MOST_NAMED)
                                .mkString("; choose from ", ", ", open.size() > MOST_NAMED ? " and more" : "")));
    }

    /**
     * The answers that make an action, from the first question. For a place or an amount that is not on offer, the nearest
     * that is stands in. They stop short where nothing on offer is like the action.
     */
    public Seq<Integer> numbersFor(A action) {
        NumberedDialogue<A> asked = this;
        for (String value : dialogue.answersFor(action)) {
            Option<Answer> answer = asked.offered
                    .minBy(each -> distance(each.value(), value))
                    .filter(nearest -> Double.isFinite(distance(nearest.value(), value)));
            if (answer.isEmpty()) {
                return asked.latestFirst.reverse();
            }
            asked = asked.then(answer.get().turnedIndex());
        }
        return (asked.mayStop ? asked.then(size() - 1) : asked).latestFirst.reverse();
    }

    /** The square of how far apart two places or two amounts are. Nothing else is near anything but itself. */
    private static double distance(String one, String other) {
        if (one.equals(other)) {
            return 0;
        }
        Seq<Double> these = figures(one);
        Seq<Double> those = figures(other);
        return these.isEmpty() || these.size() != those.size()
                ? Double.POSITIVE_INFINITY
                : these.zipWith(those, (a, b) -> (a - b) * (a - b)).sum().doubleValue();
    }

    private static Seq<Double> figures(String value) {
        Words words = Words.of(value);
        Vector<Double> figures = Vector.empty();
        while (words.atNumber()) {
            figures = figures.append(words.number("a number"));
        }
        return words.atEnd() ? figures : Vector.empty();
    }

    /** The action, once no more is asked. */
    public Option<A> action() {
        return offered.isEmpty() && latestFirst.nonEmpty() ? dialogue.action() : Option.none();
    }

    /** The same question in words, with the answers so far. */
    public Dialogue<A> inWords() {
        return dialogue;
    }

    @Override
    public String toString() {
        return latestFirst.reverse().mkString("Answers ", ", ", "") + ", of " + mask();
    }
}
