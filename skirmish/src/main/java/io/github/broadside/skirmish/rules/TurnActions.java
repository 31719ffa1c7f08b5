package io.github.broadside.skirmish.rules;

import io.github.broadside.core.Refusal;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.skirmish.Charge;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.Attack;
import io.github.broadside.skirmish.SkirmishAction.Dig;
import io.github.broadside.skirmish.SkirmishAction.EndTurn;
import io.github.broadside.skirmish.SkirmishAction.Fire;
import io.github.broadside.skirmish.SkirmishAction.Heave;
import io.github.broadside.skirmish.SkirmishAction.Lead;
import io.github.broadside.skirmish.SkirmishAction.Load;
import io.github.broadside.skirmish.SkirmishAction.March;
import io.github.broadside.skirmish.SkirmishAction.Move;
import io.github.broadside.skirmish.SkirmishAction.PlayCard;
import io.github.broadside.skirmish.SkirmishAction.Rally;
import io.github.broadside.skirmish.SkirmishAction.Reveal;
import io.github.broadside.skirmish.SkirmishAction.Row;
import io.github.broadside.skirmish.SkirmishAction.Shoot;
import io.github.broadside.skirmish.SkirmishAction.TakeChest;
import io.github.broadside.skirmish.SkirmishAction.TakeMap;
import io.github.broadside.skirmish.SkirmishRefusal.TooLate;
import io.github.broadside.skirmish.rules.cards.CardPlays;
import io.github.broadside.skirmish.rules.fighting.Gunnery;
import io.github.broadside.skirmish.rules.fighting.Melee;
import io.github.broadside.skirmish.rules.fighting.Quarrels;
import io.github.broadside.skirmish.rules.fighting.Shooting;
import io.github.broadside.skirmish.rules.loyalty.Reveals;
import io.github.broadside.skirmish.rules.moving.Marching;
import io.github.broadside.skirmish.rules.play.Checks;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.rules.rowing.Oars;
import io.github.broadside.skirmish.rules.tasks.Errands;
import io.github.broadside.skirmish.rules.treasure.Loot;
import io.github.broadside.skirmish.rules.treasure.Spadework;
import io.github.broadside.skirmish.state.Battery;
import io.github.broadside.skirmish.state.Clock;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Question.Turn;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.github.broadside.skirmish.state.Trait;
import io.vavr.collection.Vector;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What a seat does in its turn: it moves, shoots, fights and digs, in that order, and may reveal and play cards in between. */
public final class TurnActions {

    private TurnActions() {}

    /** The turn's menu tests the phase and the duties once for all its shots and blows, so it must learn of any new test here. */
    static @Nullable Refusal check(SkirmishPosition state, int seat, SkirmishAction action) {
        Clock.Phase phase = phaseOf(action);
        if (phase != null && state.clock().phase().isAfter(phase)) {
            return new TooLate(Kinds.of(phase), Kinds.of(state.clock().phase()));
        }
        Refusal refusal = checkItself(state, seat, action);
        return refusal != null || phase == null || action instanceof EndTurn
                ? refusal
                : Errands.undoneBefore(state, seat, phase);
    }

    /** The phase that an action belongs to; null for one that may come in any. */
    private static Clock.@Nullable Phase phaseOf(SkirmishAction action) {
        if (action instanceof Move
                || action instanceof March
                || action instanceof Lead
                || action instanceof Rally
                || action instanceof Row) {
            return Clock.Phase.MOVE;
        }
        if (action instanceof Shoot || action instanceof Fire) {
            return Clock.Phase.SHOOT;
        }
        if (action instanceof Attack || action instanceof Heave) {
            return Clock.Phase.FIGHT;
        }
        return action instanceof Dig || action instanceof EndTurn ? Clock.Phase.TASKS : null;
    }

    private static @Nullable Refusal checkItself(SkirmishPosition state, int seat, SkirmishAction action) {
        if (action instanceof Move move) {
            return Marching.check(state, seat, move);
        } else if (action instanceof March march) {
            return Marching.check(state, seat, march);
        } else if (action instanceof Lead lead) {
            return Marching.check(state, seat, lead);
        } else if (action instanceof Rally rally) {
            return Marching.check(state, seat, rally);
        } else if (action instanceof Shoot shoot) {
            return Shooting.check(state, seat, shoot);
        } else if (action instanceof Attack attack) {
            return Melee.check(state, seat, attack);
        } else if (action instanceof Fire fire) {
            return Gunnery.check(state, seat, fire);
        } else if (action instanceof Load load) {
            return Gunnery.check(state, seat, load);
        } else if (action instanceof EndTurn) {
            return null;
        }
        return state.isHunt() ? checkHunting(state, seat, action) : Checks.notNow(state);
    }

    private static @Nullable Refusal checkHunting(SkirmishPosition state, int seat, SkirmishAction action) {
        if (action instanceof PlayCard card) {
            return CardPlays.check(state, seat, card);
        } else if (action instanceof Reveal reveal) {
            return Reveals.check(state, seat, reveal);
        } else if (action instanceof Row row) {
            return Oars.check(state, seat, row);
        } else if (action instanceof Dig dig) {
            return Spadework.check(state, seat, dig);
        } else if (action instanceof TakeChest take) {
            return Loot.check(state, seat, take);
        } else if (action instanceof TakeMap take) {
            return Loot.check(state, seat, take);
        } else if (action instanceof Heave heave) {
            return Melee.check(state, seat, heave);
        }
        return Checks.notNow(state);
    }

    static void apply(Play play, int seat, SkirmishAction action) {
        if (action instanceof EndTurn) {
            return;
        }
        play.next(new Turn(seat));
        SkirmishPosition state = play.state();
        if (action instanceof Move move) {
            Marching.declare(play, seat, state.named(move.figures()), null);
        } else if (action instanceof March march) {
            Marching.declare(play, seat, Marching.company(state, state.named(march.figure())), null);
        } else if (action instanceof Lead lead) {
            Marching.declare(play, seat, Marching.led(state, lead), lead.destination());
        } else if (action instanceof Rally rally) {
            Marching.declare(play, seat, rally);
        } else if (action instanceof Shoot shoot) {
            Shooting.declare(play, seat, shoot);
        } else if (action instanceof Fire fire) {
            Gunnery.declare(play, seat, fire);
        } else if (action instanceof Load load) {
            Gunnery.load(play, load);
        } else if (action instanceof Attack attack) {
            Melee.declare(play, seat, attack);
        } else if (action instanceof PlayCard card) {
            CardPlays.play(play, seat, card);
        } else if (action instanceof Reveal reveal) {
            Reveals.reveal(play, reveal);
        } else if (action instanceof Row row) {
            Oars.declare(play, seat, Oars.rowers(state, seat, row), row.place());
        } else if (action instanceof Dig dig) {
            Spadework.dig(play, seat, state.named(dig.figure()));
        } else if (action instanceof TakeChest take) {
            Loot.takeChest(play, state.named(take.figure()));
        } else if (action instanceof TakeMap take) {
            Loot.takeMap(play, seat, state.named(take.figure()));
        } else if (action instanceof Heave heave) {
            Melee.heave(play, heave);
        }
    }

    /** A turn ends by itself when everyone can see that the seat has nothing left to do. */
    static boolean areSpent(SkirmishPosition state, int seat) {
        return state.handSize(seat) == 0 && state.seat(seat).faceDown().isEmpty() && areOnlyWithCards(state, seat);
    }

    /** Whether no figure of the seat's has anything to do, so that it can only play cards and turn them up. */
    public static boolean areOnlyWithCards(SkirmishPosition state, int seat) {
        Predicate<Piece> own = piece -> Sides.moverOf(state, piece) == seat;
        boolean mayMove = state.clock().phase() == Clock.Phase.MOVE
                && state.any(
                        Trait.FIT,
                        piece -> !state.hasRolled(piece) && own.test(piece) && !piece.isBound() && piece.isSober());
        return !mayMove
                && !state.any(
                        Trait.FIT,
                        piece -> own.test(piece) && (mayFight(state, seat, piece) || mayHunt(state, seat, piece)))
                && !state.batteries().exists(cannon -> mayWork(state, seat, cannon));
    }

    /** Whether a figure has business with the treasure, or a march to make after which he might have something to do. */
    private static boolean mayHunt(SkirmishPosition state, int seat, Piece piece) {
        String name = piece.name();
        return state.isHunt()
                && ((Errands.mustMove(state, seat) != null && Errands.mayMeetTrouble(state, piece))
                        || Vector.<SkirmishAction>of(new Dig(name), new TakeChest(name), new TakeMap(name))
                                .exists(action -> checkItself(state, seat, action) == null));
    }

    private static boolean mayFight(SkirmishPosition state, int seat, Piece piece) {
        Clock.Phase phase = state.clock().phase();
        boolean mayShoot = piece.loaded() && !state.hasActed(piece) && !phase.isAfter(Clock.Phase.SHOOT);
        boolean mayStrike = state.mayStrike(piece) && !phase.isAfter(Clock.Phase.FIGHT);
        return (mayShoot || mayStrike)
                && state.any(target -> Quarrels.mayAttack(state, piece, target)
                        && ((mayStrike && Melee.isOpenTo(state, piece, target))
                                || (mayShoot && Shooting.hasShot(state, seat, piece, target))));
    }

    /** Whether any of a cannon's crew could load it, or the first of them fire it. */
    private static boolean mayWork(SkirmishPosition state, int seat, Battery cannon) {
        Vector<String> crew = Gunnery.crewOf(state, seat, cannon).map(Piece::name);
        return crew.exists(hand -> check(state, seat, new Load(cannon.name(), Charge.GRAPE, Vector.of(hand))) == null)
                || (!crew.isEmpty()
                        && state.any(target ->
                                check(state, seat, new Fire(cannon.name(), target.name(), crew.head())) == null));
    }
}
