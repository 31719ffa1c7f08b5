package io.github.broadside.skirmish.rules.cards;

import io.github.broadside.core.Game;
import io.github.broadside.skirmish.Site;
import io.github.broadside.skirmish.cards.Aim;
import io.github.broadside.skirmish.cards.Moment;
import io.github.broadside.skirmish.rules.fighting.Quarrels;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.rules.treasure.Spadework;
import io.github.broadside.skirmish.state.Groups;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.github.broadside.skirmish.state.Trait;
import io.vavr.collection.Vector;
import org.jspecify.annotations.Nullable;

/** The diggers find bones, and dig no more until their leader shoots at one of them. A chest that they have struck stays found. */
public final class DeadMansChest extends StandardCard {
    private static final int ROUNDS_OF_FEAR = 3;

    DeadMansChest() {
        super("dead-mans-chest", "Dead Man's Chest");
    }

    /** The group at the site where digging has begun. */
    private static Vector<Piece> diggers(SkirmishPosition state) {
        int id = state.hunt().digging().digger();
        Site site = id == Game.NOBODY ? null : Spadework.siteOf(state, state.piece(id));
        return site == null
                ? Vector.empty()
                : Groups.of(state, state.piece(id)).filter(piece -> piece.isAlive() && !piece.spooked());
    }

    @Override
    @Nullable
    String objection(SkirmishPosition state, int seat, Aim aim) {
        return diggers(state).isEmpty() ? "nobody is digging" : null;
    }

    @Override
    void resolve(Play play, int seat, Aim aim) {

        play.change(diggers(play.state()), piece -> piece.withSpooked(true));
        play.set(play.hunt().with(play.hunt().digging().afraidFor(ROUNDS_OF_FEAR)));
        tell(play, "The diggers turn up bones, with a cutlass through the ribs, and throw down their spades.");
    }

    @Override
    boolean pays(SkirmishPosition view, int seat, Aim aim) {
        return Sides.moverOf(view, view.piece(view.hunt().digging().digger())) != seat;
    }

    /** The fear wears off only in rounds when no leader is there to deal with it. */
    public static void passTime(Play play) {
        SkirmishPosition state = play.state();
        int rounds = state.hunt().digging().fearRounds();
        if (rounds == 0 || state.any(Trait.LEADER.and(Trait.FIT), leader -> couldMakeAnExample(state, leader))) {
            return;
        }
        if (rounds == 1) {
            Quarrels.resumeDigging(play, false);
        } else {
            play.set(state.hunt().with(state.hunt().digging().afraidFor(rounds - 1)));
        }
    }

    private static boolean couldMakeAnExample(SkirmishPosition state, Piece leader) {
        return Groups.of(state, leader)
                .exists(other -> other.id() != leader.id() && Quarrels.isDiscipline(state, leader, other));
    }

    @Override
    boolean isUrgent(SkirmishPosition state, int seat, Moment moment) {
        return state.hunt().digging().digger() != Game.NOBODY
                && (moment == Moment.CHEST_FOUND || super.isUrgent(state, seat, moment));
    }
}
