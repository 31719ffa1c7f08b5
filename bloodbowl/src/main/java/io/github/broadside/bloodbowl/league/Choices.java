package io.github.broadside.bloodbowl.league;

import io.github.broadside.bloodbowl.crew.Crew;
import io.github.broadside.bloodbowl.crew.CrewMember;
import io.github.broadside.bloodbowl.crew.Improvement;
import io.github.broadside.bloodbowl.crew.Position;
import io.github.broadside.core.RefusedException;
import io.vavr.collection.Seq;

/**
 * A coach's choices after a match. Each has a sensible default, so override only those that matter to you. A choice that
 * the rules do not allow is a {@link RefusedException}, and changes nothing.
 */
public interface Choices {
    /** All the defaults. */
    static Choices sensible() {
        return new Choices() {};
    }

    /** Picks one of the improvements on offer, of which there is at least one. */
    default Improvement improvement(CrewMember member, Seq<Improvement> offered) {
        return Quartermaster.improvement(member, offered);
    }

    /** Whether a winner throws this winnings die again. By default, a 3 or less. */
    default boolean reRollsWinnings(int face) {
        return face <= 3;
    }

    /**
     * The deals to do, in order. The crew still has its journeymen, and any Zombie or Rotter; those not kept then leave.
     * By default it keeps those worth keeping, fills the gaps, and buys a surgeon, reserves and re-rolls.
     */
    default Seq<Deal> deals(Crew crew) {
        return Quartermaster.deals(crew);
    }

    /** Picks the position of new journeymen, when the list offers more than one. */
    default Position journeyman(Seq<Position> offered) {
        return offered.head();
    }
}
