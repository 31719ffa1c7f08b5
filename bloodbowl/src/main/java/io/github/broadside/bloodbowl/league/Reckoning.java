package io.github.broadside.bloodbowl.league;

import io.github.broadside.bloodbowl.Medic;
import io.github.broadside.bloodbowl.crew.Crew;
import io.github.broadside.bloodbowl.crew.Injury;
import io.github.broadside.bloodbowl.league.Minutes.Entry;
import io.github.broadside.bloodbowl.league.Minutes.Pick;
import io.github.broadside.bloodbowl.league.Secretary.Account;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.function.Supplier;

/**
 * What follows from a league's minutes, by taking its teams through every result in turn.
 *
 * @param accounts the home and the away team's, for each result so far
 */
record Reckoning(Minutes minutes, Vector<Vector<Account>> accounts) {
    /** Works out every result of these minutes. */
    static Reckoning of(Minutes minutes) {
        return new Reckoning(minutes, Vector.empty()).redone(minutes, 0);
    }

    /** For minutes that differ from these only from this result on. Whatever no longer holds is refused. */
    Reckoning redone(Minutes changed, int from) {
        return redone(changed, from, false);
    }

    /** The same, but a coach whose latest deals no longer hold is asked for them again. */
    Reckoning corrected(Minutes changed, int from) {
        return redone(changed, from, true);
    }

    private Reckoning redone(Minutes changed, int from, boolean reopening) {
        var sofar = new Reckoning(changed, accounts.take(from));
        while (sofar.accounts.size() < changed.results().size()) {
            int place = sofar.accounts.size();
            Season.Fixture fixture = sofar.fixtureAt(place);
            try {
                sofar = new Reckoning(sofar.minutes, sofar.accounts.append(sofar.next()));
            } catch (Secretary.BadDeal bad) {
                if (!reopening || sofar.placesOf(bad.team).last() != place) {
                    throw new BadInputException(
                            "After match " + fixture.number() + ", " + sofar.shown(bad.team) + " cannot do a deal: "
                                    + bad.getMessage(),
                            bad);
                }
                Minutes reopened =
                        sofar.minutes.withBusiness(place, fixture.seatOf(bad.team), Minutes.Business::reopened);
                sofar = new Reckoning(reopened, sofar.accounts);
            } catch (BadInputException bad) {
                throw new BadInputException("In match " + fixture.number() + ", " + bad.getMessage(), bad);
            }
        }
        return sofar;
    }

    private Vector<Account> next() {
        Entry entry = minutes.results().get(accounts.size());
        Season.Fixture fixture = fixtureAt(accounts.size());
        Vector<Integer> seats = Vector.of(0, 1);
        Vector<ScoreSheet> sheets =
                seats.map(seat -> about(fixture.team(seat), () -> played(entry.sheet(), seat, fixture.team(seat))));
        Verdict verdict = entry.sheet().verdict(sheets.get(0), sheets.get(1));
        Vector<Secretary> clerks = seats.map(seat -> about(fixture.team(seat), () -> {
            int team = fixture.team(seat);
            var clerk = new Secretary(minutes, entry, seat, crew(team), unusedPicks(team));
            clerk.check(
                    seat == 0 ? verdict : verdict.opposite(),
                    AfterMatch.share(1, 1, sheets.get(seat), sheets.get(1 - seat)));
            return clerk;
        }));
        MatchReport report = AfterMatch.of(sheets.get(0), sheets.get(1), verdict)
                .under(minutes.rules())
                .settle(clerks.get(0), clerks.get(1));
        return clerks.zipWith(Vector.of(report.home(), report.away()), Secretary::account);
    }

    private ScoreSheet played(MatchSheet sheet, int seat, int team) {
        if (accountsOf(team).lastOption().exists(last -> !last.aftermath().businessDone())) {
            throw new BadInputException("its coach has not made his choices after its last match");
        }
        for (Injury sawn : sheet.side(seat)
                .lines()
                .flatMap(line -> line.performance().injuries())
                .find(Injury::isBySurgeon)) {
            if (minutes.rules().medic() != Medic.SURGEON) {
                throw new BadInputException(Names.show(sawn.title()) + " is no injury of this edition");
            }
        }
        return sheet.side(seat).played(crew(team), sheet.side(1 - seat));
    }

    private <T> T about(int team, Supplier<T> step) {
        try {
            return step.get();
        } catch (BadInputException e) {
            throw new BadInputException("for " + shown(team) + ": " + e.getMessage(), e);
        }
    }

    String shown(int team) {
        return Names.show(minutes.teams().get(team).name());
    }

    Season.Fixture fixtureAt(int place) {
        return minutes.fixture(minutes.results().get(place).sheet().match());
    }

    /** Where a team's matches stand among the results. */
    Vector<Integer> placesOf(int team) {
        return Vector.range(0, minutes.results().size())
                .filter(place -> fixtureAt(place).has(team));
    }

    /** Where a match stands among the results, if it has been played. */
    Option<Integer> placeOf(int match) {
        return minutes.results().indexWhereOption(entry -> entry.sheet().match() == match);
    }

    Vector<Account> accountsOf(int team) {
        return accounts.flatMap(both -> both.find(account -> account.aftermath().team() == team));
    }

    /** A team after all the results that have been worked out. */
    Crew crew(int team) {
        return accountsOf(team)
                .lastOption()
                .map(last -> last.aftermath().report().crew())
                .getOrElse(minutes.teams().get(team));
    }

    /** Those that wait for a coach, and whose players are still with him. */
    Vector<Tuple2<Integer, Aftermath.Owed>> owed(int team) {
        Crew now = crew(team);
        return accountsOf(team)
                .map(Account::aftermath)
                .flatMap(after -> after.owed().map(owed -> Tuple.of(after.match(), owed)))
                .filter(owed -> now.member(owed._2().member().number())
                        .exists(member ->
                                member.name().equals(owed._2().member().name())));
    }

    private Vector<Pick> unusedPicks(int team) {
        Vector<Pick> own = minutes.improvements().filter(pick -> pick.team() == team);
        return accountsOf(team).flatMap(Account::picks).foldLeft(own, Vector::remove);
    }

    /** Without the improvements that nobody has earned, or can take, any longer. */
    Reckoning tidied() {
        return new Reckoning(
                minutes.withImprovements(accounts.flatMap(both -> both).flatMap(Account::picks)), accounts);
    }
}
