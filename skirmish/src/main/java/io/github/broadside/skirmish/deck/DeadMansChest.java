package io.github.broadside.skirmish.deck;

import io.github.broadside.core.Game;
import io.github.broadside.skirmish.CardEvent.DiggingResumed;
import io.github.broadside.skirmish.Site;
import io.github.broadside.skirmish.cards.Aim;
import io.github.broadside.skirmish.fighting.Quarrels;
import io.github.broadside.skirmish.hunt.Opening;
import io.github.broadside.skirmish.hunt.Spadework;
import io.github.broadside.skirmish.state.Groups;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Play;
import io.github.broadside.skirmish.state.Position;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.turn.Window;
import io.vavr.collection.Vector;
import org.jspecify.annotations.Nullable;

/** The diggers find bones, and dig no more until their leader attacks one of them. */
public record DeadMansChest() implements StandardCard {
    private static final int ROUNDS_OF_FEAR = 3;

    @Override
    public String id() {
        return "dead-mans-chest";
    }

    @Override
    public String title() {
        return "Dead Man's Chest";
    }

    /** The group at the site where digging has begun. */
    private static Vector<Piece> diggers(Position state) {
        int id = state.hunt().digging().digger();
        Site site = id == Game.NOBODY ? null : Spadework.siteOf(state, state.piece(id));
        return site == null
                ? Vector.empty()
                : Groups.of(state, state.piece(id)).filter(piece -> piece.isAlive() && !piece.spooked());
    }

    @Override
    public @Nullable String objection(Position state, int seat, Aim aim) {
        return diggers(state).isEmpty() ? "nobody is digging" : null;
    }

    @Override
    public void resolve(Play play, int seat, Aim aim) {
        if (play.state().beneathWindow() instanceof Opening) {
            Window.callOff(play);
        }
        play.change(diggers(play.state()), piece -> piece.withSpooked(true));
        play.set(play.hunt().with(play.hunt().digging().afraidFor(ROUNDS_OF_FEAR)));
        tell(play, "The diggers turn up bones, with a cutlass through the ribs, and throw down their spades.");
    }

    @Override
    public boolean pays(Position view, int seat, Aim aim) {
        return Sides.moverOf(view, view.piece(view.hunt().digging().digger())) != seat;
    }

    /** The diggers go back to work. */
    public static void lift(Play play, boolean atGunpoint) {
        play.change(play.state().living(Piece::spooked), piece -> piece.withSpooked(false));
        play.set(play.hunt().with(play.hunt().digging().afraidFor(0)));
        play.tell(new DiggingResumed(atGunpoint));
    }

    /** The fear wears off only in rounds when no leader is there to deal with it. */
    public static void passTime(Play play) {
        Position state = play.state();
        int rounds = state.hunt().digging().fearRounds();
        if (rounds == 0
                || state.any(leader -> leader.isLeader()
                        && leader.isFit()
                        && Groups.of(state, leader)
                                .exists(other ->
                                        other.id() != leader.id() && Quarrels.isDiscipline(state, leader, other)))) {
            return;
        }
        if (rounds == 1) {
            lift(play, false);
        } else {
            play.set(state.hunt().with(state.hunt().digging().afraidFor(rounds - 1)));
        }
    }
}
