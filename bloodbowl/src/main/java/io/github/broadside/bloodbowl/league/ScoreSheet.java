package io.github.broadside.bloodbowl.league;

import io.github.broadside.bloodbowl.BloodBowlState;
import io.github.broadside.bloodbowl.Concession;
import io.github.broadside.bloodbowl.crew.Crew;
import io.github.broadside.bloodbowl.crew.CrewMember;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One crew's side of a finished match. Fill one in by hand for a match that was played on a real table. */
public final class ScoreSheet {
    private static final int MOST_FAME = 2;

    private record Totals(int score, int fame, int booty, Concession concession) {}

    private final Crew crew;
    private final Totals totals;
    private final SortedMap<Integer, Performance> performances;

    private ScoreSheet(Crew crew, Totals totals, SortedMap<Integer, Performance> performances) {
        this.crew = crew;
        this.totals = totals;
        this.performances = performances;
    }

    /** A blank sheet for a crew as it played: unhurt and unpaid, but with its hired hands and any raised Zombie. */
    public static ScoreSheet of(Crew crew) {
        return new ScoreSheet(crew, new Totals(0, 0, 0, Concession.NONE), TreeMap.empty());
    }

    /** A crew's sheet, filled in from a finished match. */
    static ScoreSheet of(BloodBowlState state, int seat) {
        var totals =
                new Totals(state.score(seat), state.fame(seat), state.bootyConverted(seat), state.concession(seat));
        return new ScoreSheet(
                state.crew(seat),
                totals,
                state.players(seat).toSortedMap(player -> player.member().number(), Performance::of));
    }

    /** The crew as it played. */
    public Crew crew() {
        return crew;
    }

    /** Its touchdowns. */
    public int score() {
        return totals.score;
    }

    /** Its FAME at the gate. */
    public int fame() {
        return totals.fame;
    }

    /** The booty that it changed into pieces of eight. */
    public int booty() {
        return totals.booty;
    }

    /** Whether it gave up. */
    public Concession concession() {
        return totals.concession;
    }

    /** What the player of this number did. */
    public Performance performance(int number) {
        return performances.getOrElse(number, Performance.NONE);
    }

    /** With this many touchdowns. */
    public ScoreSheet withScore(int score) {
        if (score < 0) {
            throw new BadInputException("A score cannot be " + score);
        }
        return new ScoreSheet(crew, new Totals(score, fame(), booty(), concession()), performances);
    }

    /** With a FAME of 0, 1 or 2. */
    public ScoreSheet withFame(int fame) {
        if (fame < 0 || fame > MOST_FAME) {
            throw new BadInputException("FAME is 0, 1 or 2, not " + fame);
        }
        return new ScoreSheet(crew, new Totals(score(), fame, booty(), concession()), performances);
    }

    /** With this much of its treasury changed into pieces of eight. */
    public ScoreSheet withBooty(int booty) {
        if (booty < 0 || booty > crew.treasury()) {
            throw new BadInputException("A treasury of " + crew.treasury() + " cannot pay out " + booty);
        }
        return new ScoreSheet(crew, new Totals(score(), fame(), booty, concession()), performances);
    }

    /** Having given up, or not. */
    public ScoreSheet withConcession(Concession concession) {
        return new ScoreSheet(crew, new Totals(score(), fame(), booty(), concession), performances);
    }

    /** With more on the line of a player who was available, such as {@code p -> p.withTouchdowns(2)}. */
    public ScoreSheet with(int number, UnaryOperator<Performance> more) {
        if (crew.member(number).forAll(CrewMember::missesNextGame)) {
            throw new BadInputException("Nobody played as number " + number + " for " + Names.show(crew.name()));
        }
        return new ScoreSheet(crew, totals, performances.put(number, more.apply(performance(number))));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ScoreSheet that
                && crew.equals(that.crew)
                && totals.equals(that.totals)
                && performances.equals(that.performances);
    }

    @Override
    public int hashCode() {
        return Objects.hash(crew, score(), performances);
    }

    @Override
    public String toString() {
        return Names.printable(crew.name()) + " " + score();
    }
}
