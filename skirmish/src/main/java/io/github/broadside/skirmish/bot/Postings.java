package io.github.broadside.skirmish.bot;

import io.github.broadside.skirmish.Duty;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.Guard;
import io.github.broadside.skirmish.SkirmishAction.Reveal;
import io.github.broadside.skirmish.SkirmishAction.Send;
import io.github.broadside.skirmish.combat.Gun;
import io.github.broadside.skirmish.rules.orders.CaptainsOrders;
import io.github.broadside.skirmish.rules.orders.Parties;
import io.github.broadside.skirmish.state.Lists;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Question.TellingOff;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** The Captain's orders. His own men guard the ship, his suspects guard the boat, and the best shots among the rest go far away. */
record Postings(Situation situation) {
    /** The best armed go ashore with him. */
    Seq<SkirmishAction> henchmen() {
        SkirmishPosition view = situation.view;
        return view.pieces(view.seat(situation.seat).faceDown().pirates())
                .sortBy(situation.stakes::ofUnhurt)
                .map(piece -> new Reveal(piece.name()));
    }

    Seq<SkirmishAction> guards() {
        SkirmishPosition view = situation.view;
        int size = Math.max(
                CaptainsOrders.FEWEST_GUARDS, Math.min(CaptainsOrders.mostGuards(view), count(SkirmishHabit.GUARDS)));
        Vector<Piece> own = Parties.unassigned(view)
                .filter(piece -> situation.owns(piece) && !piece.isRevealed())
                .take(count(SkirmishHabit.OWN_GUARDS));
        return Vector.of(
                new Guard(own.appendAll(strangers().reverse()).take(size).map(Piece::name)));
    }

    /** Every task is set. The other seats are given the parties that can do no mischief. */
    Seq<SkirmishAction> party(TellingOff asked) {
        SkirmishPosition view = situation.view;
        int tasksLeft = Duty.tasks().size() - asked.task();
        Vector<Piece> away = strangers().dropRight(count(SkirmishHabit.DIGGERS));
        Vector<Piece> party = away;
        if (tasksLeft > 0) {
            Vector<Piece> spare = away.drop(Math.min(count(SkirmishHabit.BOAT_GUARDS), away.size() - tasksLeft - 1));
            party = spare.take(Math.max(1, spare.size() / tasksLeft));
        }
        Vector<Integer> others = view.clockwiseFrom(asked.seat()).tail();
        boolean couldTakeTheBoat = asked.duty() == Duty.WATER || asked.duty() == Duty.BOAT_GUARD;
        int mover = couldTakeTheBoat || others.isEmpty() ? asked.seat() : others.get(asked.task() % others.size());
        return Vector.of(new Send(party.map(Piece::name), view.seat(mover).name()));
    }

    /** Those without orders who are not his own, the most dangerous first. */
    private Vector<Piece> strangers() {
        Vector<Integer> suspects = situation.view.seat(situation.seat).memory().suspects();
        return Lists.sortedBy(
                Parties.unassigned(situation.view).reject(situation::owns),
                piece -> Lists.holds(suspects, piece.id())
                        ? Double.NEGATIVE_INFINITY
                        : -piece.pirate().gun().map(Gun::range).getOrElse(0)
                                - piece.pirate().knack());
    }

    private int count(SkirmishHabit habit) {
        return (int) Math.max(0, Math.round(situation.habit(habit)));
    }
}
