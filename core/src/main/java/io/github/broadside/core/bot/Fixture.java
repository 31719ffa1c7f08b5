package io.github.broadside.core.bot;

import io.github.broadside.dice.DiceStream;

/** The seeds and seating of one game of a run. They depend on nothing but the run's seed and the game's number. */
record Fixture(long rootSeed, long number, int bots) {
    private static final int DICE_SEEDS = 0;
    private static final int BOT_SEEDS = 1;

    /** The games of one rotation share their dice, so that no bot is dealt better luck than another. */
    long seed() {
        return DiceStream.derive(DiceStream.derive(rootSeed, DICE_SEEDS), number / bots);
    }

    long botSeed() {
        return DiceStream.derive(DiceStream.derive(rootSeed, BOT_SEEDS), number);
    }

    /** The place in the list of the bot that sits in a seat. */
    int botIn(int seat) {
        return (int) ((seat + number % bots) % bots);
    }
}
