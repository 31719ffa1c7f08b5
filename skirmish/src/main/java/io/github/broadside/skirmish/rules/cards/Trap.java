package io.github.broadside.skirmish.rules.cards;

import static io.github.broadside.core.table.Length.inches;

import io.github.broadside.core.Game;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.skirmish.Duty;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.SkirmishRules;
import io.github.broadside.skirmish.cards.Aim;
import io.github.broadside.skirmish.combat.Gun;
import io.github.broadside.skirmish.combat.Shot;
import io.github.broadside.skirmish.combat.Wound;
import io.github.broadside.skirmish.rules.casualties.Casualties;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.state.Groups;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Kills or wounds the lead figure of a group ashore. The Captain can spring it only on the Treasure Party. */
final class Trap extends StandardCard {

    Trap() {
        super("trap", "a Trap", 1, Note.FORESTALLS);
    }

    @Override
    Seq<Aim> candidates(SkirmishPosition state, int seat) {
        return onEach(Groups.all(state).map(group -> lead(state, group)));
    }

    /** The figure furthest ahead in the direction of the group's last move, which at first was the one from the boat. */
    private static Piece lead(SkirmishPosition state, Vector<Piece> group) {
        Piece mover = highest(
                group,
                piece -> piece.activity().cameFrom() == null
                        ? -1
                        : piece.activity().rolledIn());
        Point from = mover.activity().cameFrom();
        Angle way = from == null
                ? state.hunt().island().mooring().directionTo(group.head().at())
                : from.directionTo(mover.at());
        return highest(group, piece -> piece.at().x() * way.dx() + piece.at().y() * way.dy());
    }

    /** Of equals, the first. */
    private static Piece highest(Vector<Piece> group, ToDoubleFunction<Piece> measure) {
        Piece highest = group.head();
        for (int place = 1; place < group.size(); place++) {
            highest = measure.applyAsDouble(group.get(place)) > measure.applyAsDouble(highest)
                    ? group.get(place)
                    : highest;
        }
        return highest;
    }

    @Override
    @Nullable
    String objection(SkirmishPosition state, int seat, Aim aim) {
        Piece victim = target(state, aim);
        if (victim == null
                || victim.place() != Place.ASHORE
                || lead(state, Groups.of(state, victim)).id() != victim.id()) {
            return "name the lead figure of a group ashore";
        }
        return seat == state.captainSeat() && victim.duty() != Duty.TREASURE
                ? "the Captain can play it only on the Treasure Party"
                : null;
    }

    @Override
    void resolve(Play play, int seat, Aim aim) {
        Piece victim = named(play.state(), aim);
        tell(play, "The ground gives way under " + victim.name() + ".");
        boolean kills = play.state().rules().trap() == SkirmishRules.Trap.KILL;
        Wound wound = kills
                ? Wound.DEAD
                : play.roll(Shot.of(Gun.PISTOL, inches(0))
                        .by(seat, "", victim.name())
                        .effect());
        Casualties.inflict(play, victim.id(), wound, Game.NOBODY);
    }

    @Override
    boolean pays(SkirmishPosition view, int seat, Aim aim) {
        Piece victim = named(view, aim);
        boolean captainsHand = seat != view.captainSeat() && victim.duty() == Duty.TREASURE;
        return (captainsHand || (view.carriesChest(victim) && Sides.claimant(view) != seat))
                && !view.belongsTo(victim, seat);
    }
}
