package io.github.broadside.skirmish.rules.cards;

import io.github.broadside.core.Game;
import io.github.broadside.core.table.Angle;
import io.github.broadside.skirmish.Duty;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.cards.Aim;
import io.github.broadside.skirmish.combat.Wound;
import io.github.broadside.skirmish.rules.casualties.Casualties;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.state.Groups;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Kills the lead figure of a group ashore. The Captain can spring it only on the Treasure Party. */
final class Trap extends StandardCard {

    Trap() {
        super("trap", "a Trap", 1);
    }

    @Override
    Seq<Aim> candidates(SkirmishPosition state, int seat) {
        return onEach(Groups.all(state).flatMap(Trap::lead));
    }

    /** The figure furthest ahead in the direction of the group's last move. A group that has never moved has none. */
    private static Option<Piece> lead(Vector<Piece> group) {
        Option<Piece> lastMover = group.filter(piece -> piece.activity().cameFrom() != null)
                .maxBy(piece -> piece.activity().rolledIn());
        return lastMover.flatMap(mover -> {
            Angle way = Objects.requireNonNull(mover.activity().cameFrom()).directionTo(mover.at());
            return group.maxBy(piece -> piece.at().x() * way.dx() + piece.at().y() * way.dy());
        });
    }

    @Override
    @Nullable
    String objection(SkirmishPosition state, int seat, Aim aim) {
        Piece victim = target(state, aim);
        if (victim == null
                || victim.place() != Place.ASHORE
                || !lead(Groups.of(state, victim)).contains(victim)) {
            return "name the lead figure of a group that has moved ashore";
        }
        return seat == state.captainSeat() && victim.duty() != Duty.TREASURE
                ? "the Captain can play it only on the Treasure Party"
                : null;
    }

    @Override
    void resolve(Play play, int seat, Aim aim) {
        Piece victim = named(play.state(), aim);
        tell(play, "The ground gives way under " + victim.name() + ".");
        Casualties.inflict(play, victim.id(), Wound.DEAD, Game.NOBODY);
    }

    @Override
    boolean pays(SkirmishPosition view, int seat, Aim aim) {
        Piece victim = named(view, aim);
        boolean captainsHand = seat != view.captainSeat() && victim.duty() == Duty.TREASURE;
        return (captainsHand || (view.carriesChest(victim) && Sides.claimant(view) != seat))
                && !view.belongsTo(victim, seat);
    }
}
