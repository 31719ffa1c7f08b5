package io.github.broadside.skirmish.deck;

import io.github.broadside.core.NameIndex;
import io.github.broadside.core.json.Kind;
import io.github.broadside.core.text.Names;
import io.github.broadside.skirmish.Duty;
import io.github.broadside.skirmish.HuntEvent.ToldOff;
import io.github.broadside.skirmish.SkirmishState;
import io.github.broadside.skirmish.cards.Aim;
import io.github.broadside.skirmish.hunt.RevealChance;
import io.github.broadside.skirmish.state.Groups;
import io.github.broadside.skirmish.state.Lists;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Play;
import io.github.broadside.skirmish.state.Position;
import io.github.broadside.skirmish.turn.Chore;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import org.jspecify.annotations.Nullable;

/** The seat's Important Pirate leaves his orders, with as many of his group as he chooses. */
public record AbandonTask() implements StandardCard {
    private static final Aim ALL = Aim.on("all");
    private static final Seq<Aim> AIMS = Vector.of(ALL, Aim.NONE);

    @Override
    public String id() {
        return "abandon-task";
    }

    @Override
    public String title() {
        return "Abandon Task";
    }

    @Override
    public int mostWords() {
        return NameIndex.MAX_PIECES;
    }

    @Override
    public Seq<Aim> candidates(Position state, int seat) {
        return AIMS;
    }

    private static Vector<Piece> onTask(Position state, Piece leader) {
        return Groups.of(state, leader).filter(piece -> isUnderOrders(piece.duty()));
    }

    private static boolean isUnderOrders(Duty duty) {
        return duty == Duty.SHIP_GUARD || Lists.holds(Duty.tasks(), duty);
    }

    private static boolean isAll(Aim aim) {
        return aim.words().map(Names::key).equals(ALL.words());
    }

    @Override
    public @Nullable String objection(Position state, int seat, Aim aim) {
        Piece leader = StandardCard.fitLeader(state, seat);
        if (leader == null) {
            return NO_LEADER;
        }
        Vector<Piece> onTask = onTask(state, leader);
        if (onTask.isEmpty()) {
            return "your Important Pirate is not with a party under orders";
        }
        return isAll(aim) || aim.words().forAll(name -> Groups.holds(onTask, state.find(name)))
                ? null
                : "only those of his group who are under orders can be taken along";
    }

    @Override
    public String phrase(SkirmishState state, Aim aim) {
        return aim.words().isEmpty() ? "alone" : "and calls on others to follow";
    }

    @Override
    public void resolve(Play play, int seat, Aim aim) {
        Piece leader = StandardCard.unmask(play, seat);
        Position state = play.state();
        Vector<Piece> taken = isAll(aim)
                ? onTask(state, leader)
                : Vector.ofAll(aim.words()).map(state::named).distinct();
        play.put(leader.freed());
        play.next(new Desertion(seat, taken.map(Piece::id).remove(leader.id())));
        RevealChance.offer(play, state.clockwiseFrom(seat).tail(), taken, RevealChance.Occasion.DESERTION);
    }

    /** Those who are no rival's revealed men go along. */
    @Kind("desertion")
    public record Desertion(int seat, Vector<Integer> figures) implements Chore {
        @Override
        public void run(Play play) {
            Vector<Piece> willing = play.state().pieces(figures).filter(piece -> !StandardCard.isRival(piece, seat));
            if (!willing.isEmpty() && play.state().isPlaying(seat)) {
                play.change(
                        willing, piece -> piece.seat() == seat ? piece.freed() : piece.ordered(Duty.FOLLOWER, seat));
                play.tell(new ToldOff(Duty.FOLLOWER, willing.map(Piece::name), play.nameOf(seat)));
            }
        }
    }
}
