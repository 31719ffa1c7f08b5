package io.github.broadside.bloodbowl.league;

import io.github.broadside.bloodbowl.crew.Crew;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Roll;

/** What a match does to the treasury and the fans. */
final class Takings {
    private static final int PURSE = 10_000;
    private static final int COSTLY_CREW = 1_750_000;
    private static final int COSTLIER_EVERY = 150_000;

    private Takings() {}

    static void payForContraband(Ledger ledger) {
        int booty = ledger.sheet.booty();
        if (booty > 0) {
            ledger.change(richerBy(-booty, ledger), new LeagueEvent.BootySpent(booty, ledger.market()));
        }
    }

    static int rollWinnings(Ledger ledger) {
        Roll<Integer> die = Roll.d6("winnings");
        Dice dice = ledger.clerk.winningsDice();
        int face = ledger.roll(dice, die, ledger.crew().name());
        if (ledger.verdict == Verdict.WON && ledger.clerk.reRollsWinnings(face)) {
            face = ledger.roll(dice, die, ledger.crew().name());
        }
        return (face + ledger.sheet.fame()) * PURSE + (ledger.verdict == Verdict.LOST ? 0 : PURSE);
    }

    static void bank(int winnings, Ledger ledger) {
        int banked = Math.min(winnings, Integer.MAX_VALUE - ledger.crew().treasury());
        ledger.change(richerBy(banked, ledger), new LeagueEvent.Winnings(banked));
    }

    static void payExpenses(Ledger ledger) {
        int value = ledger.crew().value();
        if (value >= COSTLY_CREW) {
            int due = PURSE + (value - COSTLY_CREW) / COSTLIER_EVERY * PURSE;
            int paid = Math.min(due, ledger.crew().treasury());
            ledger.change(richerBy(-paid, ledger), new LeagueEvent.Expenses(value, paid));
        }
    }

    static void countFans(Ledger ledger) {
        int from = ledger.crew().fanFactor();
        int to = Math.max(0, from + (ledger.disgraced() ? -1 : rollForFans(from, ledger)));
        if (to != from) {
            ledger.change(ledger.crew().withFanFactor(to), new LeagueEvent.FansChanged(from, to));
        }
    }

    private static int rollForFans(int fanFactor, Ledger ledger) {
        int count = ledger.verdict == Verdict.WON ? 3 : 2;
        int total = ledger.roll(
                ledger.clerk.fanDice(),
                Roll.dice(count, 6, "fan factor"),
                ledger.crew().name());
        if (total > fanFactor && ledger.verdict != Verdict.LOST) {
            return 1;
        }
        return total < fanFactor && ledger.verdict != Verdict.WON ? -1 : 0;
    }

    private static Crew richerBy(int gold, Ledger ledger) {
        return ledger.crew().withTreasury(ledger.crew().treasury() + gold);
    }
}
