package io.github.broadside.skirmish.rules.cards;

import static io.github.broadside.core.table.Length.inches;

import io.github.broadside.skirmish.Drink;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.Insist;
import io.github.broadside.skirmish.SkirmishRules;
import io.github.broadside.skirmish.cards.Aim;
import io.github.broadside.skirmish.combat.Wound;
import io.github.broadside.skirmish.rules.casualties.Casualties;
import io.github.broadside.skirmish.rules.fighting.Melee;
import io.github.broadside.skirmish.rules.fighting.Quarrels;
import io.github.broadside.skirmish.rules.loyalty.Loyalties;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Question.Standoff;
import io.github.broadside.skirmish.state.SkirmishPosition;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The seat's Important Pirate kills the figure nearest to him. Another Important Pirate saves on 4 or more. */
public final class TreacherousAct extends StandardCard {
    private static final double TWO_INCHES = 2;

    TreacherousAct() {
        super("treacherous-act", "a Treacherous Act", 0, Note.BY_LEADER);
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
        // Death would turn his card up anyway, so a hidden Important Pirate always shows it, and saves.
        Loyalties.turnUp(play, victim.id());
        Piece shown = play.piece(victim.id());
        if (shown.isLeader() && play.throwFor(4, "save", shown.seat(), shown.name())) {
            tell(play, victim.name() + " turns the blow aside.");
            play.next(new Standoff(seat, leader.id(), victim.id(), false));
        } else {
            Casualties.inflict(play, victim.id(), Wound.DEAD, seat);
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
                    play, Melee.bout(play.state(), attacker, defender).defenderReaches(awake), attacker, defender);
        } else if (!standoff.lastWord() && defender.isRevealed()) {
            play.next(new Standoff(defender.seat(), standoff.traitor(), standoff.victim(), true));
        } else {
            stepBack(play, attacker, defender);
            stepBack(play, defender, attacker);
        }
    }

    private static void stepBack(Play play, Piece piece, Piece from) {
        new CardStage(play, piece.seat(), Cards.TREACHEROUS_ACT)
                .move(piece, piece.at().towards(from.at(), -TWO_INCHES), inches(TWO_INCHES));
    }
}
