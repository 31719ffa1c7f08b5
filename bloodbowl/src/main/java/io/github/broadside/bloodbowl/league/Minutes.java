package io.github.broadside.bloodbowl.league;

import io.github.broadside.bloodbowl.BloodBowlRules;
import io.github.broadside.bloodbowl.crew.Crew;
import io.github.broadside.bloodbowl.crew.CrewMember;
import io.github.broadside.bloodbowl.crew.Improvement;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.function.UnaryOperator;

/**
 * All that has been said and done in a league, which is what its file holds. The teams as they now are follow from it.
 * The names of these components are the file's keys.
 *
 * @param teams each as it joined; elsewhere a team is its place in this list
 * @param results in the order in which they were entered
 * @param improvements which belong to a player's level and not to a match, so that they follow a correction
 */
record Minutes(
        String name,
        long seed,
        BloodBowlRules rules,
        Season.Points points,
        Vector<Crew> teams,
        Vector<Season.Fixture> fixtures,
        Vector<Entry> results,
        Vector<Pick> improvements) {
    /** A match, and what each coach did after it. */
    record Entry(MatchSheet sheet, Business home, Business away) {
        Business business(int seat) {
            return seat == 0 ? home : away;
        }

        Entry with(int seat, Business changed) {
            return seat == 0 ? new Entry(sheet, changed, away) : new Entry(sheet, home, changed);
        }
    }

    /** What a coach chose after one match. */
    record Business(boolean done, boolean reRollsWinnings, Vector<Trade> deals, Option<String> journeymen) {
        static final Business NONE = new Business(false, false, Vector.empty(), Option.none());

        Business reopened() {
            return new Business(false, reRollsWinnings, Vector.empty(), journeymen);
        }

        Business reRolling() {
            return new Business(done, true, deals, journeymen);
        }

        Business doneWith(Seq<Trade> more) {
            return new Business(true, reRollsWinnings, deals.appendAll(more), journeymen);
        }

        Business taking(String position) {
            return new Business(true, reRollsWinnings, deals, Option.some(position));
        }
    }

    /** A deal, and the name of any player whom it gives by number. */
    record Trade(Deal deal, Option<String> player) {
        static Trade of(Deal deal, Crew crew) {
            Option<CrewMember> player = crew.members()
                    .find(member -> deal.equals(Deal.fire(member.number())) || deal.equals(Deal.keep(member.number())));
            return new Trade(deal, player.map(CrewMember::name));
        }
    }

    record Pick(int team, int number, String player, int level, String gain) {
        /** The improvement that a coach means by these words. */
        static Option<Improvement> among(Seq<Improvement> offered, String words) {
            return offered.find(gain -> Names.same(gain.title(), words)
                    || Names.same(gain.title().replace("+1", "+").replace("&", "and"), words));
        }
    }

    Season.Fixture fixture(int match) {
        if (match < 1 || match > fixtures.size()) {
            throw new BadInputException("The matches are numbered from 1 to " + fixtures.size() + ", not " + match);
        }
        return fixtures.get(match - 1);
    }

    Minutes withResults(Vector<Entry> changed) {
        return new Minutes(name, seed, rules, points, teams, fixtures, changed, improvements);
    }

    Minutes withBusiness(int entry, int seat, UnaryOperator<Business> change) {
        return withResults(results.update(entry, old -> old.with(seat, change.apply(old.business(seat)))));
    }

    Minutes withImprovements(Vector<Pick> changed) {
        return new Minutes(name, seed, rules, points, teams, fixtures, results, changed);
    }
}
