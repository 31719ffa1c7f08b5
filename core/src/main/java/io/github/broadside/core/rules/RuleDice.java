package io.github.broadside.core.rules;

import io.github.broadside.core.Umpire;
import io.github.broadside.core.text.Names;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Draw;
import io.github.broadside.dice.Faces;
import io.github.broadside.dice.Modifier;
import io.github.broadside.dice.Request;
import io.github.broadside.dice.Roll;
import io.vavr.collection.Seq;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** The dice that a caller's own rule is handed. A roll that names no thrower is made for the piece whose part it is. */
public final class RuleDice implements Dice {
    private final Dice dice;
    private final String rule;
    private final int seat;
    private final String who;
    private final Seq<Modifier> modifiers;

    RuleDice(Dice dice, String rule, int seat, String who, Seq<Modifier> modifiers) {
        this.dice = dice;
        this.rule = rule;
        this.seat = seat;
        this.who = who;
        this.modifiers = modifiers;
    }

    /** Adds a sentence to the story, which every seat hears. */
    public void say(String sentence) {
        Dice source = dice;
        while (source instanceof RuleDice outer) {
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

    @Override
    public Faces faces(Roll<?> roll) {
        return dice.faces(roll);
    }

    @Override
    public int pick(Draw<?> draw) {
        return dice.pick(draw);
    }

    @Override
    public <T> T repeatUntil(Supplier<T> attempt, Predicate<? super T> settled) {
        return dice.repeatUntil(attempt, settled);
    }

    @Override
    public void mayGoOnForEver() {
        dice.mayGoOnForEver();
    }

    @Override
    public boolean oddsEndAt(String point) {
        return dice.oddsEndAt(point);
    }

    @Override
    public void countWork(double cases) {
        dice.countWork(cases);
    }
}
