package io.github.broadside.skirmish.rules.cards;

import io.github.broadside.core.NameIndex;
import io.github.broadside.core.text.Names;
import io.github.broadside.skirmish.Duty;
import io.github.broadside.skirmish.HuntEvent.ToldOff;
import io.github.broadside.skirmish.SkirmishState;
import io.github.broadside.skirmish.cards.Aim;
import io.github.broadside.skirmish.rules.loyalty.Reveals;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.state.Chore.Desertion;
import io.github.broadside.skirmish.state.Groups;
import io.github.broadside.skirmish.state.Lists;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Question.RevealChance;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import org.jspecify.annotations.Nullable;

/** The seat's Important Pirate leaves his orders, with as many of his group as he chooses. */
public final class AbandonTask extends StandardCard {
    private static final Aim ALL = Aim.on("all");
    private static final Seq<Aim> AIMS = Vector.of(ALL, Aim.NONE);

    AbandonTask() {
        super("abandon-task", "Abandon Task", NameIndex.MAX_PIECES, Note.BY_LEADER);
    }

    @Override
    Seq<Aim> candidates(SkirmishPosition state, int seat) {
        return AIMS;
    }

    private static Vector<Piece> onTask(SkirmishPosition state, Piece leader) {
        return Groups.of(state, leader).filter(piece -> isUnderOrders(piece.duty()));
    }

    private static boolean isUnderOrders(Duty duty) {
        return duty == Duty.SHIP_GUARD || duty == Duty.TREASURE || duty == Duty.GROG || Lists.holds(Duty.tasks(), duty);
    }

    private static boolean isAll(Aim aim) {
        return aim.words().size() == 1
                && Names.same(aim.words().head(), ALL.words().head());
    }

    @Override
    @Nullable
    String bar(SkirmishPosition state, int seat) {
        String usual = super.bar(state, seat);
        if (usual != null) {
            return usual;
        }
        return Groups.of(state, leader(state, seat)).exists(piece -> isUnderOrders(piece.duty()))
                ? null
                : "your Important Pirate is not with a party";
    }

    @Override
    @Nullable
    String objection(SkirmishPosition state, int seat, Aim aim) {
        Vector<Piece> onTask = onTask(state, leader(state, seat));
        return isAll(aim) || aim.words().forAll(name -> Groups.holds(onTask, state.find(name)))
                ? null
                : "only those of his group who are of a party can be taken along";
    }

    @Override
    public String phrase(SkirmishState state, Aim aim) {
        return aim.words().isEmpty() ? "alone" : "and calls on others to follow";
    }

    @Override
    void resolve(Play play, int seat, Aim aim) {
        Piece leader = unmask(play, seat);
        SkirmishPosition state = play.state();
        Vector<Piece> taken =
                isAll(aim) ? onTask(state, leader) : state.named(aim.words()).distinct();
        play.put(leader.freed());
        play.next(new Desertion(seat, taken.map(Piece::id).remove(leader.id())));
        Reveals.offer(play, state.clockwiseFrom(seat).tail(), taken, RevealChance.Occasion.DESERTION);
    }

    @Override
    boolean pays(SkirmishPosition view, int seat, Aim aim) {
        return seat != view.captainSeat() && !leader(view, seat).isAtLiberty();
    }

    /** Those who are no rival's revealed men go along. */
    public static void desert(Play play, Desertion desertion) {
        Vector<Piece> willing =
                play.state().pieces(desertion.figures()).filter(piece -> !isRival(piece, desertion.seat()));
        if (!willing.isEmpty() && play.state().isPlaying(desertion.seat())) {
            play.change(
                    willing,
                    piece -> piece.seat() == desertion.seat()
                            ? piece.freed()
                            : piece.ordered(Duty.FOLLOWER, desertion.seat()));
            play.tell(new ToldOff(Duty.FOLLOWER, willing.map(Piece::name), play.nameOf(desertion.seat())));
        }
    }
}
