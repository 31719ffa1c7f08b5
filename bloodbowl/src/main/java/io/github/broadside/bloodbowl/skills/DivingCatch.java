package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.Feat;
import io.github.broadside.bloodbowl.SkillCategory;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.ball.Catches;
import io.github.broadside.bloodbowl.ball.Delivery;
import io.github.broadside.bloodbowl.ball.Missile;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;
import io.github.broadside.bloodbowl.match.Procedure;
import io.github.broadside.core.json.Kind;
import io.vavr.collection.List;

/** He has +1 to catch an accurate pass at his square, and may try for a pass or kick that lands beside him. */
public final class DivingCatch extends SkillRule {
    public DivingCatch() {
        super("Diving Catch", SkillCategory.AGILITY);
    }

    @Override
    public int modifier(Feat feat) {
        return feat.aimedAtHim() ? 1 : 0;
    }

    /** What happens when something comes down on an empty raft square. The active crew says first who dives. */
    public static Procedure overEmpty(Play play, Square square, Missile missile, Delivery delivery) {
        List<Pirate> near = play.board()
                .around(
                        square,
                        player -> player.hasTackleZone() && player.has(Skills.DIVING_CATCH) && player.handlesBall());
        return new Dive(
                square,
                missile,
                delivery,
                near.sortBy(player -> !play.isActive(player)).map(Pirate::name),
                List.empty());
    }

    /** Each such player says whether he dives. If two do, they get in each other's way. */
    @Kind("diving-catch")
    public record Dive(Square square, Missile missile, Delivery delivery, List<String> undecided, List<String> diving)
            implements Procedure {
        @Override
        public void run(Play play) {
            if (!undecided.isEmpty()) {
                play.then(new SkillOffer(
                        undecided.head(), Skills.DIVING_CATCH, next(diving.prepend(undecided.head())), next(diving)));
            } else if (diving.size() == 1) {
                play.then(new Catches.Attempt(
                        diving.head(), missile, delivery == Delivery.AIMED ? Delivery.DIVED_FOR : delivery));
            } else {
                missile.missed(play, square);
            }
        }

        private Dive next(List<String> divers) {
            return new Dive(square, missile, delivery, undecided.tail(), divers);
        }
    }
}
