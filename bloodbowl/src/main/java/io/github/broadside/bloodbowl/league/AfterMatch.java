package io.github.broadside.bloodbowl.league;

import io.github.broadside.bloodbowl.BloodBowlRules;
import io.github.broadside.bloodbowl.BloodBowlState;
import io.github.broadside.bloodbowl.Concession;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.core.Result;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.dice.Dice;
import io.vavr.collection.Vector;

/**
 * Everything after the final whistle, as a pure function of the finished match, the coaches' choices and the dice:
 * {@code AfterMatch.of(match.state()).roll(dice).home().crew()} is the home crew, ready for its next match.
 */
public final class AfterMatch {
    private final ScoreSheet home;
    private final ScoreSheet away;
    private final Verdict homeVerdict;
    private final Vector<Choices> choices;
    private final Vector<Skill> skills;
    private final BloodBowlRules rules;

    private AfterMatch(
            ScoreSheet home,
            ScoreSheet away,
            Verdict homeVerdict,
            Vector<Choices> choices,
            Vector<Skill> skills,
            BloodBowlRules rules) {
        this.home = home;
        this.away = away;
        this.homeVerdict = homeVerdict;
        this.choices = choices;
        this.skills = skills;
        this.rules = rules;
    }

    /** After a match that the engine has refereed to its end. */
    public static AfterMatch of(BloodBowlState finished) {
        Result result =
                finished.result().getOrElseThrow(() -> new IllegalArgumentException("The match is not over yet"));
        Verdict decided = result.winners().contains(0) ? Verdict.WON : Verdict.LOST;
        return of(
                        ScoreSheet.of(finished, 0),
                        ScoreSheet.of(finished, 1),
                        result.winners().isEmpty() ? Verdict.DREW : decided)
                .under(finished.rules());
    }

    /** After a match with these two sheets. A crew that gave up has lost, whatever the score. */
    public static AfterMatch of(ScoreSheet home, ScoreSheet away) {
        return of(home, away, verdict(home, away));
    }

    static AfterMatch of(ScoreSheet home, ScoreSheet away, Verdict homeVerdict) {
        return new AfterMatch(
                home, away, homeVerdict, Vector.fill(2, Choices.sensible()), Skills.all(), BloodBowlRules.standard());
    }

    static Verdict verdict(ScoreSheet home, ScoreSheet away) {
        boolean homeGaveUp = home.concession() != Concession.NONE;
        boolean awayGaveUp = away.concession() != Concession.NONE;
        if (homeGaveUp && awayGaveUp) {
            throw new BadInputException("Only one crew can concede a match");
        }
        if (homeGaveUp || awayGaveUp) {
            return homeGaveUp ? Verdict.LOST : Verdict.WON;
        }
        if (home.score() == away.score()) {
            return Verdict.DREW;
        }
        return home.score() > away.score() ? Verdict.WON : Verdict.LOST;
    }

    /** In the words of these rules' edition. Sheets are otherwise taken for the pirates'. */
    public AfterMatch under(BloodBowlRules played) {
        return new AfterMatch(home, away, homeVerdict, choices, skills, played);
    }

    /** With the home coach's own choices. */
    public AfterMatch homeChoosing(Choices own) {
        return new AfterMatch(home, away, homeVerdict, choices.update(0, own), skills, rules);
    }

    /** With the away coach's own choices. */
    public AfterMatch awayChoosing(Choices own) {
        return new AfterMatch(home, away, homeVerdict, choices.update(1, own), skills, rules);
    }

    /** With these skills to be learned, besides the rulebook's. */
    public AfterMatch teaching(Skill... more) {
        Vector<Skill> all = skills.appendAll(Vector.of(more)).distinctBy(Skill::id);
        return new AfterMatch(home, away, homeVerdict, choices, all, rules);
    }

    /** Goes through the steps in the rulebook's order, the home crew first in each. */
    public MatchReport roll(Dice dice) {
        return settle(Clerk.of(choices.get(0), dice), Clerk.of(choices.get(1), dice));
    }

    MatchReport settle(Clerk homeClerk, Clerk awayClerk) {
        var first = new Ledger(0, home, homeVerdict, homeClerk, rules);
        var second = new Ledger(1, away, homeVerdict.opposite(), awayClerk, rules);
        Vector<Ledger> both = Vector.of(first, second);

        both.forEach(Takings::payForContraband);
        both.forEach(Careers::settleInjuries);
        Careers.awardPoints(first, share(1, 1, home, away));
        Careers.awardPoints(second, share(1, 1, away, home));
        both.forEach(ledger -> Careers.improve(ledger, skills));
        both.forEach(Careers::sayFarewells);

        int firstWinnings = Takings.rollWinnings(first);
        int secondWinnings = Takings.rollWinnings(second);
        Takings.bank(share(firstWinnings, secondWinnings, home, away), first);
        Takings.bank(share(secondWinnings, firstWinnings, away, home), second);
        both.forEach(Takings::payExpenses);
        both.forEach(Takings::countFans);

        Recruiting.offerRotters(first, away);
        Recruiting.offerRotters(second, home);
        both.forEach(Recruiting::trade);

        return new MatchReport(first.report(), second.report());
    }

    /** What a crew gets of a prize that each has: one that concedes loses its own to the other. */
    static int share(int own, int others, ScoreSheet crew, ScoreSheet other) {
        if (crew.concession() == Concession.PENALISED) {
            return 0;
        }
        return other.concession() == Concession.PENALISED ? own + others : own;
    }
}
