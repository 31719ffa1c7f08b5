package io.github.broadside.skirmish.rules.cards;

import io.github.broadside.skirmish.Duty;
import io.github.broadside.skirmish.cards.Aim;
import io.github.broadside.skirmish.combat.Wound;
import io.github.broadside.skirmish.rules.casualties.Casualties;
import io.github.broadside.skirmish.rules.fighting.Quarrels;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.state.Chore.Flight;
import io.github.broadside.skirmish.state.Chore.Havoc;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import org.jspecify.annotations.Nullable;

/** The seat's Important Pirate kills a pirate within 2 inches, and his whole group takes sides or runs. */
public final class ThemThatDies extends StandardCard {
    private static final double REACH = 2;

    ThemThatDies() {
        super("them-that-dies", "Them That Dies", 1, Note.BY_LEADER);
    }

    @Override
    Seq<Aim> candidates(SkirmishPosition state, int seat) {
        Piece leader = fitLeader(state, seat);
        return leader == null ? Vector.empty() : onEach(state.living(other -> leader.isWithin(REACH, other)));
    }

    @Override
    @Nullable
    String objection(SkirmishPosition state, int seat, Aim aim) {
        Piece leader = leader(state, seat);
        Piece victim = target(state, aim);

        boolean inReach =
                victim != null && victim.id() != leader.id() && !victim.isCannibal() && leader.isWithin(REACH, victim);
        return inReach ? null : "name a pirate within 2 inches of your Important Pirate";
    }

    @Override
    void resolve(Play play, int seat, Aim aim) {
        Piece leader = unmask(play, seat);
        Piece victim = named(play.state(), aim);
        Vector<Piece> group = AreYouWithMe.showColours(play, leader).filter(piece -> piece.id() != victim.id());
        tell(play, leader.name() + " cuts " + victim.name() + " down, and cries havoc.");
        Quarrels.begin(play, leader, victim);
        play.change(group, Piece::freed);
        play.next(new Havoc(seat, group.map(Piece::id)));
        for (int other : play.state().clockwiseFrom(seat).tail().reverse()) {
            play.next(group.filter(piece -> piece.seat() == other)
                    .map(piece -> new Flight(piece.id(), Flight.Run.NORMAL)));
        }
        Casualties.inflict(play, victim.id(), Wound.DEAD, seat);
    }

    @Override
    boolean pays(SkirmishPosition view, int seat, Aim aim) {
        Piece victim = named(view, aim);
        return isAhead(view, victim, seat)
                || (seat != view.captainSeat() && victim.duty() == Duty.TREASURE && !view.belongsTo(victim, seat));
    }

    /** When the rivals have run or stood, the non-aligned roll. */
    public static void settle(Play play, Havoc havoc) {
        if (play.state().isPlaying(havoc.seat())) {
            AreYouWithMe.takeSides(play, havoc.seat(), play.state().pieces(havoc.group()));
        }
    }
}
