package io.github.broadside.skirmish.rules.cards;

import io.github.broadside.skirmish.cards.Aim;
import io.github.broadside.skirmish.rules.loyalty.Reveals;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.state.Chore.Parley;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Question.RevealChance;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import org.jspecify.annotations.Nullable;

/** On 4 or more, a pirate within 12 inches of the seat's Important Pirate comes over, whoever held his card. */
public final class ShiverMeTimbers extends StandardCard {
    private static final double REACH = 12;
    private static final int OFFERED = 6;

    ShiverMeTimbers() {
        super("shiver-me-timbers", "Shiver Me Timbers", 1, Note.BY_LEADER, Note.FORESTALLS);
    }

    @Override
    Seq<Aim> candidates(SkirmishPosition state, int seat) {
        Piece leader = fitLeader(state, seat);
        return leader == null
                ? Vector.empty()
                : onEach(state.living(other -> leader.isWithin(REACH, other)
                                && !state.belongsTo(other, seat)
                                && !other.isLeader()
                                && !other.isCannibal())
                        .sortBy(other -> !other.isRevealed())
                        .take(OFFERED));
    }

    @Override
    @Nullable
    String objection(SkirmishPosition state, int seat, Aim aim) {
        Piece leader = leader(state, seat);
        Piece pirate = target(state, aim);

        if (pirate == null || pirate.isLeader() || pirate.isCannibal() || state.belongsTo(pirate, seat)) {
            return "name a living pirate who is neither yours nor a revealed Important Pirate";
        }
        return leader.isWithin(REACH, pirate) ? null : "he is more than 12 inches from your Important Pirate";
    }

    @Override
    void resolve(Play play, int seat, Aim aim) {
        unmask(play, seat);
        Piece pirate = named(play.state(), aim);
        play.next(new Parley(seat, pirate.id()));
        Reveals.offer(play, play.state().clockwiseFrom(seat).tail(), Vector.of(pirate), RevealChance.Occasion.PARLEY);
    }

    /** An Important Pirate is not thrown for. One who has stayed hidden can refuse a good throw only by showing himself. */
    public static void settle(Play play, Parley parley) {
        Piece pirate = play.piece(parley.figure());
        var stage = new CardStage(play, parley.seat(), Cards.SHIVER_ME_TIMBERS);
        if (!pirate.isLeader()
                && play.state().isPlaying(parley.seat())
                && play.throwFor(4, "join", parley.seat(), pirate.name())) {
            stage.align(pirate);
        } else {
            stage.tell(pirate.name() + " will have none of it.");
        }
    }
}
