package io.github.broadside.skirmish.forms;

import io.github.broadside.core.Umpire;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Fraction;
import io.github.broadside.dice.Resolver;
import io.github.broadside.skirmish.SkirmishAction.Attack;
import io.github.broadside.skirmish.SkirmishAction.Dig;
import io.github.broadside.skirmish.SkirmishAction.Shoot;
import io.github.broadside.skirmish.SkirmishState;
import io.github.broadside.skirmish.combat.Bout;
import io.github.broadside.skirmish.combat.Gun;
import io.github.broadside.skirmish.combat.Shot;
import io.github.broadside.skirmish.combat.Spread;
import io.github.broadside.skirmish.combat.Wound;
import io.github.broadside.skirmish.rules.fighting.Melee;
import io.github.broadside.skirmish.rules.fighting.Quarrels;
import io.github.broadside.skirmish.rules.fighting.Shooting;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.rules.treasure.Spadework;
import io.github.broadside.skirmish.state.Chore.Opening;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** The chance that a dig finds the chest, or that an attack wounds or kills its target, if no card is played against it. */
final class Chances {

    private Chances() {}

    static Option<Fraction> toHurt(SkirmishState view, Shoot shoot) {
        SkirmishPosition state = SkirmishPosition.of(view);
        Piece firer = state.named(shoot.firer());
        Shot shot = Shooting.shot(state, state.activeSeat(), firer, state.named(shoot.target()));
        Resolver<Wound> rule = firer.pirate().gun().contains(Gun.BLUNDERBUSS)
                ? Spread.of(shot).under(state.rules().spread()).map(Vector::head)
                : shot;
        return Option.some(rule.odds().chance(wound -> wound != Wound.NONE));
    }

    /** Only for one attacker: in a gang, each bout depends on those before it. */
    static Option<Fraction> toHurt(SkirmishState view, Attack attack) {
        SkirmishPosition state = SkirmishPosition.of(view);
        Piece attacker = state.named(attack.attackers().head());
        Piece target = state.named(attack.target());
        // The blow itself may make enemies of those who stand round him.
        var play = new Play(state, Umpire.silent(Dice.given()));
        Quarrels.begin(play, attacker, target);
        Bout bout = Melee.bout(play.state(), attacker, Vector.of(attacker), target);
        return Option.when(
                attack.attackers().size() == 1, () -> bout.odds().chance(outcome -> outcome.defender() != Wound.NONE));
    }

    static Option<Fraction> toFind(SkirmishState view, Dig dig) {
        SkirmishPosition state = SkirmishPosition.of(view);
        Resolver<Boolean> finds = dice -> {
            var play = new Play(state, Umpire.silent(dice));
            Spadework.dig(play, state.activeSeat(), state.named(dig.figure()));
            return play.state().beneathWindow() instanceof Opening;
        };
        return Option.some(finds.odds().of(true));
    }
}
