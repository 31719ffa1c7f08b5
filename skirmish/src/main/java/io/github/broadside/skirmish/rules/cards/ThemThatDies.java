package io.github.broadside.skirmish.rules.cards;

import io.github.broadside.skirmish.Duty;
import io.github.broadside.skirmish.cards.Aim;
import io.github.broadside.skirmish.combat.Wound;
import io.github.broadside.skirmish.rules.casualties.Casualties;
import io.github.broadside.skirmish.rules.fighting.GeneralMelee;
import io.github.broadside.skirmish.rules.fighting.Quarrels;
import io.github.broadside.skirmish.rules.loyalty.Loyalties;
import io.github.broadside.skirmish.rules.loyalty.Reveals;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.state.Chore.Flight;
import io.github.broadside.skirmish.state.Chore.Havoc;
import io.github.broadside.skirmish.state.Chore.Rout;
import io.github.broadside.skirmish.state.Groups;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Question.RevealChance;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import org.jspecify.annotations.Nullable;

/** The seat's Important Pirate kills a pirate within 2 inches, and his whole group takes sides and fights, or runs. */
public final class ThemThatDies extends StandardCard {
    private static final double REACH = 2;

    ThemThatDies() {
        super("them-that-dies", "Them That Dies", 1, Note.BY_LEADER, Note.FORESTALLS);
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
        Vector<Piece> group = Groups.of(play.state(), leader).filter(piece -> piece.id() != victim.id());
        Vector<Integer> ids = group.map(Piece::id);
        ids.filter(play.seat(seat).faceDown()::holds).forEach(id -> Loyalties.turnUp(play, id));
        tell(play, leader.name() + " cuts " + victim.name() + " down, and cries havoc.");
        Quarrels.begin(play, leader, victim);
        play.change(group, Piece::freed);
        play.next(new Rout(seat, ids), new Havoc(seat, ids));
        Reveals.offer(play, play.state().clockwiseFrom(seat).tail(), group, RevealChance.Occasion.HAVOC);
        Casualties.inflict(play, victim.id(), Wound.DEAD, seat);
    }

    @Override
    boolean pays(SkirmishPosition view, int seat, Aim aim) {
        Piece victim = named(view, aim);
        return isAhead(view, victim, seat)
                || (seat != view.captainSeat() && victim.duty() == Duty.TREASURE && !view.belongsTo(victim, seat));
    }

    /** Each revealed rival runs, or stands by passing. */
    public static void scatter(Play play, Rout rout) {
        Vector<Piece> group = play.state().pieces(rout.group());
        play.next(play.state()
                .clockwiseFrom(rout.seat())
                .remove(rout.seat())
                .flatMap(other -> group.filter(piece -> piece.seat() == other))
                .map(piece -> new Flight(piece.id(), Flight.Run.NORMAL)));
    }

    /** When the rivals have run or stood, the rest roll for their side, and all fall to. */
    public static void settle(Play play, Havoc havoc) {
        if (play.state().isPlaying(havoc.seat())) {
            AreYouWithMe.takeSides(play, havoc.seat(), havoc.group());
            GeneralMelee.begin(play, havoc.seat(), havoc.group());
        }
    }
}
