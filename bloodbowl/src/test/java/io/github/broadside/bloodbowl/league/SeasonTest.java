package io.github.broadside.bloodbowl.league;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.broadside.bloodbowl.BloodBowl;
import io.github.broadside.bloodbowl.BloodBowlState;
import io.github.broadside.bloodbowl.Deeds;
import io.github.broadside.bloodbowl.Player;
import io.github.broadside.bloodbowl.PlayerStatus;
import io.github.broadside.bloodbowl.crew.Crew;
import io.github.broadside.bloodbowl.crew.CrewFile;
import io.github.broadside.bloodbowl.crew.CrewMember;
import io.github.broadside.bloodbowl.crew.Crews;
import io.github.broadside.bloodbowl.crew.Hire;
import io.github.broadside.core.Event;
import io.github.broadside.dice.Dice;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SeasonTest {
    private static final int MATCHES = 20;

    @ParameterizedTest
    @CsvSource({"1,nurgle,human", "2,undead,wood-elf"})
    void aSeasonLeavesEveryCrewLegalWithItsBooksBalanced(long seed, String homeTeam, String awayTeam) {
        Dice dice = Dice.seeded(seed);
        Crew home = Crews.readyMade(homeTeam);
        Crew away = Crews.readyMade(awayTeam);
        Vector<String> seen = Vector.empty();

        for (int played = 0; played < MATCHES; played++) {
            BloodBowlState end = BloodBowl.game()
                    .crews(home, away)
                    .start(Dice.seeded(100 * seed + played))
                    .playOut(BloodBowl.heuristic())
                    .state();
            MatchReport report = AfterMatch.of(end).roll(dice);

            audit(home, end, 0, report.home());
            audit(away, end, 1, report.away());
            home = report.home().crew();
            away = report.away().crew();
            seen = seen.appendAll(
                    report.home().events().appendAll(report.away().events()).map(Event::kind));
        }

        assertThat(seen).contains("improved", "lasting-injury", "left-crew", "joined-crew", "fan-factor");
    }

    private static void audit(Crew before, BloodBowlState end, int seat, CrewReport report) {
        Crew after = report.crew();
        assertThat(after.faults()).isEmpty();
        assertThat(CrewFile.parse(CrewFile.text(after))).isEqualTo(after);

        int won = sum(report.events(LeagueEvent.Winnings.class), LeagueEvent.Winnings::gold);
        int paid = sum(report.events(LeagueEvent.Expenses.class), LeagueEvent.Expenses::gold)
                + sum(report.events(LeagueEvent.Joined.class), LeagueEvent.Joined::gold)
                + sum(report.events(LeagueEvent.Bought.class), LeagueEvent.Bought::gold);
        assertThat(won).isBetween(10_000, 90_000);
        assertThat(after.treasury()).isEqualTo(before.treasury() - end.bootyConverted(seat) + won - paid);

        int earned =
                sum(end.players(seat).filter(player -> !player.member().hire().isContraband()), SeasonTest::spp);
        int takenAway = sum(report.events(LeagueEvent.Left.class), LeagueEvent.Left::spp);
        assertThat(sum(after.members(), CrewMember::spp))
                .isEqualTo(sum(before.members(), CrewMember::spp) + earned + 5 - takenAway);
        assertThat(after.members())
                .allMatch(member -> member.improvements().size() == ImprovementRoll.earnedBy(member.spp()));

        Seq<String> dead = end.players(seat)
                .filter(player ->
                        player.status() == PlayerStatus.DEAD && player.member().hire() != Hire.SWASHBUCKLER)
                .map(player -> player.member().name());
        assertThat(report.events(LeagueEvent.Left.class)
                        .filter(left -> left.why() == LeagueEvent.Farewell.DIED)
                        .map(LeagueEvent.Left::player))
                .containsExactlyInAnyOrderElementsOf(dead);
    }

    private static int spp(Player player) {
        Deeds deeds = player.deeds();
        return deeds.completions() + 2 * deeds.casualties() + 2 * deeds.interceptions() + 3 * deeds.touchdowns();
    }

    private static <T> int sum(Seq<T> things, Function<T, Integer> figure) {
        return things.map(figure).sum().intValue();
    }

    @Test
    void aConcededMatchIsLostAndAnUnfinishedOneIsRefused() {
        var match = BloodBowl.game().start(Dice.seeded(1));

        MatchReport report = AfterMatch.of(match.concede(1).get().state()).roll(Dice.seeded(1));

        assertThat(report.away().verdict()).isEqualTo(Verdict.LOST);
        assertThat(report.away().crew().treasury()).isZero();
        assertThat(report.home().events(LeagueEvent.MostValuable.class)).hasSize(2);
        assertThatThrownBy(() -> AfterMatch.of(match.state())).hasMessage("The match is not over yet");
    }
}
