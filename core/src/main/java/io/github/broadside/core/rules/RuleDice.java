package io.github.broadside.core.rules;

import io.github.broadside.core.Umpire;
import io.github.broadside.core.text.Names;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Modifier;
import io.github.broadside.dice.Request;
import io.github.broadside.dice.Roll;
import io.vavr.collection.Seq;

/** The dice that a caller's own rule is handed. A roll that names no thrower is made for the piece whose part it is. */
public final class RuleDice extends WrappedDice {

    private final String rule;
    private final int seat;
    private final String who;
    private final Seq<Modifier> modifiers;

    RuleDice(Dice dice, String rule, int seat, String who, Seq<Modifier> modifiers) {
        super(dice);
        this.rule = rule;
        this.seat = seat;
        this.who = who;
        this.modifiers = modifiers;
    }

    /** Adds a sentence to the story, which every seat hears. */
    public void say(String sentence) {
        Dice source = dice;
        while (source instanceof WrappedDice outer) {
            source = outer.dice;
        }
        if (source instanceof Umpire umpire) {
            umpire.tell(new RuleEvent.Applied(rule, Names.printable(sentence)));
        }
    }

    @Override
    public <T> T roll(Roll<T> roll) {
        boolean nobodys = roll.seat() == Request.NOBODY && roll.who().isEmpty();
        return dice.roll(plus(nobodys ? roll.by(seat, who) : roll, modifiers));
    }

    static <T> Roll<T> plus(Roll<T> roll, Seq<Modifier> modifiers) {
        return modifiers.foldLeft(roll, (soFar, next) -> soFar.plus(next.amount(), next.reason()));
    }
}
