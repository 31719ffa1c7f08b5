package io.github.broadside.core.contract;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.broadside.core.Game;
import io.github.broadside.core.Menu;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Result;
import io.github.broadside.core.Setup;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.json.JsonValue;
import io.github.broadside.core.picture.Ink;
import io.github.broadside.core.picture.Picture;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;
import org.junit.jupiter.api.Test;

/** The kit catches a game whose states are not values. */
class MutableStateTest {
    /** A count that can be changed in place. */
    static final class Counter implements JsonValue {
        int count;

        static Counter at(int count) {
            var counter = new Counter();
            counter.count = count;
            return counter;
        }

        static Counter fromJson(Json json, JsonReader reader) {
            return at(reader.read(json, Integer.class));
        }

        @Override
        public Json toJson() {
            return Json.of(count);
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Counter that && count == that.count;
        }

        @Override
        public int hashCode() {
            return count;
        }
    }

    private enum Flaw {
        APPLY_CHANGES_THE_STATE,
        CHECK_CHANGES_THE_STATE
    }

    private record Counting(Flaw flaw) implements Game<Counter, String>, Setup<Counter, String> {
        @Override
        public Option<Refusal> check(Counter state, String action) {
            state.count += flaw == Flaw.CHECK_CHANGES_THE_STATE ? 1 : 0;
            return Option.none();
        }

        @Override
        public Counter apply(Counter state, String action, Umpire umpire) {
            return Counter.at(flaw == Flaw.APPLY_CHANGES_THE_STATE ? ++state.count : state.count + 1);
        }

        @Override
        public String name() {
            return "counting";
        }

        @Override
        public Class<Counter> stateType() {
            return Counter.class;
        }

        @Override
        public Seq<String> seats(Counter state) {
            return Vector.of("Only");
        }

        @Override
        public int toAct(Counter state) {
            return result(state).isDefined() ? NOBODY : 0;
        }

        @Override
        public Menu<String> menu(Counter state) {
            return Menu.of("count");
        }

        @Override
        public Counter concede(Counter state, int seat, Umpire umpire) {
            return Counter.at(100);
        }

        @Override
        public Option<Result> result(Counter state) {
            return Option.when(state.count >= 100, Result.draw("counted"));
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
        public Picture picture(Counter view) {
            return Picture.of(1, 1, Ink.SAND);
        }

        @Override
        public String describe(Counter view) {
            return "At " + view.count;
        }

        @Override
        public Game<Counter, String> game() {
            return this;
        }

        @Override
        public Either<Refusal, Counter> layOut() {
            return Either.right(Counter.at(0));
        }

        @Override
        public Setup<Counter, String> rule(String name, String value) {
            return this;
        }
    }

    @Test
    void anActionThatChangesTheStateBeforeIt() {
        assertThatThrownBy(() -> Contract.of(new Counting(Flaw.APPLY_CHANGES_THE_STATE))
                        .closelyEvery(1)
                        .verify())
                .hasMessageStartingWith("Earlier states are untouched");
    }

    @Test
    void aCheckThatChangesTheState() {
        assertThatThrownBy(() -> Contract.of(new Counting(Flaw.CHECK_CHANGES_THE_STATE))
                        .closelyEvery(1)
                        .verify())
                .hasMessageStartingWith("A refusal changes nothing");
    }
}
