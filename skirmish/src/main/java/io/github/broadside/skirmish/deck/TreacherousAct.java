package io.github.broadside.skirmish.deck;

import static io.github.broadside.core.table.Length.inches;

import io.github.broadside.core.Menu;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.json.Kind;
import io.github.broadside.dice.Roll;
import io.github.broadside.skirmish.Drink;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.Insist;
import io.github.broadside.skirmish.SkirmishAction.Pass;
import io.github.broadside.skirmish.SkirmishRules;
import io.github.broadside.skirmish.cards.Aim;
import io.github.broadside.skirmish.cards.Cards;
import io.github.broadside.skirmish.combat.Wound;
import io.github.broadside.skirmish.fighting.Casualties;
import io.github.broadside.skirmish.fighting.Melee;
import io.github.broadside.skirmish.fighting.Quarrels;
import io.github.broadside.skirmish.secrets.Loyalties;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Play;
import io.github.broadside.skirmish.state.Position;
import io.github.broadside.skirmish.turn.Question;
import io.vavr.collection.Vector;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The seat's Important Pirate kills the figure nearest to him. Another Important Pirate saves on 4 or more. */
public record TreacherousAct() implements StandardCard {
    private static final double TWO_INCHES = 2;

    @Override
    public String id() {
        return "treacherous-act";
    }

    @Override
    public String title() {
        return "a Treacherous Act";
    }

    private static @Nullable Piece victim(Position state, Piece leader) {
        boolean anyReach = state.rules().treacheryReach() == SkirmishRules.TreacheryReach.ANY;
        return state.nearest(
                leader.at(), other -> other.id() != leader.id() && (anyReach || leader.isWithin(TWO_INCHES, other)));
    }

    @Override
    public @Nullable String objection(Position state, int seat, Aim aim) {
        Piece leader = StandardCard.fitLeader(state, seat);
        if (leader == null) {
            return NO_LEADER;
        }
        return victim(state, leader) == null ? "nobody is within reach" : null;
    }

    @Override
    public void resolve(Play play, int seat, Aim aim) {
        Piece leader = StandardCard.unmask(play, seat);
        Piece victim = Objects.requireNonNull(victim(play.state(), leader));
        tell(play, leader.name() + " turns on " + victim.name() + " without warning.");
        Quarrels.begin(play, leader, victim);
        // Death would turn his card up anyway, so a hidden Important Pirate always shows it, and saves.
        Loyalties.turnUp(play, victim.id());
        Piece shown = play.piece(victim.id());
        if (shown.isLeader()
                && play.dice()
                        .roll(Roll.d6("save").by(shown.seat(), shown.name()).atLeast(4))) {
            tell(play, victim.name() + " turns the blow aside.");
            play.next(new Standoff(seat, leader.id(), victim.id(), false));
        } else {
            Casualties.inflict(play, victim.id(), Wound.DEAD, seat);
        }
    }

    @Override
    public boolean pays(Position view, int seat, Aim aim) {
        Piece leader = view.leader(seat);
        Piece victim = leader == null ? null : victim(view, leader);
        return victim != null && StandardCard.isAhead(view, victim, seat);
    }

    /** After a save, the traitor and then his victim may insist on a bout. If neither does, both step back. */
    @Kind("standoff")
    public record Standoff(int seat, int traitor, int victim, boolean lastWord) implements Question {
        @Override
        public String text(Position state) {
            return "The treacherous blow was parried: \"insist\" on a bout, or \"pass\" to back off.";
        }

        @Override
        public Menu<SkirmishAction> menu(Position state) {
            return Menu.ofAll(Vector.of(new Pass(), new Insist()));
        }

        @Override
        public @Nullable Refusal check(Position state, SkirmishAction action) {
            return action instanceof Pass || action instanceof Insist ? null : notNow(state);
        }

        @Override
        public void answer(Play play, SkirmishAction action) {
            Piece attacker = play.piece(traitor);
            Piece defender = play.piece(victim);
            if (action instanceof Insist) {
                Melee.announce(play, attacker, defender);
                Melee.resolve(
                        play,
                        Melee.bout(play.state(), attacker, defender).defenderReaches(defender.drink() != Drink.FALLEN),
                        attacker,
                        defender);
            } else if (!lastWord && defender.isRevealed()) {
                play.next(new Standoff(defender.seat(), traitor, victim, true));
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
}
