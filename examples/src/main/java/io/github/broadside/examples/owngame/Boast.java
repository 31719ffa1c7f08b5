package io.github.broadside.examples.owngame;

import io.github.broadside.core.Event;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Result;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.form.Forms;
import io.github.broadside.core.form.GameOnForms;
import io.github.broadside.core.json.Kind;
import io.github.broadside.core.json.Says;
import io.github.broadside.core.picture.Ink;
import io.github.broadside.core.picture.Look;
import io.github.broadside.core.picture.Mark;
import io.github.broadside.core.picture.Picture;
import io.github.broadside.core.table.Point;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Draw;
import io.github.broadside.dice.Roll;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/**
 * Two pirates each draw a secret purse of 1 to 6 coins. In turn they raise a boast by one, or call it. On a call the
 * boaster throws a D6, and wins if it and both purses together reach the boast.
 */
public final class Boast implements GameOnForms<Round, Boast.Say> {
    static final int OPENING_BOAST = 6;

    private static final int HIGHEST_BOAST = 18;
    private static final Seq<String> PIRATES = Vector.of("Anne", "Mary");
    private static final Draw<Integer> PURSE = Draw.from("purses", Vector.rangeClosed(1, 6), String::valueOf);
    private static final Forms<Round, Say> FORMS = Forms.<Round, Say>asking(round -> "Raise the boast, or call it?")
            .word(Say.RAISE, "raise")
            .word(Say.CALL, "call");

    /** What a pirate can say. */
    public enum Say {
        /** Boast one coin more. */
        RAISE,
        /** Doubt the other's boast. */
        CALL
    }

    @Kind("boasted")
    @Says("{pirate} boasts of {coins} coins.")
    record Boasted(String pirate, int coins) implements Event.Worded {}

    @Kind("called")
    @Says("{pirate} calls, and the boast is {rightly?empty|made good}.")
    record Called(String pirate, boolean rightly) implements Event.Worded {}

    @Kind("too-high")
    @Says("Nobody can boast of more than {highest} coins")
    record TooHigh(int highest) implements Refusal.Worded {}

    /** The rules. They hold no state, so one object serves every match. */
    public Boast() {}

    @Override
    public String name() {
        return "boast";
    }

    @Override
    public Class<Round> stateType() {
        return Round.class;
    }

    @Override
    public Seq<String> seats(Round round) {
        return PIRATES;
    }

    @Override
    public Round begin(Round setUp, Umpire umpire) {
        umpire.tell(new Boasted(PIRATES.get(1), setUp.boast()));
        return deal(setUp, umpire);
    }

    @Override
    public int toAct(Round round) {
        return round.toAct();
    }

    @Override
    public Forms<Round, Say> forms() {
        return FORMS;
    }

    @Override
    public Option<Refusal> check(Round round, Say say) {
        return Option.when(say == Say.RAISE && round.boast() >= HIGHEST_BOAST, new TooHigh(HIGHEST_BOAST));
    }

    @Override
    public Round apply(Round round, Say say, Umpire umpire) {
        int speaker = round.toAct();
        if (say == Say.RAISE) {
            umpire.tell(new Boasted(PIRATES.get(speaker), round.boast() + 1));
            return round.raised();
        }
        // When a seat asks for odds, this runs on its view, and the purse that it cannot see is one more draw.
        Round shown = deal(round, umpire);
        int boaster = 1 - speaker;
        boolean madeGood = umpire.roll(Roll.d6("the boast")
                .by(boaster, PIRATES.get(boaster))
                .plus(shown.purses().flatMap(coins -> coins).sum().intValue(), "in the purses")
                .atLeast(round.boast()));
        umpire.tell(new Called(PIRATES.get(speaker), !madeGood));
        return shown.wonBy(madeGood ? boaster : speaker, "call");
    }

    /** Draws every purse that is blank. */
    private static Round deal(Round round, Dice dice) {
        Round dealt = round;
        for (int seat = 0; seat < PIRATES.size(); seat++) {
            if (round.purses().get(seat).isEmpty()) {
                dealt = dealt.withPurse(seat, Option.some(dice.draw(PURSE.by(seat))));
            }
        }
        return dealt;
    }

    @Override
    public Round concede(Round round, int seat, Umpire umpire) {
        return round.wonBy(1 - seat, Result.CONCESSION);
    }

    @Override
    public Option<Result> result(Round round) {
        return round.result();
    }

    @Override
    public Round view(Round round, int seat) {
        return round.result().isDefined() ? round : round.withPurse(1 - seat, Option.none());
    }

    @Override
    public Round sample(Round view, int seat, Dice dice) {
        return deal(view, dice);
    }

    @Override
    public Picture picture(Round view) {
        Picture table = Picture.of(12, 6, Ink.PLANKS).with(Mark.label(Point.at(6, 3), "Boast: " + view.boast()));
        for (int seat = 0; seat < PIRATES.size(); seat++) {
            table = table.with(Mark.piece(PIRATES.get(seat), Look.CHEST, Point.at(2 + 8 * seat, 3), 2)
                    .ofSeat(seat)
                    .labelled(purse(view, seat)));
        }
        return table;
    }

    @Override
    public String describe(Round view) {
        return "The boast is " + view.boast() + ". " + purse(view, 0) + ", " + purse(view, 1) + ".";
    }

    private static String purse(Round view, int seat) {
        return PIRATES.get(seat) + " has "
                + view.purses().get(seat).map(String::valueOf).getOrElse("?");
    }
}
