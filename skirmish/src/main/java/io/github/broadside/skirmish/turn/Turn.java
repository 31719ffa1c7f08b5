package io.github.broadside.skirmish.turn;

import io.github.broadside.core.Menu;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.json.Kind;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.Attack;
import io.github.broadside.skirmish.SkirmishAction.Dig;
import io.github.broadside.skirmish.SkirmishAction.EndTurn;
import io.github.broadside.skirmish.SkirmishAction.Fire;
import io.github.broadside.skirmish.SkirmishAction.Heave;
import io.github.broadside.skirmish.SkirmishAction.Load;
import io.github.broadside.skirmish.SkirmishAction.March;
import io.github.broadside.skirmish.SkirmishAction.Move;
import io.github.broadside.skirmish.SkirmishAction.PlayCard;
import io.github.broadside.skirmish.SkirmishAction.Reveal;
import io.github.broadside.skirmish.SkirmishAction.Row;
import io.github.broadside.skirmish.SkirmishAction.Shoot;
import io.github.broadside.skirmish.SkirmishAction.TakeChest;
import io.github.broadside.skirmish.SkirmishAction.TakeMap;
import io.github.broadside.skirmish.SkirmishRefusal.TooLate;
import io.github.broadside.skirmish.deck.CardPlays;
import io.github.broadside.skirmish.fighting.Firing;
import io.github.broadside.skirmish.fighting.Gunnery;
import io.github.broadside.skirmish.fighting.Melee;
import io.github.broadside.skirmish.fighting.Shooting;
import io.github.broadside.skirmish.hunt.Loot;
import io.github.broadside.skirmish.hunt.Spadework;
import io.github.broadside.skirmish.moving.Errands;
import io.github.broadside.skirmish.moving.Marching;
import io.github.broadside.skirmish.moving.Pull;
import io.github.broadside.skirmish.secrets.Loyalties;
import io.github.broadside.skirmish.state.Clock;
import io.github.broadside.skirmish.state.Play;
import io.github.broadside.skirmish.state.Position;
import io.github.broadside.skirmish.state.Sides;
import io.vavr.collection.Vector;
import org.jspecify.annotations.Nullable;

/** A seat's turn: it moves, shoots, fights and digs, in that order, and may reveal and play cards in between. */
@Kind("turn")
public record Turn(int seat) implements Question {
    @Override
    public String text(Position state) {
        String verbs = switch (state.clock().phase()) {
            case MOVE -> "move, shoot, attack";
            case SHOOT -> "shoot, attack";
            case FIGHT -> "attack";
            case TASKS -> "finish your work";
        };
        return "It is your turn: " + verbs + (state.isHunt() ? ", dig, reveal, play cards" : "") + " or \"end\".";
    }

    @Override
    public Menu<SkirmishAction> menu(Position state) {
        return new TurnMenu(state, this).menu();
    }

    @Override
    public @Nullable Refusal check(Position state, SkirmishAction action) {
        Clock.Phase phase = phaseOf(action);
        if (phase != null && state.clock().phase().isAfter(phase)) {
            return new TooLate(Kinds.of(phase), Kinds.of(state.clock().phase()));
        }
        Refusal refusal = checkItself(state, action);
        return refusal != null || phase == null ? refusal : Errands.undoneBefore(state, seat, phase);
    }

    /** The phase that an action belongs to; null for one that may come in any. */
    private static Clock.@Nullable Phase phaseOf(SkirmishAction action) {
        if (action instanceof Move || action instanceof March || action instanceof Row) {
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

    private @Nullable Refusal checkItself(Position state, SkirmishAction action) {
        if (action instanceof Move move) {
            return Marching.check(state, seat, move);
        } else if (action instanceof March march) {
            return Marching.check(state, seat, march);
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
        return state.isHunt() ? checkHunting(state, action) : notNow(state);
    }

    private @Nullable Refusal checkHunting(Position state, SkirmishAction action) {
        if (action instanceof PlayCard card) {
            return CardPlays.check(state, seat, card);
        } else if (action instanceof Reveal reveal) {
            return Loyalties.checkReveal(state, seat, reveal.figure());
        } else if (action instanceof Row row) {
            return Pull.check(state, seat, row);
        } else if (action instanceof Dig dig) {
            return Spadework.check(state, seat, dig);
        } else if (action instanceof TakeChest take) {
            return Loot.check(state, seat, take);
        } else if (action instanceof TakeMap take) {
            return Loot.check(state, seat, take);
        } else if (action instanceof Heave heave) {
            return Melee.check(state, seat, heave);
        }
        return notNow(state);
    }

    @Override
    public void answer(Play play, SkirmishAction action) {
        if (action instanceof EndTurn) {
            return;
        }
        play.next(this);
        Position state = play.state();
        if (action instanceof Move move) {
            Marching.declare(play, seat, Vector.ofAll(move.figures()).map(state::named));
        } else if (action instanceof March march) {
            Marching.declare(play, seat, Marching.company(state, state.named(march.figure())));
        } else if (action instanceof Shoot shoot) {
            Firing.declare(play, seat, state.named(shoot.firer()), state.named(shoot.target()), Firing.SMALL_ARM);
        } else if (action instanceof Fire fire) {
            int cannon = Gunnery.find(state, fire.cannon());
            Firing.declare(play, seat, state.named(fire.gunner()), state.named(fire.target()), cannon);
        } else if (action instanceof Load load) {
            Gunnery.load(play, load);
        } else if (action instanceof Attack attack) {
            Melee.fight(play, attack);
        } else {
            answerHunting(play, action);
        }
    }

    private void answerHunting(Play play, SkirmishAction action) {
        Position state = play.state();
        if (action instanceof PlayCard card) {
            CardPlays.play(play, seat, card);
        } else if (action instanceof Reveal reveal) {
            Loyalties.turnUp(play, state.named(reveal.figure()).id());
        } else if (action instanceof Row row) {
            Pull.declare(play, seat, Pull.rowers(state, seat, row), row.place());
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
    @Override
    public boolean isMoot(Position state) {
        if (!state.isPlaying(seat)) {
            return true;
        }
        if (state.handSize(seat) > 0 || !state.seat(seat).faceDown().isEmpty()) {
            return false;
        }
        if (state.isHunt()) {
            return !state.any(piece -> Sides.moverOf(state, piece) == seat);
        }
        return !menu(state).iterator().exists(action -> !(action instanceof EndTurn));
    }
}
