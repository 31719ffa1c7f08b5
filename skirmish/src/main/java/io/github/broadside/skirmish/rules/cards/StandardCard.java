package io.github.broadside.skirmish.rules.cards;

import io.github.broadside.core.Refusal;
import io.github.broadside.skirmish.CardEvent.CardEffect;
import io.github.broadside.skirmish.SkirmishRefusal.Unplayable;
import io.github.broadside.skirmish.SkirmishState;
import io.github.broadside.skirmish.Standing;
import io.github.broadside.skirmish.cards.Aim;
import io.github.broadside.skirmish.cards.Card;
import io.github.broadside.skirmish.cards.Moment;
import io.github.broadside.skirmish.cards.Stage;
import io.github.broadside.skirmish.rules.loyalty.Loyalties;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.state.Boating;
import io.github.broadside.skirmish.state.Chore.Assault;
import io.github.broadside.skirmish.state.Chore.Firing;
import io.github.broadside.skirmish.state.Chore.MoveRoll;
import io.github.broadside.skirmish.state.Chore.Pull;
import io.github.broadside.skirmish.state.Chore.TurnStart;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A card of the game's own, which works on the whole position. Unless it says otherwise it has no target. */
abstract class StandardCard implements Card {
    /** What sets some cards apart. */
    enum Note {
        /** It is played by the seat's Important Pirate, who must be fit. */
        BY_LEADER,
        /** It can kill or turn a figure who is about to act. */
        FORESTALLS,
        /** Its aim may have a place. */
        TAKES_PLACE,
        /** It leaves the game when played. */
        PLAYED_ONCE
    }

    private static final Seq<Aim> NO_TARGET = Vector.of(Aim.NONE);

    private final String id;
    private final String title;
    private final Set<Note> notes = EnumSet.noneOf(Note.class);

    /** How many words its aim may have. */
    final int mostWords;

    StandardCard(String id, String title) {
        this(id, title, 0);
    }

    StandardCard(String id, String title, int mostWords, Note... notes) {
        Collections.addAll(this.notes, notes);
        this.id = id;
        this.title = title;
        this.mostWords = mostWords;
    }

    @Override
    public final String id() {
        return id;
    }

    @Override
    public final String title() {
        return title;
    }

    @Override
    public final String about() {
        return Summaries.of(id);
    }

    @Override
    public final String toString() {
        return id;
    }

    /** Why it may not be played now on any target, or null. */
    @Nullable
    String bar(SkirmishPosition state, int seat) {
        boolean lacksLeader = notes.contains(Note.BY_LEADER) && fitLeader(state, seat) == null;
        return lacksLeader ? "your Important Pirate is not fit to act" : null;
    }

    /** Whether the word at some place in its aim may be a figure's name. */
    boolean namesFigureAt(int word) {
        return true;
    }

    /** Why it may not be played so, though nothing bars it, or null. */
    @Nullable
    String objection(SkirmishPosition state, int seat, Aim aim) {
        return null;
    }

    abstract void resolve(Play play, int seat, Aim aim);

    Seq<Aim> candidates(SkirmishPosition state, int seat) {
        return NO_TARGET;
    }

    /** Whether, on public facts alone, a seat that held this card could lose by waiting for its next chance to play it. */
    boolean isUrgent(SkirmishPosition state, int seat, Moment moment) {
        if (seat == (state.beneathWindow() instanceof Assault attack ? attack.seat() : state.activeSeat())) {
            return moment == Moment.PARROT || (moment == Moment.TURN_START && isFirstTurn(state));
        }
        return switch (moment) {
            case OWN_TURN, PARROT, CHEST_FOUND -> true;
            case TURN_START -> isFirstTurn(state);
            case TURN_END -> !(state.beneathWindow() instanceof TurnStart next && next.seat() == seat);
            case BEFORE_MOVE ->
                notes.contains(Note.FORESTALLS)
                        && state.carrierPiece() != null
                        && movers(state).exists(state::carriesChest);
            case BEFORE_SHOT, BEFORE_MELEE -> notes.contains(Note.FORESTALLS) && concernsTheFight(state, seat);
        };
    }

    /** No window has yet come for the opening cards. */
    private static boolean isFirstTurn(SkirmishPosition state) {
        return state.round() == 1 && state.activeSeat() == state.clock().blackSpot();
    }

    /** Those whom the move that has been declared would carry. */
    static Vector<Piece> movers(SkirmishPosition state) {
        if (state.beneathWindow() instanceof MoveRoll move) {
            return state.pieces(move.figures());
        }
        return state.beneathWindow() instanceof Pull ? Boating.passengers(state) : Vector.empty();
    }

    private static boolean concernsTheFight(SkirmishPosition state, int seat) {
        if (state.beneathWindow() instanceof Assault attack) {
            return concerns(state, seat, state.piece(attack.target()))
                    || attack.figures().exists(id -> concerns(state, seat, state.piece(id)));
        }
        return state.beneathWindow() instanceof Firing shot
                && (concerns(state, seat, state.piece(shot.target()))
                        || concerns(state, seat, state.piece(shot.firer())));
    }

    /** Whether a figure's fate may matter to a seat: he is its own, or may be, or he has the chest or the command. */
    private static boolean concerns(SkirmishPosition state, int seat, Piece piece) {
        return Sides.of(piece) == seat
                || Sides.moverOf(state, piece) == seat
                || state.carriesChest(piece)
                || (piece.isLeader() && piece.seat() == state.captainSeat())
                || (piece.standing() == Standing.UNKNOWN
                        && !state.seat(seat).faceDown().isEmpty());
    }

    /** Whether this legal play plainly does the seat good. */
    boolean pays(SkirmishPosition view, int seat, Aim aim) {
        return true;
    }

    @Override
    public final Seq<Aim> aims(SkirmishState state, int seat) {
        return candidates(SkirmishPosition.of(state), seat);
    }

    @Override
    public final Option<Refusal> check(SkirmishState state, int seat, Aim aim) {
        SkirmishPosition position = SkirmishPosition.of(state);
        boolean fits = aim.words().size() <= mostWords && (aim.place().isEmpty() || takesPlace());
        String barred = fits ? bar(position, seat) : "it takes no such target";
        String objection = barred != null ? barred : objection(position, seat, aim);
        return objection == null ? Option.none() : Option.some(new Unplayable(title(), objection));
    }

    @Override
    public final void play(Stage stage, Aim aim) {
        resolve(((CardStage) stage).play(), stage.seat(), aim);
    }

    @Override
    public final boolean isWise(SkirmishState view, int seat, Aim aim) {
        return pays(SkirmishPosition.of(view), seat, aim);
    }

    @Override
    public final boolean isPlayedOnce() {
        return notes.contains(Note.PLAYED_ONCE);
    }

    boolean takesPlace() {
        return notes.contains(Note.TAKES_PLACE);
    }

    void tell(Play play, String text) {
        play.tell(new CardEffect(id(), text));
    }

    /** The living figure that an aim's first word names. */
    static @Nullable Piece target(SkirmishPosition state, Aim aim) {
        Piece piece = aim.words().isEmpty() ? null : state.find(aim.words().head());
        return piece != null && piece.isAlive() ? piece : null;
    }

    /** The figure that the first word of a legal aim names. */
    static Piece named(SkirmishPosition state, Aim aim) {
        return state.named(aim.words().head());
    }

    /** The seat's Important Pirate, if he is fit. */
    static @Nullable Piece fitLeader(SkirmishPosition state, int seat) {
        Piece leader = state.leader(seat);
        return leader != null && leader.isFit() ? leader : null;
    }

    /** The Important Pirate of a seat that is known to have one. */
    static Piece leader(SkirmishPosition state, int seat) {
        return Objects.requireNonNull(state.leader(seat));
    }

    /** Reveals the seat's Important Pirate, and gives him. */
    static Piece unmask(Play play, int seat) {
        Loyalties.revealLeader(play, seat);
        return leader(play.state(), seat);
    }

    /** Whether a figure openly belongs to another seat. */
    static boolean isRival(Piece piece, int seat) {
        return piece.isRevealed() && piece.seat() != seat;
    }

    /** Whether a rival is worth a deadly card: he commands the company, or his seat has the chest. */
    static boolean isAhead(SkirmishPosition view, Piece piece, int seat) {
        boolean commands = piece.isLeader() && piece.seat() == view.captainSeat();
        return isRival(piece, seat) && (view.chest().isDefined() ? piece.seat() == Sides.claimant(view) : commands);
    }

    static Seq<Aim> onEach(Seq<Piece> figures) {
        return figures.map(piece -> Aim.on(piece.name()));
    }
}
