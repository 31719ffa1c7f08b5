package io.github.broadside.bloodbowl.league;

import io.github.broadside.bloodbowl.crew.CrewMember;
import io.github.broadside.bloodbowl.crew.Hire;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/**
 * One player's line of a {@link MatchSheet}.
 *
 * @param name kept beside his number, so that no correction can credit the line to someone else who wears it
 * @param guest how he came, if he is not on the roster
 * @param improvementDice two faces for each improvement, if they were thrown at the table
 * @param stayingDie the die of a star whose team conceded, if it was
 */
record SheetLine(
        int number,
        Option<String> name,
        Option<Guest> guest,
        Performance performance,
        Vector<Integer> improvementDice,
        Option<Integer> stayingDie) {
    enum Guest {
        MERCENARY(Hire.FREEBOOTER),
        STAR(Hire.SWASHBUCKLER),
        RAISED(Hire.RAISED);

        private final Hire hire;

        Guest(Hire hire) {
            this.hire = hire;
        }

        Hire hire() {
            return hire;
        }
    }

    static SheetLine of(CrewMember member, Performance performance) {
        Option<Guest> guest = Vector.of(Guest.values()).find(kind -> kind.hire == member.hire());
        return new SheetLine(
                member.number(), Option.some(member.name()), guest, performance, Vector.empty(), Option.none());
    }

    SheetLine named(String known) {
        return new SheetLine(number, Option.some(known), guest, performance, improvementDice, stayingDie);
    }

    boolean isBlank() {
        return guest.isEmpty()
                && performance.equals(Performance.NONE)
                && improvementDice.isEmpty()
                && stayingDie.isEmpty();
    }
}
