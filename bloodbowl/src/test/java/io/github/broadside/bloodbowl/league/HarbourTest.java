package io.github.broadside.bloodbowl.league;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.bloodbowl.crew.Crew;
import io.github.broadside.bloodbowl.crew.CrewFault;
import io.github.broadside.bloodbowl.crew.CrewMember;
import io.github.broadside.bloodbowl.crew.Crews;
import io.github.broadside.bloodbowl.crew.Hire;
import io.github.broadside.bloodbowl.crew.TeamLists;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import org.junit.jupiter.api.Test;

class HarbourTest {
    private static final Crew HUMANS = Crews.readyMade("human").withTreasury(200_000);

    @Test
    void aLaterReRollCostsDoubleAndCountsSingle() {
        Crew crew = Harbour.trade(HUMANS, Deal.buy(Deal.Asset.RE_ROLL)).get();

        assertThat(crew.treasury()).isEqualTo(100_000);
        assertThat(crew.value()).isEqualTo(1_050_000);
    }

    @Test
    void firingRefundsNothingAndAJourneymanFillsTheGapUntilSomeoneIsHired() {
        Crew fired = Harbour.trade(HUMANS, Deal.fire(1), Deal.drop(Deal.Asset.SURGEON))
                .get();
        Crew hired = Harbour.trade(fired, Deal.hire("catcher", "Anne")).get();

        assertThat(fired.treasury()).isEqualTo(200_000);
        assertThat(fired.hasSurgeon()).isFalse();
        assertThat(fired.members().last().hire()).isEqualTo(Hire.JOURNEYMAN);
        assertThat(hired.treasury()).isEqualTo(130_000);
        assertThat(hired.members()).hasSize(11).allMatch(member -> member.hire() == Hire.REGULAR);
    }

    @Test
    void eachBadDealHasItsOwnRefusal() {
        Crew full = Vector.rangeClosed(12, 16)
                .foldLeft(
                        HUMANS, (crew, n) -> crew.with(CrewMember.of(n, "L" + n, TeamLists.HUMAN.position("Lineman"))));

        assertThat(Vector.of(
                                Harbour.trade(HUMANS, Deal.hire("Ogre", "Second")),
                                Harbour.trade(full, Deal.hire("Lineman", "Seventeenth")),
                                Harbour.trade(HUMANS.withTreasury(40_000), Deal.hire("Lineman", "Dear")),
                                Harbour.trade(HUMANS, Deal.fire(40)),
                                Harbour.trade(HUMANS, Deal.keep(1)),
                                Harbour.trade(HUMANS, Deal.buy(Deal.Asset.SURGEON)),
                                Harbour.trade(Crews.readyMade("undead"), Deal.buy(Deal.Asset.SURGEON)),
                                Harbour.trade(HUMANS.withReRolls(8), Deal.buy(Deal.Asset.RE_ROLL)),
                                Harbour.trade(HUMANS, Deal.drop(Deal.Asset.COACH)))
                        .map(Either::getLeft))
                .containsExactly(
                        new CrewFault.TooManyOf("Ogre", 2, 1),
                        new CrewFault.TooManyPlayers(17, 16),
                        new CrewFault.Overspent(50_000, 40_000),
                        new CrewFault.NoSuchMember(40),
                        new CrewFault.CannotKeep("Barnacle"),
                        new CrewFault.TooManyOf("surgeon", 2, 1),
                        new CrewFault.NoSurgeon("Undead"),
                        new CrewFault.TooManyReRolls(9, 8),
                        new CrewFault.NoneToDrop("coach"));
    }

    @Test
    void journeymenMayTakeARosterPastSixteen() {
        Crew crew = Crew.builder("Walking Wounded", TeamLists.HUMAN)
                .hire(16, "Lineman")
                .build();
        Crew hurt = crew.withMembers(crew.members().map(member -> member.withMissesNextGame(member.number() <= 7)));

        assertThat(Harbour.muster(hurt).members()).hasSize(18);
        assertThat(Harbour.muster(hurt).faults()).isEmpty();
    }
}
