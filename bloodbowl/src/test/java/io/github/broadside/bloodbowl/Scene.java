package io.github.broadside.bloodbowl;

import io.github.broadside.bloodbowl.BloodBowlRefusal.NotAnAnswer;
import io.github.broadside.bloodbowl.MatchEvent.TurnedOver;
import io.github.broadside.bloodbowl.crew.Injury;
import io.github.broadside.core.Event;
import io.github.broadside.core.Game;
import io.github.broadside.core.Plan;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.RefusedException;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.dice.Budget;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Fraction;
import io.github.broadside.dice.GivenDice;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.function.Predicate;

/**
 * A position, played on with typed actions and given dice. A question that the script does not answer gets the
 * standard answer, and {@code ...} in a script answers all that are left. A D8 is written as its compass point.
 */
record Scene(BloodBowlState state, Vector<Event> events) {
    /** Two players far from everything, so that a turn does not end for want of anyone to act. */
    private static final String BYSTANDERS = "\nH20 at 3,13; A20 at 24,13";

    private static final Vector<String> COMPASS = Vector.of("NW", "N", "NE", "W", "E", "SW", "S", "SE");
    private static final Game<BloodBowlState, BloodBowlAction> GAME = BloodBowl.GAME;

    static Scene of(String position) {
        return exactly(position + BYSTANDERS);
    }

    static Scene of(String position, String rule, String value) {
        return of(BloodBowl.game().rule(rule, value).position(position + BYSTANDERS));
    }

    static Scene classic(String position) {
        return of(position, "edition", "classic");
    }

    static Scene exactly(String position) {
        return of(BloodBowl.game().position(position));
    }

    static Scene of(BloodBowlSetup setup) {
        return start(setup, "");
    }

    static Scene start(BloodBowlSetup setup, String faces) {
        GivenDice dice = dice(faces);
        Umpire umpire = Umpire.recording(dice);
        BloodBowlState state = GAME.begin(setup.layOut().getOrElseThrow(RefusedException::new), umpire);
        dice.requireSpent();
        return new Scene(state, umpire.events());
    }

    private static GivenDice dice(String faces) {
        Vector<String> each = Vector.of(faces.split("[ +]", -1)).reject(String::isEmpty);
        return GivenDice.of(
                each.map(face -> COMPASS.contains(face) ? COMPASS.indexOf(face) + 1 : Integer.parseInt(face)),
                Vector.empty());
    }

    Scene play(String script) {
        return play(script, "");
    }

    /** Plays a script that must be legal, on dice that must be exactly enough. */
    Scene play(String script, String faces) {
        GivenDice dice = dice(faces);
        Scene scene = this;
        for (String text : script.split("; ", -1)) {
            scene = scene.answerUntil(text, dice);
            scene = text.equals("...") ? scene : scene.then(GAME.parse(text), dice);
        }
        dice.requireSpent();
        return scene;
    }

    /** Plays as much of a script as is legal, on these dice and then on twos, and says how things stand. */
    String attempt(String script, String faces) {
        GivenDice dice = dice(faces + " 2".repeat(12));
        Scene scene = this;
        for (String text : script.split("; ", -1)) {
            scene = scene.answerUntil(text, dice);
            for (Refusal refusal : GAME.check(scene.state, GAME.parse(text))) {
                return scene.answerUntil("...", dice) + "; refused " + refusal.kind();
            }
            scene = scene.then(GAME.parse(text), dice);
        }
        return scene.answerUntil("...", dice).toString();
    }

    private Scene answerUntil(String text, Dice dice) {
        boolean answers =
                !text.equals("...") && !GAME.check(state, GAME.parse(text)).exists(NotAnAnswer.class::isInstance);
        Option<BloodBowlAction> standard =
                answers ? Option.none() : Answers.standard().answer(state, GAME.toAct(state));
        return standard.isEmpty() ? this : then(standard.get(), dice).answerUntil(text, dice);
    }

    private Scene then(BloodBowlAction action, Dice dice) {
        GAME.check(state, action).forEach(refusal -> {
            throw new RefusedException(refusal);
        });
        Umpire umpire = Umpire.recording(dice);
        BloodBowlState next = GAME.apply(state, action, umpire);
        return new Scene(next, events.appendAll(umpire.events()));
    }

    Refusal refusal(String text) {
        return GAME.check(state, GAME.parse(text)).getOrElseThrow(() -> new AssertionError(text + " is legal"));
    }

    boolean allows(String text) {
        return GAME.check(state, GAME.parse(text)).isEmpty();
    }

    Player player(String name) {
        return state.player(name);
    }

    /** Who is asked what, as in "away block-die". */
    String asks() {
        return state.prompt()
                .map(prompt -> (prompt.seat() == 0 ? "home " : "away ") + Kinds.of(prompt.topic()))
                .getOrElse("nobody");
    }

    Vector<String> menu() {
        return GAME.menu(state).toVector().map(GAME::text);
    }

    /** The exact chance of something after a script, with standard answers. */
    Fraction chance(String script, Predicate<BloodBowlState> question) {
        Plan<BloodBowlState, BloodBowlAction> plan =
                Vector.of(script.split("; ", -1)).map(GAME::parse).foldLeft(Plan.under(Answers.standard()), Plan::then);
        return plan.odds(GAME, state, Budget.standard()).chance(ending -> question.test(ending.view()));
    }

    /** Everything that a test asks about: the players, a loose ball, the score, re-rolls and any turnover. */
    @Override
    public String toString() {
        return state.players()
                .reject(player -> player.member().number() == 20)
                .map(this::describe)
                .appendAll(Option.when(
                        state.isBallLoose(), () -> "ball " + state.ballSquare().get()))
                .appendAll(Option.when(
                        state.score(0) + state.score(1) > 0, "score " + state.score(0) + "-" + state.score(1)))
                .appendAll(Option.when(
                        state.reRolls(0) + state.reRolls(1) > 0,
                        "rerolls " + state.reRolls(0) + "-" + state.reRolls(1)))
                .appendAll(Option.when(events.exists(TurnedOver.class::isInstance), "turnover"))
                .mkString("; ");
    }

    private String describe(Player player) {
        return Vector.of(player.name() + (state.carrier().contains(player) ? "*" : ""))
                .appendAll(Option.when(!player.isStanding(), Kinds.of(player.status())))
                .appendAll(Option.when(player.isDazed(), "dazed"))
                .appendAll(Option.when(player.isRooted(), "rooted"))
                .appendAll(Option.when(player.isInfected(), "infected"))
                .appendAll(player.injuries().remove(Injury.DEAD).map(Kinds::of))
                .appendAll(player.square().map(Square::toString))
                .mkString(" ");
    }
}
