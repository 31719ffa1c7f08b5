package io.github.broadside.skirmish.state;

import io.github.broadside.skirmish.Site;
import io.vavr.collection.Vector;

/** The round and the turn, with the sites dug in this turn and the figures attacked, each once for every attacker. */
public record Clock(int round, int blackSpot, int active, Phase phase, Vector<Integer> attacked, Vector<Site> dug) {
    /** The parts of a turn. Doing something of a later one closes the earlier ones. */
    public enum Phase {
        MOVE,
        SHOOT,
        FIGHT,
        TASKS;

        public boolean isAfter(Phase other) {
            return compareTo(other) > 0;
        }
    }

    public static final Clock START = new Clock(0, 0, 0, Phase.MOVE, Vector.empty(), Vector.empty());

    public Clock dealt(int newRound, int holder) {
        return new Clock(newRound, holder, holder, Phase.MOVE, Vector.empty(), Vector.empty());
    }

    public Clock turnOf(int seat) {
        return new Clock(round, blackSpot, seat, Phase.MOVE, Vector.empty(), Vector.empty());
    }

    public Clock in(Phase later) {
        return new Clock(round, blackSpot, active, later, attacked, dug);
    }

    public Clock attacking(int target, int attackers) {
        return new Clock(
                round, blackSpot, active, Phase.FIGHT, attacked.appendAll(Vector.fill(attackers, target)), dug);
    }

    public Clock digging(Site site) {
        return new Clock(round, blackSpot, active, Phase.TASKS, attacked, dug.append(site));
    }
}
