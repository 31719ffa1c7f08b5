package io.github.broadside.core.rules;

import io.github.broadside.core.Game;
import io.github.broadside.core.Menu;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Result;
import io.github.broadside.core.Setup;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.picture.Ink;
import io.github.broadside.core.picture.Picture;
import io.github.broadside.core.table.Unit;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Roll;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;

/** Anne and Mary each hold a secret charm of 1 to 3, and throw a D6 in turn. The first to 12 wins. */
final class Darts implements Game<Darts.State, String> {
    private static final int HIDDEN = 0;
    private static final Vector<String> NAMES = Vector.of("Anne", "Mary");

    private static final Facts<State> FACTS = Facts.<State>none()
            .by(State::toAct, state -> NAMES.get(state.toAct))
            .at(state -> NAMES.get(1 - state.toAct))
            .number("score", state -> state.scores.get(state.toAct));

    static final Part<State, Integer> THROW =
            Part.roll("throw", "A throw.", FACTS, Integer.class).from(-20, 20);
    static final Part<State, Integer> AIM = Part.score("aim", "The same die, as a score.", FACTS);
    static final Part<State, Integer> GOAL =
            Part.figure("goal", "What wins.", FACTS, 1, 50).in(Unit.INCHES);

    static final class Rules extends HouseRules<Rules> {
        static final Rules STANDARD =
                new Rules(Settings.usual(HouseRule.roundCap(9)).withParts(() -> Vector.of(THROW, AIM, GOAL)));

        private Rules(Settings settings) {
            super(settings, Rules::new);
        }

        static Rules fromJson(Json json, JsonReader reader) {
            return STANDARD.stored(json, reader);
        }
    }

    record State(Rules rules, Vector<Integer> scores, Vector<Integer> charms, int toAct, Option<Result> result)
            implements UnderHouseRules {
        @Override
        public Seq<String> pieceNames() {
            return NAMES;
        }

        State withCharms(Vector<Integer> other) {
            return new State(rules, scores, other, toAct, result);
        }
    }

    static Setup<State, String> under(OwnRule... own) {
        return under(Vector.of(own).foldLeft(Rules.STANDARD, Rules::with));
    }

    static Setup<State, String> under(Rules rules) {
        return new Setup<>() {
            @Override
            public Game<State, String> game() {
                return new Darts();
            }

            @Override
            public Either<Refusal, State> layOut() {
                return Either.right(new State(rules, Vector.of(0, 0), Vector.of(1, 2), 0, Option.none()));
            }

            @Override
            public Setup<State, String> rule(String name, String value) {
                return under(rules.with(name, value));
            }
        };
    }

    @Override
    public State apply(State state, String action, Umpire umpire) {
        int seat = state.toAct;
        int thrown = THROW.resolve(
                state.rules, state, umpire, (now, dice) -> dice.roll(AIM.modified(now.rules, now, Roll.d6("throw"))));
        Vector<Integer> scores = state.scores.update(seat, score -> score + thrown);
        boolean won = scores.get(seat) >= GOAL.value(state.rules, state, 12);
        return new State(
                state.rules, scores, state.charms, won ? NOBODY : 1 - seat, Option.when(won, Result.win(seat, "goal")));
    }

    @Override
    public State view(State state, int seat) {
        return state.withCharms(state.charms.update(1 - seat, HIDDEN));
    }

    @Override
    public State sample(State view, int seat, Dice dice) {
        return view.withCharms(view.charms.update(1 - seat, 1 + dice.below(3)));
    }

    @Override
    public State concede(State state, int seat, Umpire umpire) {
        return new State(
                state.rules, state.scores, state.charms, NOBODY, Option.some(Result.win(1 - seat, Result.CONCESSION)));
    }

    @Override
    public String name() {
        return "darts";
    }

    @Override
    public Class<State> stateType() {
        return State.class;
    }

    @Override
    public Seq<String> seats(State state) {
        return NAMES;
    }

    @Override
    public int toAct(State state) {
        return state.toAct;
    }

    @Override
    public Menu<String> menu(State state) {
        return Menu.ofAll(Vector.of("throw"));
    }

    @Override
    public Option<Refusal> check(State state, String action) {
        return Option.none();
    }

    @Override
    public Option<Result> result(State state) {
        return state.result;
    }

    @Override
    public String text(String action) {
        return action;
    }

    @Override
    public String parse(String text) {
        return text;
    }

    @Override
    public Picture picture(State view) {
        return Picture.of(10, 10, Ink.PLANKS);
    }

    @Override
    public String describe(State view) {
        return view.scores.mkString(" to ");
    }
}
