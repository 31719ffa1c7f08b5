package io.github.broadside.core;

import io.github.broadside.core.form.ActionJson;
import io.github.broadside.core.form.Dialogue;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.picture.Picture;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.github.broadside.core.text.Phrases;
import io.github.broadside.core.text.Words;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Odds;
import io.github.broadside.dice.Request;
import io.github.broadside.dice.Resolver;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A game in progress, with its dice and history. It is a value: playing gives a new match and leaves this one as the
 * undo. On seeded or keyed dice, the same action on the same match always gives the same result.
 *
 * <p>A match is the referee's. Give a player only {@link #view} and {@link #eventsFor}, and the menu when it is to act.
 *
 * @param <S> the game's states
 * @param <A> the game's actions
 */
public final class Match<S, A> {
    /** Stands for a seat wherever one is shown something, and sees exactly what is public. */
    public static final int SPECTATOR = -2;

    private final Game<S, A> game;
    private final S state;
    final History<S, A> past;
    final Luck luck;
    final Option<Task<A>> waiting;

    Match(Game<S, A> game, S state, History<S, A> past, Luck luck, Option<Task<A>> waiting) {
        this.game = game;
        this.state = state;
        this.past = past;
        this.luck = luck;
        this.waiting = waiting;
    }

    /** Starts a match from a game's set-up state. Most callers use {@link Setup#start}. */
    public static <S, A> Match<S, A> start(Game<S, A> game, S setUp, Dice dice) {
        return new Match<>(game, setUp, History.from(setUp, game.revision()), Luck.of(dice), Option.none())
                .perform(Task.opening());
    }

    /** The rules. */
    public Game<S, A> game() {
        return game;
    }

    /** The whole state, secrets included. */
    public S state() {
        return state;
    }

    /** What a seat, or a {@link #SPECTATOR}, sees. */
    public S view(int seat) {
        return seat == SPECTATOR ? game.publicView(state) : game.view(state, requireSeat(seat));
    }

    /** The name of each seat. */
    public Seq<String> seats() {
        return game.seats(state);
    }

    /** The seat whose decision it is; none when the game is over or real dice are wanted. */
    public Option<Integer> toAct() {
        int seat = waiting.isDefined() ? Game.NOBODY : game.toAct(state);
        return seat == Game.NOBODY ? Option.none() : Option.some(seat);
    }

    /** How many decisions have been made, which is also the number of the next. */
    public int decisions() {
        return past.size();
    }

    /** How the game ended, if it has. */
    public Option<Result> result() {
        return game.result(state);
    }

    /** Whether the game has ended. */
    public boolean isOver() {
        return result().isDefined();
    }

    /** Good candidates for the seat to act. Other actions may be legal too. */
    public Menu<A> menu() {
        return toAct().isEmpty() ? Menu.empty() : game.menu(state);
    }

    /** The decision as a dialogue, at its first question, from the view of the seat to act. */
    public Either<Refusal, Dialogue<A>> options() {
        return unless(halted(), () -> Dialogue.of(game, viewToAct()));
    }

    /** The same, asked by a seat. One that is not to act learns only that. */
    public Either<Refusal, Dialogue<A>> options(int seat) {
        return outOfTurn(seat).fold(this::options, Either::left);
    }

    /** Why an action is not allowed now, if it is not. */
    public Option<Refusal> check(A action) {
        return halted().orElse(() -> game.check(state, action)).orElse(() -> tooLongToSave(action));
    }

    /** The same, asked by a seat: for servers. One that is not to act learns only that, whatever the action. */
    public Option<Refusal> check(A action, int seat) {
        return outOfTurn(seat).orElse(() -> check(action));
    }

    /** Why this seat may neither act nor ask about an action, if it is another's decision. */
    public Option<Refusal> outOfTurn(int seat) {
        return toAct().filter(acting -> acting != seat).map(acting -> new Refusals.OutOfTurn(seat, acting));
    }

    /** A save logs each action as text, and could not be replayed if one of them were too long to read. */
    private Option<Refusal> tooLongToSave(A action) {
        int length = game.text(action).length();
        return Option.when(length > Words.MAX_LENGTH, () -> new Refusals.TooLong(length, Words.MAX_LENGTH));
    }

    /** Plays an action for the seat to act. A refusal changes nothing and uses no dice. */
    public Either<Refusal, Match<S, A>> play(A action) {
        return unless(check(action), () -> perform(Task.of(game.toAct(state), Option.some(action))));
    }

    /** Plays an action, provided that this seat is to act and that this is the decision's number: for servers. */
    public Either<Refusal, Match<S, A>> play(A action, int seat, int decision) {
        return notThisOne(seat, decision).fold(() -> play(action), Either::left);
    }

    private Option<Refusal> notThisOne(int seat, int decision) {
        return decision == decisions()
                ? outOfTurn(seat)
                : Option.some(new Refusals.WrongDecision(decision, decisions()));
    }

    /** Plays an action that must be legal, for tests and scripts. A refusal is a {@link RefusedException}. */
    public Match<S, A> then(A action) {
        return play(action).getOrElseThrow(RefusedException::new);
    }

    /** Reads an action from its text form. */
    public Either<Refusal, A> parse(String text) {
        return read(Json.of(text));
    }

    /** Reads an action from its JSON object, or from its text as a JSON string. */
    public Either<Refusal, A> read(Json action) {
        try {
            return Either.right(ActionJson.read(game, state, action));
        } catch (BadInputException e) {
            return Either.left(new Refusals.Unreadable(String.valueOf(e.getMessage())));
        }
    }

    /** Plays an action given in its text form. */
    public Either<Refusal, Match<S, A>> playText(String text) {
        return parse(text).flatMap(this::play);
    }

    /** Plays an action given in its text form, provided that this seat is to act and this is the decision's number. */
    public Either<Refusal, Match<S, A>> playText(String text, int seat, int decision) {
        return notThisOne(seat, decision).fold(() -> playText(text), Either::left);
    }

    /** Plays the default action for a seat that has run out of time. */
    public Either<Refusal, Match<S, A>> timeOut() {
        Option<Refusal> halted = halted();
        return halted.isDefined() ? Either.left(halted.get()) : play(game.onTimeout(viewToAct()));
    }

    /**
     * A seat gives up, in its own turn or another's. An action that is waiting for real dice is dropped, if it is that
     * seat's own or the game ends here. Otherwise, as in the opening, the dice must be thrown first.
     */
    public Either<Refusal, Match<S, A>> concede(int seat) {
        boolean playing = seat >= 0 && seat < seats().size() && game.isPlaying(state, seat);
        Option<Refusal> refusal = halted().filter(any -> waiting.forAll(Task::isOpening))
                .orElse(Option.when(!playing, new Refusals.NotPlaying(seat)));
        return unless(refusal, () -> perform(Task.of(seat, Option.none())))
                .filterOrElse(
                        next -> next.isOver() || waiting.forAll(task -> task.seat() == seat), next -> halted().get());
    }

    /** What a bot is handed for the present decision. Its dice depend on the bot seed, the seat and the decision. */
    public Decision<S, A> decision(long botSeed) {
        return new Autoplay<>(this).decision(botSeed);
    }

    /** Lets one bot play every seat, to the end. */
    public Match<S, A> playOut(Bot<S, A> bot) {
        return playOut(Vector.of(bot), 0);
    }

    /** Lets bots play to the end, or until real dice are wanted: one for each seat, and a shorter list repeats. */
    public Match<S, A> playOut(Seq<Bot<S, A>> bots, long botSeed) {
        return new Autoplay<>(this).playOut(bots.toVector(), botSeed);
    }

    /** The same for Java's own list. */
    public Match<S, A> playOut(List<? extends Bot<S, A>> bots, long botSeed) {
        return playOut(Vector.<Bot<S, A>>ofAll(bots), botSeed);
    }

    /** Plays standing answers for as long as the policy has one. */
    public Match<S, A> follow(Policy<S, A> policy) {
        return new Autoplay<>(this).follow(policy);
    }

    /**
     * An action as a rule of its own, worked from the view of the seat to act: for odds under another budget, an
     * estimate, or a question about events. Its steps hold that seat's view and events, without the rolls and draws.
     */
    public Either<Refusal, Resolver<Step<S>>> outlook(A action) {
        return new Prospects<>(this).outlook(action);
    }

    /** The same, asked by a seat. One that is not to act learns only that. */
    public Either<Refusal, Resolver<Step<S>>> outlook(A action, int seat) {
        return outOfTurn(seat).fold(() -> outlook(action), Either::left);
    }

    /** The exact odds of each story that an action can have, as the seat to act knows them. They may be over budget. */
    public Either<Refusal, Odds<String>> odds(A action) {
        return new Prospects<>(this).odds(action);
    }

    /** The same, asked by a seat. One that is not to act learns only that. */
    public Either<Refusal, Odds<String>> odds(A action, int seat) {
        return outOfTurn(seat).fold(() -> odds(action), Either::left);
    }

    /** The exact odds of a question about what the seat to act would see after an action. They may be over budget. */
    public <T> Either<Refusal, Odds<T>> odds(A action, Function<? super S, ? extends T> question) {
        return new Prospects<>(this).odds(action, question);
    }

    /** The same, asked by a seat. One that is not to act learns only that. */
    public <T> Either<Refusal, Odds<T>> odds(A action, int seat, Function<? super S, ? extends T> question) {
        return outOfTurn(seat).fold(() -> odds(action, question), Either::left);
    }

    /** The exact odds of a question about what the seat to act would see when a plan ends or breaks off. */
    public <T> Either<Refusal, Odds<T>> oddsOf(Plan<S, A> plan, Function<? super S, ? extends T> question) {
        return new Prospects<>(this).oddsOf(plan, question);
    }

    /** A plan as a rule of its own, worked from the view of the seat to act: for an estimate, where its odds are over budget. */
    public Either<Refusal, Resolver<Plan.Ending<S>>> outlookOf(Plan<S, A> plan) {
        return new Prospects<>(this).outlookOf(plan);
    }

    /** The roll, or draw, that a match on real dice is waiting for. */
    public Option<Request> wanted() {
        return new RealRolls<>(this).wanted();
    }

    /** Goes on with the faces that were thrown for the wanted roll. */
    public Either<Refusal, Match<S, A>> give(int... faces) {
        return new RealRolls<>(this).give(Vector.ofAll(faces), Vector.empty());
    }

    /** Goes on with the card that was drawn for the wanted draw. */
    public Either<Refusal, Match<S, A>> giveCard(String name) {
        return new RealRolls<>(this).give(Vector.empty(), Vector.of(name));
    }

    /** The faces that have been given so far for the action that is waiting for real dice. */
    public Seq<Integer> given() {
        return waiting.map(Task::faces).getOrElse(Vector.empty());
    }

    /**
     * The referee's correction, which is checked as a position is and counts as a decision. Everyone is told the reason, and
     * each seat how its own view has changed. The faults of one that is refused may name secrets.
     */
    public Either<Refusal, Match<S, A>> correct(Edit<S, ?> edit, String why) {
        return new Corrections<>(this).correct(edit, why);
    }

    /** The same for a referee who must learn no secret, with an edit from {@link #dials}. It is worked on a spectator's view. */
    public Either<Refusal, Match<S, A>> correctInPublic(Edit<S, ?> edit, String why) {
        return new Corrections<>(this).correctInPublic(edit, why);
    }

    /** What can be corrected in public, as it stands; nothing while real dice are wanted. */
    public Seq<Dials<S>> dials() {
        return waiting.isDefined() ? Vector.empty() : game.dials(view(SPECTATOR));
    }

    /**
     * Puts the state back to that of an earlier stage, in front of everyone. Unlike going on from that stage itself, this stays
     * in the history and the dice do not go back, so nobody knows what they will show. It drops an action that waits for dice.
     */
    public Either<Refusal, Match<S, A>> takeBackTo(Match<S, A> earlier, String why) {
        return new Corrections<>(this).takeBackTo(earlier, why);
    }

    /** The numbers of the decisions that have not been taken back, oldest first. */
    public Vector<Integer> decisionsThatStand() {
        return past.standing();
    }

    /** The events of the opening and of the decisions that have not been taken back, secrets included. */
    public Vector<Event> eventsThatStand() {
        return Vector.ofAll(past.opening())
                .appendAll(past.standing().map(history()::get).flatMap(Move::events));
    }

    /** This match on other dice from here on. No roll may be wanted. */
    public Match<S, A> withDice(Dice dice) {
        if (waiting.isDefined()) {
            throw new IllegalStateException("The dice cannot be changed while " + wanted().get() + " is wanted");
        }
        return new Match<>(game, state, past, Luck.of(dice), waiting);
    }

    /** A new match, with no history, from a full state that fits what a seat sees. It shares no secret with this one. */
    public Match<S, A> imagine(int seat, Dice dice) {
        S sampled = game.sample(view(requireSeat(seat)), seat, dice);
        if (waiting.exists(Task::isOpening)) {
            return start(game, sampled, dice);
        }
        return from(game, sampled, dice);
    }

    static <S, A> Match<S, A> from(Game<S, A> game, S state, Dice dice) {
        return new Match<>(game, state, History.taken(state, game.revision()), Luck.of(dice), Option.none());
    }

    /** Every decision so far, oldest first. */
    public Vector<Move<A>> history() {
        return past.since(0);
    }

    /** Every event so far, secrets included. */
    public Vector<Event> events() {
        return Vector.ofAll(past.opening()).appendAll(history().flatMap(Move::events));
    }

    /** Every event of one type so far, secrets included. */
    public <E extends Event> Vector<E> events(Class<E> type) {
        return events().filter(type::isInstance).map(type::cast);
    }

    /** The events of the latest decision, or of the opening if there has been none; secrets included. */
    public Seq<Event> latestEvents() {
        return past.latestEvents();
    }

    /** Every event so far, as a seat saw it. */
    public Vector<Event> eventsFor(int seat) {
        return seenBy(seat, events());
    }

    /** What a seat has seen happen since the match stood at this many decisions. */
    public Vector<Event> eventsFor(int seat, int since) {
        if (since < 0 || since > decisions()) {
            throw new IllegalArgumentException("The match has had 0 to " + decisions() + " decisions, not " + since);
        }
        return seenBy(seat, past.since(since).flatMap(Move::events));
    }

    /** Some of this match's events, as a seat or a {@link #SPECTATOR} saw them. */
    public Vector<Event> seenBy(int seat, Seq<Event> events) {
        if (seat == SPECTATOR) {
            int seats = seats().size();
            return events.toVector().flatMap(event -> event.inPublic(seats));
        }
        requireSeat(seat);
        return events.toVector().flatMap(event -> event.seenBy(seat));
    }

    /** A short name for the whole state, the same on every machine. Secrets go into it, so it is the referee's. */
    public String fingerprint() {
        return Fingerprint.of(state);
    }

    /** A picture of the whole state, secrets included. */
    public Picture picture() {
        return game.picture(state);
    }

    private int requireSeat(int seat) {
        if (seat < 0 || seat >= seats().size()) {
            throw new IllegalArgumentException("The seats are 0 to " + (seats().size() - 1) + ", not " + seat);
        }
        return seat;
    }

    S viewToAct() {
        return view(game.toAct(state));
    }

    Option<Refusal> halted() {
        if (waiting.isDefined()) {
            return Option.some(new Refusals.DiceWanted(wanted().get().toString()));
        }
        return game.toAct(state) == Game.NOBODY ? Option.some(new Refusals.GameOver()) : Option.none();
    }

    static <T> Either<Refusal, T> unless(Option<Refusal> refusal, Supplier<T> answer) {
        return refusal.isDefined() ? Either.left(refusal.get()) : Either.right(answer.get());
    }

    /** Whether this match is another or a later stage of it, with no move and no real roll taken back. */
    public boolean goesOnFrom(Match<S, A> earlier) {
        return past.goesOnFrom(earlier.past) && new RealRolls<>(this).goOnFrom(earlier);
    }

    Match<S, A> perform(Task<A> task) {
        if (luck instanceof Luck.Real) {
            return new RealRolls<>(this).perform(task);
        }
        Dice dice = luck.dice();
        return after(task, run(task, dice), dice);
    }

    Task.Done<S> run(Task<A> task, Dice dice) {
        return task.run(game, state, past.patience(), Umpire.recording(dice));
    }

    Match<S, A> after(Task<A> task, Task.Done<S> done, Dice dice) {
        return new Match<>(game, done.state(), past.after(task, done, game::text), Luck.of(dice), Option.none());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Match<?, ?> that
                && game.name().equals(that.game.name())
                && state.equals(that.state)
                && luck.equals(that.luck)
                && waiting.equals(that.waiting)
                && past.equals(that.past);
    }

    @Override
    public int hashCode() {
        return Objects.hash(state, luck, decisions());
    }

    @Override
    public String toString() {
        String stage = result().map(end -> end.inWords(seats()::get) + " (" + end.reason() + ")")
                .orElse(() -> toAct().map(seat -> seats().get(seat) + " to act"))
                .getOrElse("waiting for real dice");
        return game.name() + " match after " + Phrases.count(decisions(), "decision") + ": " + Names.printable(stage);
    }
}
