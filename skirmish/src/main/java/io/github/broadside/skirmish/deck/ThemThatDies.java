package io.github.broadside.skirmish.deck;

import io.github.broadside.core.json.Kind;
import io.github.broadside.skirmish.Duty;
import io.github.broadside.skirmish.cards.Aim;
import io.github.broadside.skirmish.combat.Wound;
import io.github.broadside.skirmish.fighting.Casualties;
import io.github.broadside.skirmish.fighting.Quarrels;
import io.github.broadside.skirmish.moving.Flight;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Play;
import io.github.broadside.skirmish.state.Position;
import io.github.broadside.skirmish.turn.Chore;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import org.jspecify.annotations.Nullable;

/** The seat's Important Pirate kills a pirate within 2 inches, and his whole group takes sides or runs. */
public record ThemThatDies() implements StandardCard {
    private static final double REACH = 2;

    @Override
    public String id() {
        return "them-that-dies";
    }

    @Override
    public String title() {
        return "Them That Dies";
    }

    @Override
    public int mostWords() {
        return 1;
    }

    @Override
    public Seq<Aim> candidates(Position state, int seat) {
        Piece leader = StandardCard.fitLeader(state, seat);
        return leader == null
                ? Vector.empty()
                : StandardCard.onEach(state.living(other -> leader.isWithin(REACH, other)));
    }

    @Override
    public @Nullable String objection(Position state, int seat, Aim aim) {
        Piece leader = StandardCard.fitLeader(state, seat);
        Piece victim = StandardCard.target(state, aim);
        if (leader == null) {
            return NO_LEADER;
        }
        boolean inReach =
                victim != null && victim.id() != leader.id() && !victim.isCannibal() && leader.isWithin(REACH, victim);
        return inReach ? null : "name a pirate within 2 inches of your Important Pirate";
    }

    @Override
    public void resolve(Play play, int seat, Aim aim) {
        Piece leader = StandardCard.unmask(play, seat);
        Piece victim = play.state().named(aim.words().head());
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
    public boolean pays(Position view, int seat, Aim aim) {
        Piece victim = view.named(aim.words().head());
        return StandardCard.isAhead(view, victim, seat)
                || (seat != view.captainSeat() && victim.duty() == Duty.TREASURE && !view.belongsTo(victim, seat));
    }

    /** When the rivals have run or stood, the non-aligned roll. */
    @Kind("havoc")
    public record Havoc(int seat, Vector<Integer> group) implements Chore {
        @Override
        public void run(Play play) {
            if (play.state().isPlaying(seat)) {
                AreYouWithMe.takeSides(play, seat, play.state().pieces(group));
            }
        }
    }
}
