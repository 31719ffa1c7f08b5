package io.github.broadside.bloodbowl.bot;

import io.github.broadside.bloodbowl.BloodBowl;
import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlSetup;
import io.github.broadside.bloodbowl.BloodBowlState;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.Topic;
import io.github.broadside.core.Decision;
import io.github.broadside.core.Game;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Faces;
import io.vavr.collection.Iterator;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.stream.IntStream;

/**
 * The home crew's turn in a position, with the heuristic on both benches.
 *
 * @param played each action, after the skill, roll or purchase that was asked about if there was one: "fend: yes"
 */
record Drill(BloodBowlState state, Seq<String> played) {
    private static final Game<BloodBowlState, BloodBowlAction> GAME = BloodBowl.GAME;

    /** On dice that all show one face. */
    static Drill of(String position, int face) {
        return of(BloodBowl.game(), position, "", String.valueOf(face));
    }

    /** With the actions of a script as soon as each is legal, on dice that show these faces, and then the last for ever. */
    static Drill of(BloodBowlSetup setup, String position, String script, String faces) {
        Dice dice = loaded(faces);
        Vector<BloodBowlAction> orders =
                Vector.of(script.split("; ", -1)).reject(String::isEmpty).map(GAME::parse);
        BloodBowlState state = at(setup, position);
        int awaysTurn = state.turn(1);
        Vector<String> played = Vector.empty();
        while (GAME.toAct(state) != Game.NOBODY
                && state.turn(1) == awaysTurn
                && state.prompt().get().topic() != Topic.SET_UP) {
            boolean ordered =
                    orders.nonEmpty() && GAME.check(state, orders.head()).isEmpty();
            BloodBowlAction action = ordered ? orders.head() : choice(state);
            String subject = state.prompt().get().subject();
            orders = ordered ? orders.tail() : orders;
            played = played.append((subject.isEmpty() ? "" : subject + ": ") + GAME.text(action));
            state = GAME.play(state, action, dice).get();
        }
        return new Drill(state, played);
    }

    private static Dice loaded(String faces) {
        Vector<Integer> given = Vector.of(faces.split(" ", -1)).map(Integer::parseInt);
        Iterator<Integer> next = given.iterator().concat(Iterator.continually(given.last()));
        return roll -> Faces.of(IntStream.generate(() -> Math.min(next.next(), roll.sides()))
                .limit(roll.count())
                .toArray());
    }

    static BloodBowlState at(BloodBowlSetup setup, String position) {
        return setup.position(position).start(Dice.seeded(1)).state();
    }

    static BloodBowlAction choice(BloodBowlState state) {
        return BloodBowl.heuristic().choose(Decision.in(GAME, state, Dice.seeded(1)));
    }

    Square squareOf(String player) {
        return state.player(player).square().get();
    }

    @Override
    public String toString() {
        return played.mkString("; ");
    }
}
