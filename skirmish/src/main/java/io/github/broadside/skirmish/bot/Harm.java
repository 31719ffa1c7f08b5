package io.github.broadside.skirmish.bot;

import io.github.broadside.dice.Odds;
import io.github.broadside.skirmish.combat.Wound;

/** The chance that a shot or a blow does each wound. */
record Harm(double yellow, double red, double dead) {
    static final Harm NONE = new Harm(0, 0, 0);
    static final Harm DEATH = new Harm(0, 0, 1);

    static Harm of(Odds<Wound> odds) {
        return new Harm(
                odds.of(Wound.YELLOW).toDouble(),
                odds.of(Wound.RED).toDouble(),
                odds.of(Wound.DEAD).toDouble());
    }

    /** The same, if it comes off only by this chance. */
    Harm times(double chance) {
        return new Harm(yellow * chance, red * chance, dead * chance);
    }

    /** What this and another do between them, if wounds add up. */
    Harm and(Harm other) {
        double unhurt = none() * other.none();
        double one = yellow * other.none() + none() * other.yellow;
        double two = red * other.none() + yellow * other.yellow + none() * other.red;
        return new Harm(one, two, 1 - unhurt - one - two);
    }

    /** The chance that it kills one who has this wound already. */
    double kills(Wound had) {
        return dead + (had == Wound.NONE ? 0 : red) + (had == Wound.RED ? yellow : 0);
    }

    /** Its mean, in points of wounds. */
    double points() {
        return yellow + 2 * red + 3 * dead;
    }

    private double none() {
        return 1 - yellow - red - dead;
    }
}
