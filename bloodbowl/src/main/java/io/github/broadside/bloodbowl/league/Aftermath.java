package io.github.broadside.bloodbowl.league;

import io.github.broadside.bloodbowl.crew.CrewMember;
import io.github.broadside.bloodbowl.crew.Improvement;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * What one match of a {@link Season} did to one team, so far as its coach has chosen.
 *
 * @param match the number of the fixture
 * @param team the team's place in {@link Season#teams}
 * @param report its sheet, its events and the team after them; nobody has left or joined until its business is done
 * @param owed the improvements that were rolled, and have not been chosen
 * @param winningsDie the die, while the coach may still throw it again
 * @param businessDone whether the coach has said what he hires, fires and buys
 * @param remarks what is odd about the sheet, though not wrong
 */
public record Aftermath(
        int match,
        int team,
        CrewReport report,
        Seq<Owed> owed,
        Option<Integer> winningsDie,
        boolean businessDone,
        Seq<String> remarks) {
    /**
     * An improvement that waits for a coach.
     *
     * @param member the player, as he was when he rolled
     * @param level which of his improvement rolls it is, from 1
     * @param roll the dice
     * @param offered what he may take
     */
    public record Owed(CrewMember member, int level, ImprovementRoll roll, Seq<Improvement> offered) {}
}
