package io.github.broadside.bloodbowl.league;

import io.github.broadside.bloodbowl.crew.Improvement;
import io.github.broadside.bloodbowl.crew.Position;
import io.github.broadside.bloodbowl.league.Aftermath.Owed;
import io.github.broadside.bloodbowl.league.Minutes.Business;
import io.github.broadside.bloodbowl.league.Minutes.Entry;
import io.github.broadside.bloodbowl.league.Minutes.Pick;
import io.github.broadside.bloodbowl.league.Minutes.Trade;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.vavr.Tuple2;
import io.vavr.collection.Vector;
import java.util.function.UnaryOperator;

/**
 * One coach's choices after one match of a {@link Season}, added to those that he has made already. It is immutable, and a
 * choice that the rules do not allow is a {@link BadInputException}.
 */
public final class Coaching {
    /** As far as this match: those after it are put back last, for they may need several choices to be made. */
    private final Reckoning sofar;

    private final Vector<Entry> later;
    private final int team;

    private Coaching(Reckoning sofar, Vector<Entry> later, int team) {
        this.sofar = sofar;
        this.later = later;
        this.team = team;
    }

    static Coaching of(Reckoning whole, int team, int place) {
        Vector<Entry> results = whole.minutes().results();
        Reckoning sofar = whole.redone(whole.minutes().withResults(results.take(place + 1)), place + 1);
        return new Coaching(sofar, results.drop(place + 1), team);
    }

    private int place() {
        return sofar.accounts().size() - 1;
    }

    private Secretary.Account account() {
        return sofar.accountsOf(team).last();
    }

    private Coaching with(Minutes changed, int from) {
        return new Coaching(sofar.redone(changed, from), later, team);
    }

    private Minutes changing(UnaryOperator<Business> change) {
        return sofar.minutes().withBusiness(place(), sofar.fixtureAt(place()).seatOf(team), change);
    }

    /** With all that he chose after this match forgotten. */
    public Coaching afresh() {
        Minutes blank = changing(made -> Business.NONE);
        return with(blank.withImprovements(account().picks().foldLeft(blank.improvements(), Vector::remove)), place());
    }

    /** With the winnings die thrown again, which a winner may do before any deal. */
    public Coaching reRollingWinnings() {
        if (account().aftermath().winningsDie().isEmpty()) {
            throw new BadInputException("Only a winner throws his winnings again, only once, and before his deals");
        }
        return with(changing(Business::reRolling), place());
    }

    /** With a skill, or an increase such as {@code +1 MA}, for the first improvement that is owed to this player. */
    public Coaching improving(int number, String gain) {
        Tuple2<Integer, Owed> first = sofar.owed(team)
                .find(owed -> owed._2().member().number() == number)
                .getOrElseThrow(() ->
                        new BadInputException("No improvement is owed to #" + number + " of " + sofar.shown(team)));
        Owed owed = first._2();
        Improvement chosen = Pick.among(owed.offered(), gain)
                .getOrElseThrow(() -> new BadInputException(
                        "#" + number + " rolled " + owed.roll().first() + "+"
                                + owed.roll().second() + ", so he cannot take " + Names.show(gain) + "; choose from "
                                + owed.offered().map(Improvement::title).mkString(", ")));
        var pick = new Pick(team, number, owed.member().name(), owed.level(), chosen.title());
        Minutes minutes = sofar.minutes();
        return with(
                minutes.withImprovements(minutes.improvements().append(pick)),
                sofar.placeOf(first._1()).get());
    }

    /** With one more deal. The journeymen of the match are still there to be kept; those who are not then leave. */
    public Coaching dealing(Deal deal) {
        return with(
                changing(
                        made -> made.doneWith(Vector.of(Trade.of(deal, account().trading())))),
                place());
    }

    /** With any journeymen for the next match taken from this position. */
    public Coaching takingJourneymen(String position) {
        Position chosen = Names.choose(
                "position for journeymen", position, account().trading().list().journeymen(), Position::name);
        return with(changing(made -> made.taking(chosen.name())), place());
    }

    /** With no more business to do. */
    public Coaching done() {
        return with(changing(made -> made.doneWith(Vector.empty())), place());
    }

    /** With all that is still open chosen as {@link Choices#sensible} would. */
    public Coaching bySensibleChoices() {
        Choices sensible = Choices.sensible();
        Coaching chosen =
                account().aftermath().winningsDie().exists(sensible::reRollsWinnings) ? reRollingWinnings() : this;
        while (chosen.sofar.owed(team).nonEmpty()) {
            Owed owed = chosen.sofar.owed(team).head()._2();
            chosen = chosen.improving(
                    owed.member().number(),
                    sensible.improvement(owed.member(), owed.offered()).title());
        }
        Secretary.Account account = chosen.account();
        return account.aftermath().businessDone()
                ? chosen
                : sensible.deals(account.trading()).foldLeft(chosen.done(), Coaching::dealing);
    }

    /** The season with these choices, provided that the matches played since still hold. */
    public Season season() {
        Minutes minutes = sofar.minutes();
        return new Season(sofar.corrected(minutes.withResults(minutes.results().appendAll(later)), place() + 1));
    }
}
