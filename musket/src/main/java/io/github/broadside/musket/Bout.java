package io.github.broadside.musket;

import io.github.broadside.core.Game;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Resolver;
import io.github.broadside.dice.Roll;

/** A bout of melee: a D6 each, and the higher score kills. Start from {@link Musket#melee()}. */
public final class Bout implements Resolver<BoutResult> {
    private record Fighter(Troop troop, boolean down, int seat, String name) {
        static Fighter of(Figure figure) {
            return new Fighter(figure.troop(), figure.down(), figure.seat(), figure.name());
        }

        Fighter as(Troop otherTroop, boolean isDown) {
            return new Fighter(otherTroop, isDown, seat, name);
        }
    }

    static final Bout EVEN = new Bout(
            new Fighter(Troop.FOOT, false, Game.NOBODY, "attacker"),
            new Fighter(Troop.FOOT, false, Game.NOBODY, "defender"));

    private final Fighter attacker;
    private final Fighter defender;

    private Bout(Fighter attacker, Fighter defender) {
        this.attacker = attacker;
        this.defender = defender;
    }

    /** With this kind of attacker. */
    public Bout attacker(Troop troop) {
        return new Bout(attacker.as(troop, attacker.down), defender);
    }

    /** With this kind of defender. */
    public Bout defender(Troop troop) {
        return new Bout(attacker, defender.as(troop, defender.down));
    }

    /** With a defender that has not rallied from a near miss. */
    public Bout defenderDown() {
        return new Bout(attacker, defender.as(defender.troop, true));
    }

    /** Between two figures of a game. */
    public Bout between(Figure attacking, Figure defending) {
        return new Bout(Fighter.of(attacking), Fighter.of(defending));
    }

    @Override
    public BoutResult roll(Dice dice) {
        int attack = dice.roll(score(attacker, defender));
        return dice.roll(score(defender, attacker).map(defence -> compare(attack, defence)));
    }

    private static Roll<Integer> score(Fighter fighter, Fighter opponent) {
        boolean ridesDownFoot = fighter.troop == Troop.MOUNTED && opponent.troop == Troop.FOOT;
        return Roll.d6("melee")
                .by(fighter.seat, fighter.name)
                .plus(ridesDownFoot ? 1 : 0, "mounted against foot")
                .plus(fighter.down ? -1 : 0, "down");
    }

    private static BoutResult compare(int attack, int defence) {
        if (attack == defence) {
            return BoutResult.BOTH_DIE;
        }
        return attack > defence ? BoutResult.ATTACKER_WINS : BoutResult.DEFENDER_WINS;
    }
}
