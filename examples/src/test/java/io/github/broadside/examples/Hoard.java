package io.github.broadside.examples;

import io.github.broadside.core.Event;
import io.github.broadside.core.Game;
import io.github.broadside.core.Menu;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Result;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.json.Kind;
import io.github.broadside.core.json.Kinds;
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
 * A stranger's game, with one of everything that the tools must cope with. Seat 1 is dealt a secret gem. In its turn a
 * seat may stroll or peek at the gem, and then rests, or digs for a coin (51+ on a D100), after which the other seat is
 * twice asked whether to jeer or pass. Three coins win.
 */
public final class Hoard implements Game<Hoard.State, Hoard.Action> {
    private static final Vector<String> GEMS = Vector.of("ruby", "opal", "jade");
    private static final String HIDDEN = "unknown";

    public enum Action {
        REST,
        STROLL,
        PEEK,
        DIG,
        PASS,
        JEER
    }

    public record State(
            Vector<String> names, Vector<Integer> coins, String gem, boolean peeked, int turn, int windows) {
        State withGem(String dealt, boolean seen) {
            return new State(names, coins, dealt, seen, turn, windows);
        }

        State next(int nextTurn, int nextWindows) {
            return new State(names, coins, gem, peeked, nextTurn, nextWindows);
        }

        State withCoins(int seat, int count) {
            return new State(names, coins.update(seat, count), gem, peeked, turn, windows);
        }
    }

    @Kind("told")
    public record Told(String words, boolean opensTurn, Seq<Mark> marks) implements Event {
        Told(String words) {
            this(words, false, Vector.empty());
        }

        @Override
        public String sentence() {
            return words;
        }

        @Override
        public boolean isHeading() {
            return opensTurn;
        }
    }

    @Kind("not-now")
    public record NotNow(Action action) implements Refusal {
        @Override
        public String message() {
            return "This is no time to " + Kinds.of(action);
        }
    }

    @Override
    public String name() {
        return "hoard";
    }

    @Override
    public Class<State> stateType() {
        return State.class;
    }

    @Override
    public Seq<String> seats(State state) {
        return state.names();
    }

    @Override
    public State begin(State setUp, Umpire umpire) {
        return setUp.withGem(umpire.draw(bag().by(1)), false);
    }

    private static Draw<String> bag() {
        return Draw.from("bag", GEMS, gem -> gem);
    }

    @Override
    public int toAct(State state) {
        return result(state).isDefined() ? NOBODY : state.turn() % 2;
    }

    @Override
    public Menu<Action> menu(State state) {
        return Menu.ofAll(
                Vector.of(Action.values()).filter(action -> check(state, action).isEmpty()));
    }

    @Override
    public Option<Refusal> check(State state, Action action) {
        boolean answers = action == Action.PASS || action == Action.JEER;
        return Option.when(answers != (state.windows() > 0), new NotNow(action));
    }

    @Override
    public State apply(State state, Action action, Umpire umpire) {
        int seat = toAct(state);
        String name = state.names().get(seat);
        if (action != Action.PASS) {
            umpire.tell(new Told(name + " " + text(action) + "s."));
        }
        return switch (action) {
            case STROLL -> state;
            case PASS, JEER -> state.next(state.turn(), state.windows() - 1);
            case REST -> nextTurn(state, 0, umpire);
            case PEEK -> state.withGem(state.gem().equals(HIDDEN) ? umpire.draw(bag()) : state.gem(), true);
            case DIG -> nextTurn(dig(state, seat, umpire), 2, umpire);
        };
    }

    private static State dig(State state, int seat, Umpire umpire) {
        String name = state.names().get(seat);
        if (!umpire.roll(Roll.die(100, "to dig").by(seat, name).atLeast(51))) {
            return state;
        }
        umpire.tell(new Told(name + " finds a coin.", false, Vector.of(Mark.burst(Point.at(5, 3), Ink.GOLD, "coin"))));
        return state.withCoins(seat, state.coins().get(seat) + 1);
    }

    private static State nextTurn(State state, int windows, Umpire umpire) {
        umpire.tell(new Told("Turn " + (state.turn() + 2), true, Vector.empty()));
        return state.next(state.turn() + 1, windows);
    }

    @Override
    public State concede(State state, int seat, Umpire umpire) {
        return state.withCoins(1 - seat, 3);
    }

    @Override
    public Option<Result> result(State state) {
        return state.coins().indexOfOption(3).map(seat -> Result.win(seat, "three-coins"));
    }

    @Override
    public State view(State state, int seat) {
        return seat == 1 || state.peeked() ? state : state.withGem(HIDDEN, false);
    }

    @Override
    public State sample(State view, int seat, Dice dice) {
        return view.gem().equals(HIDDEN) ? view.withGem(dice.draw(bag()), false) : view;
    }

    @Override
    public String text(Action action) {
        return Kinds.of(action);
    }

    @Override
    public Action parse(String text) {
        return Kinds.parse("action", text, Action.class);
    }

    @Override
    public Picture picture(State view) {
        Picture picture = Picture.of(10, 6, Ink.SAND)
                .titled(view.names().mkString(" and "))
                .captioned(describe(view));
        for (int seat = 0; seat < 2; seat++) {
            String name = view.names().get(seat);
            Point at = Point.at(2 + 2 * view.coins().get(seat), 2 + 2 * seat);
            Mark.Piece piece = Mark.piece(name, Look.COUNTER, at, 1).ofSeat(seat);
            picture = picture.with(piece.named(name).labelled(name)).keyed(Ink.seat(seat), name);
        }
        return picture;
    }

    @Override
    public String describe(State view) {
        return "Coins " + view.coins().mkString("-") + ", gem " + view.gem();
    }
}
