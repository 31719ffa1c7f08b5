package io.github.broadside.skirmish.rules.cards;

import static io.github.broadside.core.table.Length.inches;

import io.github.broadside.skirmish.CardEvent.CardEffect;
import io.github.broadside.skirmish.Drink;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.Insist;
import io.github.broadside.skirmish.SkirmishRules;
import io.github.broadside.skirmish.cards.Aim;
import io.github.broadside.skirmish.combat.Wound;
import io.github.broadside.skirmish.rules.casualties.Casualties;
import io.github.broadside.skirmish.rules.fighting.Melee;
import io.github.broadside.skirmish.rules.fighting.Quarrels;
import io.github.broadside.skirmish.rules.loyalty.Reveals;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.state.Chore.Stab;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Question.RevealChance;
import io.github.broadside.skirmish.state.Question.Standoff;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Vector;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The seat's Important Pirate kills the figure nearest to him. Another Important Pirate saves on 4 or more. */
public final class TreacherousAct extends StandardCard {
    private static final double TWO_INCHES = 2;

    TreacherousAct() {
        super("treacherous-act", "a Treacherous Act", 0, Note.BY_LEADER, Note.FORESTALLS);
    }

    private static @Nullable Piece victim(SkirmishPosition state, Piece leader) {
        boolean anyReach = state.rules().treacheryReach() == SkirmishRules.TreacheryReach.ANY;
        return state.nearest(
                leader.at(), other -> other.id() != leader.id() && (anyReach || leader.isWithin(TWO_INCHES, other)));
    }

    @Override
    @Nullable
    String objection(SkirmishPosition state, int seat, Aim aim) {
        return victim(state, leader(state, seat)) == null ? "nobody is within reach" : null;
    }

    @Override
    void resolve(Play play, int seat, Aim aim) {
        Piece leader = unmask(play, seat);
        Piece victim = Objects.requireNonNull(victim(play.state(), leader));
        tell(play, leader.name() + " turns on " + victim.name() + " without warning.");
        Quarrels.begin(play, leader, victim);
        play.next(new Stab(seat, leader.id(), victim.id()));
        Reveals.offer(
                play, play.state().clockwiseFrom(seat).tail(), Vector.of(victim), RevealChance.Occasion.TREACHERY);
    }

    /** Only a revealed Important Pirate can save himself. */
    public static void strike(Play play, Stab stab) {
        Piece victim = play.piece(stab.victim());
        if (victim.isLeader() && play.throwFor(4, "save", victim.seat(), victim.name())) {
            play.tell(new CardEffect(Cards.TREACHEROUS_ACT.id(), victim.name() + " turns the blow aside."));
            play.next(new Standoff(stab.seat(), stab.traitor(), victim.id(), false));
        } else {
            Casualties.inflict(play, victim.id(), Wound.DEAD, stab.seat());
        }
    }

    @Override
    boolean pays(SkirmishPosition view, int seat, Aim aim) {
        Piece victim = victim(view, leader(view, seat));
        return victim != null && isAhead(view, victim, seat);
    }

    public static void answer(Play play, Standoff standoff, SkirmishAction action) {
        Piece attacker = play.piece(standoff.traitor());
        Piece defender = play.piece(standoff.victim());
        if (action instanceof Insist) {
            Melee.announce(play, attacker, defender);
            boolean awake = defender.drink() != Drink.FALLEN;
            Melee.resolve(
                    play,
                    Melee.bout(play.state(), attacker, Vector.of(attacker), defender)
                            .defenderReaches(awake),
                    attacker,
                    defender);
        } else if (!standoff.lastWord() && defender.isRevealed()) {
            play.next(new Standoff(defender.seat(), standoff.traitor(), standoff.victim(), true));
        } else {
            stepBack(play, attacker, defender);
            stepBack(play, defender, attacker);
        }
    }

    private static void stepBack(Play play, Piece piece, Piece from) {
        if (!piece.isSober()) {
            return;
        }
        new CardStage(play, piece.seat(), Cards.TREACHEROUS_ACT)
                .move(piece, piece.at().towards(from.at(), -TWO_INCHES), inches(TWO_INCHES));
    }
}
