package io.github.broadside.core;

import io.github.broadside.core.json.Kind;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.picture.Ink;
import io.github.broadside.core.picture.Picture;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Draw;
import io.github.broadside.dice.Roll;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;

/**
 * A game small enough to reason about. Each of two seats is dealt a secret purse of 1 to 3 doubloons. In turn they roll a
 * D6 to add to their pile, or bank: the game ends, and the larger pile and purse together wins. A pile over 9 loses.
 */
public class Doubloons implements Game<Doubloons.State, Doubloons.Play> {
    public static final int HIDDEN = 0;

    public enum Play {
        ROLL,
        BANK
    }

    public record State(Vector<Integer> piles, Vector<Integer> purses, int toAct, Option<Result> result) {
        public State withPurse(int seat, int purse) {
            return new State(piles, purses.update(seat, purse), toAct, result);
        }

        public State ended(Result ending) {
            return new State(piles, purses, NOBODY, Option.some(ending));
        }
    }

    @Kind("piled")
    public record Piled(int seat, int pile) implements Event {
        @Override
        public String sentence() {
            return "Seat " + seat + " has " + pile + ".";
        }
    }

    @Kind("nothing-to-bank")
    public record NothingToBank(int seat) implements Refusal {
        @Override
        public String message() {
            return "Seat " + seat + " has nothing to bank";
        }
    }

    public Setup<State, Play> setup() {
        return new Setup<>() {
            @Override
            public Game<State, Play> game() {
                return Doubloons.this;
            }

            @Override
            public Either<Refusal, State> layOut() {
                return Either.right(new State(Vector.of(0, 0), Vector.of(HIDDEN, HIDDEN), 0, Option.none()));
            }

            @Override
            public Setup<State, Play> rule(String name, String value) {
                throw BadInputException.unknown("house rule", name, Vector.empty());
            }
        };
    }

    @Override
    public String name() {
        return "doubloons";
    }

    @Override
    public Class<State> stateType() {
        return State.class;
    }

    @Override
    public Seq<String> seats(State state) {
        return Vector.of("Anne", "Mary");
    }

    @Override
    public State begin(State setUp, Umpire umpire) {
        return deal(setUp, umpire);
    }

    private static State deal(State state, Dice dice) {
        State dealt = state;
        for (int seat = 0; seat < 2; seat++) {
            if (state.purses.get(seat) == HIDDEN) {
                dealt = dealt.withPurse(
                        seat,
                        dice.draw(Draw.from("purses", Vector.of(1, 2, 3), String::valueOf)
                                .by(seat)));
            }
        }
        return dealt;
    }

    @Override
    public int toAct(State state) {
        return state.toAct;
    }

    @Override
    public Menu<Play> menu(State state) {
        return Menu.lazy(2, slot -> check(state, Play.values()[slot]).isEmpty() ? Play.values()[slot] : null);
    }

    @Override
    public Option<Refusal> check(State state, Play action) {
        return Option.when(action == Play.BANK && state.piles.get(state.toAct) == 0, new NothingToBank(state.toAct));
    }

    @Override
    public State apply(State state, Play action, Umpire umpire) {
        int seat = state.toAct;
        if (action == Play.BANK) {
            State shown = deal(state, umpire);
            int lead = shown.piles.get(0) + shown.purses.get(0) - shown.piles.get(1) - shown.purses.get(1);
            return shown.ended(lead == 0 ? Result.draw("banked") : Result.win(lead > 0 ? 0 : 1, "banked"));
        }
        int pile = state.piles.get(seat) + throwFor(seat, umpire);
        umpire.tell(new Piled(seat, pile));
        State next = new State(state.piles.update(seat, pile), state.purses, 1 - seat, Option.none());
        return pile > 9 ? next.ended(Result.win(1 - seat, "bust")) : next;
    }

    protected int throwFor(int seat, Dice dice) {
        return dice.roll(Roll.d6("pile").by(seat, ""));
    }

    @Override
    public State concede(State state, int seat, Umpire umpire) {
        return state.ended(Result.win(1 - seat, Result.CONCESSION));
    }

    @Override
    public Option<Result> result(State state) {
        return state.result;
    }

    @Override
    public State view(State state, int seat) {
        return state.withPurse(1 - seat, HIDDEN);
    }

    @Override
    public State sample(State view, int seat, Dice dice) {
        return deal(view, dice);
    }

    @Override
    public String text(Play action) {
        return Kinds.of(action);
    }

    @Override
    public Play parse(String text) {
        return Kinds.parse("action", text, Play.class);
    }

    @Override
    public Picture picture(State view) {
        return Picture.of(10, 10, Ink.PLANKS).captioned(describe(view));
    }

    @Override
    public String describe(State view) {
        return view.piles.mkString("Piles: ", ", ", "");
    }
}
