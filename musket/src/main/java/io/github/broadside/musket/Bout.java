package io.github.broadside.musket;

import io.github.broadside.core.Game;
import io.github.broadside.core.rules.Scene;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Resolver;
import io.github.broadside.dice.Roll;
import io.vavr.control.Option;

/** A bout of melee: a D6 each, and the higher score kills. Start from {@link Musket#melee()}. */
public final class Bout implements Resolver<BoutResult> {
    /** One fighter's roll in a bout. */
    public static final class Blow {
        private final Bout bout;
        private final boolean attacking;

        private Blow(Bout bout, boolean attacking) {
            this.bout = bout;
            this.attacking = attacking;
        }

        /** Who rolls. */
        public Figure fighter() {
            return attacking ? bout.attacker : bout.defender;
        }

        /** The other figure. */
        public Figure opponent() {
            return attacking ? bout.defender : bout.attacker;
        }

        /** Whether it is the attacker who rolls. */
        public boolean attacking() {
            return attacking;
        }

        /** The position, if the bout is in a game. */
        public Option<MusketState> position() {
            return bout.position();
        }

        private Roll<Integer> score() {
            boolean ridesDownFoot =
                    fighter().troop() == Troop.MOUNTED && opponent().troop() == Troop.FOOT;
            Roll<Integer> die = Roll.d6("melee")
                    .by(fighter().seat(), fighter().name())
                    .plus(ridesDownFoot ? 1 : 0, "mounted against foot")
                    .plus(fighter().down() ? -1 : 0, "down");
            return MusketParts.BLOW.modified(bout.scene.rules(), this, die);
        }
    }

    static final Bout EVEN = new Bout(
            StandIn.named(Game.NOBODY, "attacker"),
            StandIn.named(Game.NOBODY, "defender"),
            Scene.of(MusketRules.standard()));

    private final Figure attacker;
    private final Figure defender;
    private final Scene<MusketRules, MusketState> scene;

    private Bout(Figure attacker, Figure defender, Scene<MusketRules, MusketState> scene) {
        this.attacker = attacker;
        this.defender = defender;
        this.scene = scene;
    }

    /** With this kind of attacker. */
    public Bout attacker(Troop troop) {
        return between(new StandIn(attacker.name(), attacker.seat(), troop, attacker.down()), defender);
    }

    /** With this kind of defender. */
    public Bout defender(Troop troop) {
        return between(attacker, new StandIn(defender.name(), defender.seat(), troop, defender.down()));
    }

    /** With a defender that has not rallied from a near miss. */
    public Bout defenderDown() {
        return between(attacker, new StandIn(defender.name(), defender.seat(), defender.troop(), true));
    }

    /** Between two figures of a game. */
    public Bout between(Figure attacking, Figure defending) {
        return new Bout(attacking, defending, scene);
    }

    /** Under these house rules. */
    public Bout under(MusketRules rules) {
        return new Bout(attacker, defender, scene.under(rules));
    }

    /** In a game's position, and under its house rules. */
    public Bout in(MusketState state) {
        return new Bout(attacker, defender, scene.in(state, state.rules()));
    }

    /** The position, if the bout is in a game. */
    public Option<MusketState> position() {
        return scene.position();
    }

    /** Who attacks. */
    public Figure attacker() {
        return attacker;
    }

    /** Who is attacked. */
    public Figure defender() {
        return defender;
    }

    @Override
    public BoutResult roll(Dice dice) {
        return MusketParts.MELEE.resolve(scene.rules(), this, dice, Bout::fight);
    }

    private BoutResult fight(Dice dice) {
        int attack = dice.roll(new Blow(this, true).score());
        return dice.roll(new Blow(this, false).score().map(defence -> compare(attack, defence)));
    }

    private static BoutResult compare(int attack, int defence) {
        if (attack == defence) {
            return BoutResult.BOTH_DIE;
        }
        return attack > defence ? BoutResult.ATTACKER_WINS : BoutResult.DEFENDER_WINS;
    }
}
