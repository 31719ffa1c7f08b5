package io.github.broadside.core.contract;

import io.github.broadside.core.Event;
import io.github.broadside.core.Game;
import io.github.broadside.core.Rolled;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.json.Identified;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.rules.OwnRule;
import io.github.broadside.core.rules.Part;
import io.github.broadside.core.rules.Resolution;
import io.github.broadside.core.rules.UnderHouseRules;
import io.github.broadside.dice.Dice;
import io.vavr.Tuple2;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.List;

/**
 * Checks that a caller's own rules are plain functions, and betray no secret. It reads a state again with each rule wrapped
 * in a watcher, and plays an action there and in states that a seat could not tell from it.
 */
final class OwnRuleCheck<S, A> {
    private static final int TRIES = 4;
    private static final String NO_SECRET = "A house rule betrays no secret";

    /** What a rule did with a part on a few sets of dice, and what each seat had heard by then. */
    private record Call(String what, Seq<Event> before, Seq<Answer> answers) {}

    private record Answer(Seq<Event> told, Object result) {}

    private final Game<S, A> game;
    private final Vector<Identified> components;
    private final Dice sampler;

    OwnRuleCheck(Game<S, A> game, Vector<Identified> components, Dice sampler) {
        this.game = game;
        this.components = components;
        this.sampler = sampler;
    }

    void check(S state, A action) {
        if (UnderHouseRules.ownRules(state).forAll(OwnRule::isData)) {
            return;
        }
        int seed = sampler.below(Integer.MAX_VALUE);
        var truly = new Watch(seed, state, action);
        for (int seat = 0; seat < game.seats(state).size(); seat++) {
            S alike = game.sample(game.view(state, seat), seat, sampler);
            if (!alike.equals(state) && game.check(alike, action).isEmpty()) {
                var otherwise = new Watch(seed, alike, action);
                compareCalls(Vector.ofAll(truly.calls), Vector.ofAll(otherwise.calls), seat);
                compareScores(heard(truly.umpire.events(), seat), heard(otherwise.umpire.events(), seat));
            }
        }
    }

    /** Until the seat has been told something that differs, the rules must do the same. */
    private static void compareCalls(Seq<Call> truly, Seq<Call> otherwise, int seat) {
        for (Tuple2<Call, Call> both : truly.zip(otherwise)) {
            if (!both._1().what.equals(both._2().what)
                    || !heard(both._1().before, seat).equals(heard(both._2().before, seat))) {
                return;
            }
            Promise.that(both._1().answers.equals(both._2().answers), NO_SECRET, both._1()::what);
        }
    }

    /** A score cannot be wrapped, so it is seen only as the modifiers of a roll. */
    private static void compareScores(Seq<Event> truly, Seq<Event> otherwise) {
        for (Tuple2<Event, Event> first :
                truly.zip(otherwise).find(both -> !both._1().equals(both._2()))) {
            if (first._1() instanceof Rolled one
                    && first._2() instanceof Rolled other
                    && one.purpose().equals(other.purpose())
                    && one.who().equals(other.who())) {
                Promise.that(one.modifiers().equals(other.modifiers()), NO_SECRET, one::sentence);
            }
        }
    }

    private static Seq<Event> heard(Seq<Event> events, int seat) {
        return events.flatMap(event -> event.seenBy(seat));
    }

    /** One playing of an action. */
    private final class Watch {
        private final int seed;
        private final Umpire umpire;
        private final List<Call> calls = new ArrayList<>();
        private boolean trying;

        Watch(int seed, S state, A action) {
            this.seed = seed;
            this.umpire = Umpire.recording(Dice.seeded(seed));

            JsonReader reader = JsonReader.plain()
                    .knowing(game.components())
                    .knowing(components)
                    .knowing(UnderHouseRules.ownRules(state).map(this::watched));
            S watched = reader.read(Json.of(state), game.stateType());
            calls.clear();
            game.apply(watched, action, umpire);
        }

        private OwnRule watched(OwnRule rule) {
            return rule.parts()
                    .filter(part -> part.sort() != Part.Sort.SCORE)
                    .foldLeft(rule, (soFar, part) -> watching(soFar, part));
        }

        private <I, O> OwnRule watching(OwnRule rule, Part<I, O> part) {
            String what = rule.id() + ", at " + part;
            return rule.wrapping(part, (input, dice, usual) -> {
                if (!trying) {
                    trying = true;
                    Seq<Answer> answers = answers(usual, input);
                    Promise.that(
                            answers.equals(answers(usual, input)),
                            "A house rule is a plain function of its input and the dice",
                            () -> what);
                    calls.add(new Call(what, umpire.events(), answers));
                    trying = false;
                }
                return usual.resolve(input, dice);
            });
        }

        private <I, O> Seq<Answer> answers(Resolution<I, O> rule, I input) {
            return Vector.tabulate(TRIES, number -> {
                Umpire own = Umpire.recording(Dice.seeded((long) seed + number));
                O result = rule.resolve(input, own);
                return new Answer(own.events(), result);
            });
        }
    }
}
