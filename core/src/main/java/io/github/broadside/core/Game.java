package io.github.broadside.core;

import io.github.broadside.core.json.Identified;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.learn.Observation;
import io.github.broadside.core.picture.Picture;
import io.github.broadside.core.picture.Scoreboard;
import io.github.broadside.core.playbook.Playbook;
import io.github.broadside.dice.Dice;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;

/**
 * The rules of a game, as plain functions of immutable states. A search calls these directly; {@link Match} adds dice and
 * a history. A game itself holds no state: its house rules are in the states.
 *
 * <p>A seat's view has the type of a state, with what the seat may not know left blank. For the seat to act, {@link
 * #menu}, {@link #check} and {@link #apply} work on its view as they do on the state; {@code apply} draws any blank that
 * it touches from what the seat thinks possible.
 *
 * @param <S> its states, which have a JSON form
 * @param <A> its actions, which have a text form
 */
public interface Game<S, A> {
    /** What {@link #toAct} gives when the game is over. */
    int NOBODY = -1;

    /** Its name in files and on the command line, in lower case with hyphens. */
    String name();

    /** The revision of its rules, which goes up when a correction changes how a game can go. */
    default int revision() {
        return 1;
    }

    /** The class of its states, for reading them. */
    Class<S> stateType();

    /** The name of each seat. */
    Seq<String> seats(S state);

    /** Does what comes before the first decision, such as rolling for the first turn. */
    default S begin(S setUp, Umpire umpire) {
        return setUp;
    }

    /** The seat whose decision it is, or {@link #NOBODY} once there is a result. */
    int toAct(S state);

    /** Good candidates for the seat to act: all legal, never none while the game goes on. */
    Menu<A> menu(S state);

    /** Why the seat to act may not do this, if it may not. It is asked only while the game goes on. */
    Option<Refusal> check(S state, A action);

    /** Carries out an action that is known to be legal, such as one from the menu. */
    S apply(S state, A action, Umpire umpire);

    /** A seat gives up. It need not be the seat to act. */
    S concede(S state, int seat, Umpire umpire);

    /** Whether a seat still takes part, and so could concede. */
    default boolean isPlaying(S state, int seat) {
        return true;
    }

    /** What is played for a seat that runs out of time: something legal and modest, that moves the game on. */
    default A onTimeout(S view) {
        return menu(view).first();
    }

    /**
     * The most decisions that one seat may make between two {@linkplain Event#isHeading headings}, such as a turn's. A
     * seat that makes more is stalling, and forfeits the game.
     */
    default int mostDecisionsInATurn(S state) {
        return 50_000;
    }

    /** The decision of the seat to act as a chance to interrupt, if it is no more than that. */
    default Option<Window<A>> window(S view) {
        return Option.none();
    }

    /** The names of what a seat has that a {@link #window} could be open to, now or later, such as the cards in its hand. */
    default Seq<String> interruptions(S view, int seat) {
        return Vector.empty();
    }

    /** How the game ended, if it has. */
    Option<Result> result(S state);

    /** What a seat sees. A game with no secrets shows the state itself. */
    default S view(S state, int seat) {
        return state;
    }

    /** What a spectator sees: exactly what is public. Unless a game says otherwise, that is what no seat's view hides. */
    default S publicView(S state) {
        return Vector.range(0, seats(state).size()).foldLeft(state, this::view);
    }

    /** Whether everyone may know each action that is played. If not, a story made from a bare log shows a seat only its own. */
    default boolean isPlayedOpenly() {
        return false;
    }

    /** A full state that would give this seat this view, made from the view alone. */
    default S sample(S view, int seat, Dice dice) {
        return view;
    }

    /** An action's short text form. */
    String text(A action);

    /** Reads an action's text form, or throws a {@link io.github.broadside.core.text.BadInputException}. */
    A parse(String text);

    /** The same, with a fault that names nothing which this state's rules leave out of the game. */
    default A parse(String text, S state) {
        return parse(text);
    }

    /** The game's own cards, skills and the like, which its JSON form names by id. */
    default Seq<Identified> components() {
        return Vector.empty();
    }

    /** Reads a state, or another of its values, from JSON. A caller's own cards need a {@link JsonReader} that knows them. */
    default <T> T read(Json json, Class<T> type) {
        return JsonReader.plain().knowing(components()).read(json, type);
    }

    /** The classes of its own events and refusals, or the sealed interfaces over them, for its schema. */
    default Seq<Class<?>> eventsAndRefusals() {
        return Vector.empty();
    }

    /**
     * Notes all that is impossible about a position that play has not led to. Every state of play must pass. With no checks, a
     * game still has its positions read strictly, and tried by playing on from them.
     */
    default void inspect(S state, Faults faults) {}

    /** An edited state with all that follows from the edit put right, such as a list of those who have yet to act. */
    default S followThrough(S before, S after) {
        return after;
    }

    /**
     * What a host is offered to correct, given a spectator's view. Unless a game says otherwise, that is each value in its JSON.
     * A game whose checks or rules tie an open value to a secret must leave that value out.
     */
    default Seq<Dials<S>> dials(S view) {
        return Dials.ofEveryValue(view);
    }

    /** What to draw for a state or a view. */
    Picture picture(S view);

    /** A state or a view as lines of text, for a terminal. */
    String describe(S view);

    /**
     * A seat's view as numbers, for a learner. Unless a game says otherwise, they are hashed from the view's JSON, which
     * has all of it but no shape that a network could make use of.
     */
    default Observation observe(S view, int seat) {
        return Observation.plain(Json.of(view), seat, seats(view).size());
    }

    /** The goal, and how each side stands. */
    default Scoreboard scoreboard(S view) {
        return Vector.range(0, seats(view).size())
                .foldLeft(
                        Scoreboard.of(""),
                        (board, seat) -> board.side(seat, seats(view).get(seat), ""));
    }

    /** What a person calls each piece whose name in actions and events is only a tag, such as {@code H7}. */
    default Map<String, String> cast(S view) {
        return TreeMap.empty();
    }

    /** A sentence on each card, skill or the like that is in this match, by its title. */
    default Map<String, String> glossary(S view) {
        return TreeMap.empty();
    }

    /** What the seat to act can do with each piece, for a client to highlight. */
    default Seq<Hint> hints(S view) {
        return Vector.empty();
    }

    /** The game's own bot, which a search also takes advice from. Without one, it plays at random. */
    default Bot<S, A> heuristic() {
        return Bot.random();
    }

    /** Its plans for a search, and the weights of its heuristic and its evaluation. */
    default Option<Playbook<S, A>> playbook() {
        return Option.none();
    }

    /** A quick guess at a seat's final score, from 0 (lost) to 1 (won), for a search. None means "play it out". */
    default Option<Double> evaluate(S state, int seat) {
        return Option.none();
    }

    /**
     * The least difference between two guesses that means anything. A search leaves the heuristic's choice only for a
     * greater lead, so a rough {@link #evaluate} beside a good heuristic should raise this.
     */
    default double evaluationMargin() {
        return 0.0005;
    }

    /**
     * Whether {@link #evaluate} can be trusted here, for a seat. Where it cannot, as when the enemy has yet to answer a move, a search
     * lets the heuristic play on before it judges its best candidates.
     */
    default boolean isSettled(S state, int seat) {
        return true;
    }

    /** Checks an action and carries it out, keeping no events. */
    default Either<Refusal, S> play(S state, A action, Dice dice) {
        Option<Refusal> refusal = toAct(state) == NOBODY ? Option.some(new Refusals.GameOver()) : check(state, action);
        return refusal.isDefined()
                ? Either.left(refusal.get())
                : Either.right(apply(state, action, Umpire.silent(dice)));
    }
}
