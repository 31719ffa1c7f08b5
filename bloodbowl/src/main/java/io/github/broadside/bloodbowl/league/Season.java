package io.github.broadside.bloodbowl.league;

import io.github.broadside.bloodbowl.BloodBowl;
import io.github.broadside.bloodbowl.BloodBowlRules;
import io.github.broadside.bloodbowl.BloodBowlSetup;
import io.github.broadside.bloodbowl.crew.Crew;
import io.github.broadside.bloodbowl.league.Minutes.Business;
import io.github.broadside.bloodbowl.league.Minutes.Entry;
import io.github.broadside.core.NameIndex;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.github.broadside.core.text.Phrases;
import io.vavr.Tuple2;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/**
 * A league's season, as a value: its teams as they joined, its fixtures, and every sheet and choice since. All else is worked
 * out from those, so a sheet can be corrected. What cannot be done is a {@link BadInputException}. {@link LeagueFile} keeps it.
 */
public final class Season {
    /** The most teams. */
    public static final int MOST_TEAMS = 32;

    /** The most times that two teams meet. */
    public static final int MOST_MEETINGS = 4;

    /**
     * A match to be played.
     *
     * @param number from 1
     * @param round from 1
     * @param home a team's place in {@link #teams}
     * @param away the other's
     */
    public record Fixture(int number, int round, int home, int away) {
        /** The home team for seat 0, and the away team for seat 1. */
        public int team(int seat) {
            return seat == 0 ? home : away;
        }

        /** Whether a team plays in it. */
        public boolean has(int team) {
            return team == home || team == away;
        }

        int seatOf(int team) {
            return team == home ? 0 : 1;
        }
    }

    /** What a win, a draw and a loss are worth in the table. */
    public record Points(int win, int draw, int loss) {
        /** Three for a win, and one for a draw. */
        public static final Points USUAL = new Points(3, 1, 0);

        /** Rejects a loss that is worth more than a draw, and the like. */
        public Points {
            if (loss < -1_000 || draw < loss || win < draw || win > 1_000) {
                throw new BadInputException(
                        "Points for a win, a draw and a loss cannot rise, and stay within 1,000: not " + win + ", "
                                + draw + " and " + loss);
            }
        }
    }

    final Reckoning reckoning;

    Season(Reckoning reckoning) {
        this.reckoning = reckoning.tidied();
    }

    /** Starts a season in which every two teams meet so many times, at home by turns. The seed gives all its dice. */
    public static Season start(
            String name, Iterable<Crew> teams, BloodBowlRules rules, int meetings, Points points, long seed) {
        if (meetings < 1 || meetings > MOST_MEETINGS) {
            throw new BadInputException("Teams meet from 1 to " + MOST_MEETINGS + " times, not " + meetings);
        }
        Vector<Crew> all = Vector.ofAll(teams);
        Vector<Fixture> fixtures = RoundRobin.of(Math.min(all.size(), MOST_TEAMS), meetings);
        return of(new Minutes(Names.tidy(name), seed, rules, points, all, fixtures, Vector.empty(), Vector.empty()));
    }

    static Season of(Minutes minutes) {
        Vector<Crew> teams = minutes.teams();
        if (teams.size() < 2 || teams.size() > MOST_TEAMS) {
            throw new BadInputException("A league has from 2 to " + MOST_TEAMS + " teams, not " + teams.size());
        }
        for (Refusal refusal :
                NameIndex.check(Vector.of(minutes.name())).orElse(() -> NameIndex.check(teams.map(Crew::name)))) {
            throw new BadInputException(refusal.message());
        }
        for (Crew team : teams) {
            for (Refusal refusal : setUp(minutes.rules(), team, team).layOut().swap()) {
                throw new BadInputException(refusal.message());
            }
        }
        return new Season(Reckoning.of(minutes));
    }

    private Minutes minutes() {
        return reckoning.minutes();
    }

    /** The league's name. */
    public String name() {
        return minutes().name();
    }

    /** The seed of its dice. */
    public long seed() {
        return minutes().seed();
    }

    /** Its edition and house rules. */
    public BloodBowlRules rules() {
        return minutes().rules();
    }

    /** What results are worth. */
    public Points points() {
        return minutes().points();
    }

    /** The teams as they now are, in the order in which they joined. */
    public Seq<Crew> teams() {
        return Vector.range(0, minutes().teams().size()).map(reckoning::crew);
    }

    /** The place in {@link #teams} of the team of this name, or of the only one whose name has these letters in it. */
    public int team(String name) {
        Vector<String> names = minutes().teams().map(Crew::name);
        Vector<String> like = names.filter(whole -> Names.key(whole).contains(Names.key(name)));
        return names.indexOf(like.size() == 1 ? like.head() : Names.choose("team", name, names, whole -> whole));
    }

    /** Every match, round by round. */
    public Seq<Fixture> fixtures() {
        return minutes().fixtures();
    }

    /** The match of this number. */
    public Fixture fixture(int match) {
        return minutes().fixture(match);
    }

    /** What a match did to the home team and to the away team; nothing, if it has not been played. */
    public Seq<Aftermath> result(int match) {
        return reckoning
                .placeOf(match)
                .toVector()
                .flatMap(reckoning.accounts()::get)
                .map(Secretary.Account::aftermath);
    }

    /** A team's matches so far, in the order in which they were played. */
    public Seq<Aftermath> history(int team) {
        return reckoning.accountsOf(team).map(Secretary.Account::aftermath);
    }

    /** The improvements that a team's coach has still to choose. */
    public Seq<Aftermath.Owed> owed(int team) {
        return reckoning.owed(team).map(Tuple2::_2);
    }

    /** Whether a team's coach has choices to make before it can play again. */
    public boolean waitsFor(int team) {
        return history(team).lastOption().exists(last -> !last.businessDone())
                || owed(team).nonEmpty();
    }

    /** A match that can be played now, set up for the engine. {@link MatchSheet#of} takes it when it is over. */
    public BloodBowlSetup setUp(int match) {
        Fixture fixture = ready(match);
        return setUp(rules(), reckoning.crew(fixture.home()), reckoning.crew(fixture.away()));
    }

    private static BloodBowlSetup setUp(BloodBowlRules rules, Crew home, Crew away) {
        return BloodBowl.game().rules(standard -> rules).crews(home, away);
    }

    /** The text of a match's sheet: blank, to be filled in, or as it was entered, to be corrected. */
    public String form(int match) {
        for (int place : reckoning.placeOf(match)) {
            Vector<Crew> played =
                    result(match).toVector().map(after -> after.report().sheet().crew());
            return MatchSheet.form(
                    match, played, Option.some(minutes().results().get(place).sheet()));
        }
        Fixture fixture = ready(match);
        return MatchSheet.form(match, Vector.of(fixture.home(), fixture.away()).map(reckoning::crew), Option.none());
    }

    private Fixture ready(int match) {
        Fixture fixture = fixture(match);
        if (reckoning.placeOf(match).isDefined()) {
            throw new BadInputException("Match " + match + " has been played; its sheet can only be corrected");
        }
        Vector<String> late =
                Vector.of(fixture.home(), fixture.away()).filter(this::waitsFor).map(reckoning::shown);
        if (late.nonEmpty()) {
            throw new BadInputException("Match " + match + " waits for the choices of " + Phrases.list(late));
        }
        return fixture;
    }

    /** With one more result. Matches may be played in any order. */
    public Season entering(MatchSheet sheet) {
        ready(sheet.match());
        int place = minutes().results().size();
        return new Season(settled(minutes().results().append(new Entry(sheet, Business.NONE, Business.NONE)), place));
    }

    /**
     * With this sheet in place of its match's, and all since worked out again. An improvement that no longer holds lapses,
     * and so do a team's latest deals; if an earlier deal or a later sheet no longer holds, the correction is refused.
     */
    public Season correcting(MatchSheet sheet) {
        int place = placeOf(sheet.match());
        return new Season(settled(
                minutes().results().update(place, old -> new Entry(sheet, old.home(), old.away())), place));
    }

    private Reckoning settled(Vector<Entry> results, int place) {
        Reckoning worked = reckoning.corrected(minutes().withResults(results), place);
        Vector<CrewReport> reports =
                worked.accounts().get(place).map(account -> account.aftermath().report());
        Vector<Entry> stored = worked.minutes()
                .results()
                .update(place, entry -> new Entry(entry.sheet().settled(reports), entry.home(), entry.away()));
        return new Reckoning(worked.minutes().withResults(stored), worked.accounts());
    }

    /** The matches that rest on this one: those played since by its teams, by their opponents after that, and so on. */
    public Seq<Integer> restingOn(int match) {
        Vector<Fixture> touched = Vector.of(fixture(match));
        for (int place = placeOf(match) + 1; place < minutes().results().size(); place++) {
            Fixture later = reckoning.fixtureAt(place);
            if (touched.exists(earlier -> earlier.has(later.home()) || earlier.has(later.away()))) {
                touched = touched.append(later);
            }
        }
        return touched.tail().map(Fixture::number);
    }

    /** As if this match, and all those {@linkplain #restingOn resting on it}, had not been played. */
    public Season withdrawing(int match) {
        Seq<Integer> gone = restingOn(match).prepend(match);
        Vector<Entry> left =
                minutes().results().reject(entry -> gone.contains(entry.sheet().match()));
        return new Season(reckoning.redone(minutes().withResults(left), placeOf(match)));
    }

    /** Takes a coach's choices after his team's latest match. */
    public Coaching coaching(int team) {
        return coaching(
                team,
                history(team)
                        .lastOption()
                        .getOrElseThrow(() -> new BadInputException(reckoning.shown(team) + " has not played yet"))
                        .match());
    }

    /** Takes a coach's choices after one of his team's matches. */
    public Coaching coaching(int team, int match) {
        if (!fixture(match).has(team)) {
            throw new BadInputException(reckoning.shown(team) + " does not play in match " + match);
        }
        return Coaching.of(reckoning, team, placeOf(match));
    }

    /** A sentence for each choice of an earlier season that this one has lost, for its coach must be told. */
    public Seq<String> lapsedSince(Season earlier) {
        Vector<String> picks = minutes()
                .improvements()
                .foldLeft(earlier.minutes().improvements(), Vector::remove)
                .map(pick -> Names.printable(pick.player()) + " of " + reckoning.shown(pick.team()) + " no longer has "
                        + pick.gain() + ".");
        Vector<String> deals = Vector.range(0, minutes().teams().size())
                .flatMap(team -> history(team)
                        .lastOption()
                        .filter(last -> !last.businessDone())
                        .filter(last ->
                                earlier.result(last.match()).exists(was -> was.team() == team && was.businessDone()))
                        .map(last -> "The deals of " + reckoning.shown(team) + " after match " + last.match()
                                + " are undone."));
        return picks.appendAll(deals);
    }

    private int placeOf(int match) {
        return reckoning
                .placeOf(fixture(match).number())
                .getOrElseThrow(() -> new BadInputException("Match " + match + " has not been played"));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Season that && minutes().equals(that.minutes());
    }

    @Override
    public int hashCode() {
        return minutes().hashCode();
    }

    @Override
    public String toString() {
        return Names.printable(name()) + ": " + minutes().results().size() + " of "
                + fixtures().size() + " matches played";
    }
}
