package io.github.broadside.skirmish.deck;

import io.github.broadside.core.Refusal;
import io.github.broadside.skirmish.CardEvent.CardEffect;
import io.github.broadside.skirmish.SkirmishRefusal.Unplayable;
import io.github.broadside.skirmish.SkirmishState;
import io.github.broadside.skirmish.cards.Aim;
import io.github.broadside.skirmish.cards.Card;
import io.github.broadside.skirmish.cards.Stage;
import io.github.broadside.skirmish.hunt.Verdict;
import io.github.broadside.skirmish.secrets.Loyalties;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Play;
import io.github.broadside.skirmish.state.Position;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A card of the game's own, which works on the whole position. Unless it says otherwise it has no target. */
interface StandardCard extends Card {
    String NO_LEADER = "your Important Pirate is not fit to act";
    Seq<Aim> NO_TARGET = Vector.of(Aim.NONE);

    /** Why it may not be played so, or null. */
    @Nullable
    String objection(Position state, int seat, Aim aim);

    void resolve(Play play, int seat, Aim aim);

    default Seq<Aim> candidates(Position state, int seat) {
        return NO_TARGET;
    }

    /** How many words its aim may have. */
    default int mostWords() {
        return 0;
    }

    default boolean takesPlace() {
        return false;
    }

    /** Whether the heuristic makes this legal play. */
    default boolean pays(Position view, int seat, Aim aim) {
        return true;
    }

    @Override
    default Seq<Aim> aims(SkirmishState state, int seat) {
        return candidates((Position) state, seat);
    }

    @Override
    default Option<Refusal> check(SkirmishState state, int seat, Aim aim) {
        boolean fits = aim.words().size() <= mostWords()
                && (takesPlace() || aim.place().isEmpty());
        String objection = fits ? objection((Position) state, seat, aim) : "it takes no such target";
        return objection == null ? Option.none() : Option.some(new Unplayable(title(), objection));
    }

    @Override
    default void play(Stage stage, Aim aim) {
        resolve(((CardStage) stage).play(), stage.seat(), aim);
    }

    @Override
    default boolean isWise(SkirmishState view, int seat, Aim aim) {
        return pays((Position) view, seat, aim);
    }

    default void tell(Play play, String text) {
        play.tell(new CardEffect(id(), text));
    }

    /** The living figure that an aim's first word names. */
    static @Nullable Piece target(Position state, Aim aim) {
        Piece piece = aim.words().isEmpty() ? null : state.find(aim.words().head());
        return piece != null && piece.isAlive() ? piece : null;
    }

    /** The seat's Important Pirate, if he is sober. */
    static @Nullable Piece fitLeader(Position state, int seat) {
        Piece leader = state.leader(seat);
        return leader != null && leader.isFit() ? leader : null;
    }

    /** Reveals the seat's Important Pirate, and gives him. */
    static Piece unmask(Play play, int seat) {
        Loyalties.revealLeader(play, seat);
        return Objects.requireNonNull(play.state().leader(seat));
    }

    /** Whether a figure openly belongs to another seat. */
    static boolean isRival(Piece piece, int seat) {
        return piece.isRevealed() && piece.seat() != seat;
    }

    /** Whether a rival is worth a deadly card: he commands the company, or his seat has the chest. */
    static boolean isAhead(Position view, Piece piece, int seat) {
        boolean commands = piece.isLeader() && piece.seat() == view.captainSeat();
        return isRival(piece, seat) && (view.chest().isDefined() ? piece.seat() == Verdict.claimant(view) : commands);
    }

    static Seq<Aim> onEach(Seq<Piece> figures) {
        return figures.map(piece -> Aim.on(piece.name()));
    }
}
