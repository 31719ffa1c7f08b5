package io.github.broadside.skirmish.combat;

import io.github.broadside.core.rules.Scene;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Resolver;
import io.github.broadside.dice.Roll;
import io.github.broadside.skirmish.SkirmishParts;
import io.github.broadside.skirmish.SkirmishRules;
import io.github.broadside.skirmish.SkirmishState;

/** One attacker against one defender. A figure that three attack fights three of these, each at −2; he is at −2 if he attacks one of them, too. */
public final class Bout extends Deed<Bout> implements Resolver<Bout.Outcome> {
    /** The most figures that can attack one. */
    public static final int MOST_ATTACKERS = 3;

    /** The wound that each side takes. By the usual rule, at least one is {@link Wound#NONE}. */
    public record Outcome(Wound attacker, Wound defender) {}

    /** One fighter's roll in a bout. */
    public record Blow(Bout bout, boolean attacking) {
        /** Who rolls. */
        public Fighter fighter() {
            return attacking ? bout.attacker : bout.defender;
        }

        /** The other. */
        public Fighter opponent() {
            return attacking ? bout.defender : bout.attacker;
        }
    }

    private final Fighter attacker;
    private final Fighter defender;
    private final int attackers;
    private final int defenders;
    private final boolean defenderReaches;
    private final WeaponFactors factors;

    private Bout(
            Fighter attacker,
            Fighter defender,
            int attackers,
            int defenders,
            boolean defenderReaches,
            WeaponFactors factors,
            Scene<SkirmishRules, SkirmishState> scene) {
        super(scene);
        this.attacker = attacker;
        this.defender = defender;
        this.attackers = attackers;
        this.defenders = defenders;
        this.defenderReaches = defenderReaches;
        this.factors = factors;
    }

    /** A bout in base contact, one against one. */
    public static Bout between(Fighter attacker, Fighter defender) {
        return new Bout(
                attacker,
                defender,
                1,
                1,
                true,
                WeaponFactors.STANDARD,
                Scene.<SkirmishRules, SkirmishState>of(SkirmishRules.standard())
                        .by(attacker.seat(), attacker.name())
                        .at(defender.name()));
    }

    /** This bout as one of a melee in which so many attack the defender. */
    public Bout attackers(int count) {
        return new Bout(attacker, defender, checked(count), defenders, defenderReaches, factors, scene);
    }

    /** This bout with the attacker himself engaged by so many, the defender among them. */
    public Bout defenders(int count) {
        return new Bout(attacker, defender, attackers, checked(count), defenderReaches, factors, scene);
    }

    private static int checked(int count) {
        if (count < 1 || count > MOST_ATTACKERS) {
            throw new IllegalArgumentException("1 to 3 figures can attack one, not " + count);
        }
        return count;
    }

    /** Says whether the defender's weapon reaches the attacker. If not, he can only parry. */
    public Bout defenderReaches(boolean reaches) {
        return new Bout(attacker, defender, attackers, defenders, reaches, factors, scene);
    }

    /** This bout with other weapon factors. */
    public Bout under(WeaponFactors table) {
        return new Bout(attacker, defender, attackers, defenders, defenderReaches, table, scene);
    }

    @Override
    Bout with(Scene<SkirmishRules, SkirmishState> other) {
        return new Bout(attacker, defender, attackers, defenders, defenderReaches, factors, other);
    }

    @Override
    Bout following(Scene<SkirmishRules, SkirmishState> other) {
        return with(other).under(other.rules().weaponFactors());
    }

    /** Who attacks. */
    public Fighter attacker() {
        return attacker;
    }

    /** Who is attacked. */
    public Fighter defender() {
        return defender;
    }

    @Override
    public Outcome roll(Dice dice) {
        return SkirmishParts.MELEE.resolve(scene.rules(), this, dice, Bout::fight);
    }

    private Outcome fight(Dice dice) {
        int attack = dice.roll(modified(
                true,
                attacker.score("attack", factors.of(attacker.weapon()).attack()).plus(1 - defenders, "outnumbered")));
        Roll<Integer> parry = defender.score(
                        "defence", factors.of(defender.weapon()).defence())
                .plus(1 - attackers, "outnumbered");
        return dice.roll(modified(false, parry).map(defence -> outcome(attack - defence)));
    }

    private Roll<Integer> modified(boolean attacking, Roll<Integer> die) {
        return SkirmishParts.BLOW.modified(scene.rules(), new Blow(this, attacking), die);
    }

    private Outcome outcome(int margin) {
        if (margin >= 0) {
            return new Outcome(Wound.NONE, woundFor(margin));
        }
        return new Outcome(defenderReaches ? woundFor(-margin) : Wound.NONE, Wound.NONE);
    }

    private static Wound woundFor(int difference) {
        return switch (difference) {
            case 0 -> Wound.NONE;
            case 1, 2 -> Wound.YELLOW;
            case 3, 4 -> Wound.RED;
            default -> Wound.DEAD;
        };
    }
}
