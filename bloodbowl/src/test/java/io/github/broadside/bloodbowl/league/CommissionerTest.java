package io.github.broadside.bloodbowl.league;

import static io.github.broadside.bloodbowl.league.Cup.HUMANS;
import static io.github.broadside.bloodbowl.league.Cup.NEW;
import static io.github.broadside.bloodbowl.league.Cup.ORCS;
import static io.github.broadside.bloodbowl.league.Cup.done;
import static io.github.broadside.bloodbowl.league.Cup.humans;
import static io.github.broadside.bloodbowl.league.Cup.scoring;
import static io.github.broadside.bloodbowl.league.Cup.sheet;
import static io.github.broadside.bloodbowl.league.Cup.start;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.broadside.bloodbowl.BloodBowlRules;
import io.github.broadside.bloodbowl.crew.Characteristic;
import io.github.broadside.bloodbowl.crew.Crew;
import io.github.broadside.bloodbowl.crew.CrewMember;
import io.github.broadside.bloodbowl.crew.Hire;
import io.github.broadside.bloodbowl.crew.Improvement;
import io.github.broadside.bloodbowl.crew.Injury;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.dice.Dice;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Seasons of sheets from a real table, entered and corrected. */
class CommissionerTest {
    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 7, 32})
    void everyTeamMeetsEveryOtherAtHomeAndAwayAndOnceARound(int teams) {
        Vector<Season.Fixture> fixtures = RoundRobin.of(teams, 2);

        assertThat(fixtures.map(fixture -> fixture.home() + "-" + fixture.away()))
                .doesNotHaveDuplicates()
                .hasSize(teams * (teams - 1));
        assertThat(fixtures.flatMap(it -> Vector.of(it.home(), it.away()).map(team -> it.round() + ":" + team)))
                .doesNotHaveDuplicates();
        Vector<Season.Fixture> once = RoundRobin.of(teams, 1);
        assertThat(Vector.range(0, teams).map(team -> once.count(fixture -> fixture.home() == team)))
                .allMatch(atHome -> Math.abs(2 * atHome - (teams - 1)) <= 1);
    }

    @Test
    void aSheetWithItsOwnDiceGoesThroughTheRulebooksSteps() {
        Season season = NEW.entering(
                sheet(1, """
                'score': 2, 'fame': 1, 'winningsDice': [1, 4], 'fanDice': [1, 1, 1], 'players': [
                 {'number': 2, 'touchdowns': 2, 'improvementDice': [6, 6]}, {'number': 3, 'injuries': [53]}]""", "'winningsDice': 2, 'fanDice': [1, 1], 'players': [{'number': 4, 'casualties': 1}]"));

        assertThat(humans(season).treasury() - humans(NEW).treasury()).isEqualTo(60_000);
        assertThat(humans(season).fanFactor()).isEqualTo(1);
        assertThat(season.owed(HUMANS).single().offered()).contains(Improvement.plusOne(Characteristic.ST));
        assertThatThrownBy(() -> done(season).setUp(2)).hasMessageContaining("waits for the choices of \"Saltmarsh");

        Season chosen = done(season.coaching(HUMANS).improving(2, "+st").season());

        assertThat(humans(chosen).member(2).get().st()).isEqualTo(4);
        assertThat(humans(chosen).member(3).get().ma()).isEqualTo(6);
        assertThat(humans(chosen).member(12).get().hire()).isEqualTo(Hire.JOURNEYMAN);
        assertThat(SeasonTable.standings(chosen)
                        .map(line -> Vector.of(line.points(), line.scored(), line.conceded(), line.suffered())))
                .containsExactly(Vector.of(3, 2, 0, 1), Vector.of(0, 0, 2, 0));
        assertThat(SeasonTable.scorers(chosen).map(SeasonTable.Scorer::spp)).containsExactly(6, 5, 5, 2);
    }

    @Test
    void aWinnerThrowsAgainOnlyOnceAndBeforeHisDeals() {
        Season season = NEW.entering(sheet(1, "'score': 1", ""));
        Coaching thrown = season.coaching(HUMANS).reRollingWinnings();

        assertThat(Vector.of(thrown, season.coaching(HUMANS).done(), season.coaching(ORCS)))
                .allSatisfy(
                        coach -> assertThatThrownBy(coach::reRollingWinnings).hasMessageContaining("Only a winner"));
        assertThat(thrown.season().waitsFor(HUMANS)).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'players': [{'number': 2, 'touchdowns': 1}]|its score is 0, but its players have 1 touchdown
            'players': [{'number': 14}]|#14 is not on the roster
            'players': [{'number': 2, 'name': 'Bonny'}]|but "Flint" wears that number
            'players': [{'number': 2}, {'number': 2}]|#2 has two lines
            'players': [{'number': 2, 'hired': 'star'}]|no hired player can wear it
            'players': [{'number': 14, 'hired': 'raised'}]|only a team that raises the dead
            'players': [{'number': 2, 'injuries': ['sprain']}]|Unknown injury "sprain"
            'players': [{'number': 14, 'hired': 'star'}, {'number': 15, 'hired': 'star'}, {'number': 16, 'hired': 'star'}]|it has 3 stars, but a team may hire 2
            'team': 'Greenwater Wreckers'|is headed "Greenwater Wreckers"
            'mvp': 14|cannot be its MVP
            'mvp': [1, 2]|1 MVP award, not 2
            'fame': 2|only the team with more fans
            'spent': 900000|cannot pay out 900000
            'fanDice': [1, 2, 3]|throws 2 "fanDice"
            'winningsDice': [1, 2]|only a winner throws again
            'winningsDice': 7|A D6 cannot show 7
            'score': null|not filled in
            'scorers': []|Unknown key "scorers"
            """)
    void aSheetThatCannotBeTrueIsRefused(String humans, String cause) {
        assertThatThrownBy(() -> NEW.entering(sheet(1, humans, "'fame': 1")))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void whoeverConcedesLosesHisWinningsAndHisAward() {
        Season season = NEW.entering(sheet(
                1, "'score': 1, 'conceded': true, 'mvp': [], 'winningsDice': 3", "'mvp': [1, 1], 'winningsDice': 2"));

        assertThat(season.result(1).map(side -> side.report().verdict())).containsExactly(Verdict.LOST, Verdict.WON);
        assertThat(season.result(1)
                        .flatMap(side -> side.report().events(LeagueEvent.Winnings.class))
                        .map(LeagueEvent.Winnings::gold))
                .containsExactly(0, 60_000);
        assertThat(season.teams().get(ORCS).member(1).get().spp()).isEqualTo(10);
    }

    @Test
    void aRaisedPlayerMayBeKeptAndAStarLeaves() {
        Season season = start("undead", "orc")
                .entering(sheet(
                        1,
                        "'score': 1, 'players': [{'number': 12, 'name': 'Zog', 'hired': 'raised'}, {'number': 20, 'name': 'Count', 'hired': 'star', 'touchdowns': 1}]",
                        "'players': [{'number': 10, 'injuries': 'dead'}]"));

        Season kept = season.coaching(0).dealing(Deal.keep(12)).season();

        assertThat(kept.teams().head().members().last()).hasToString("#12 Zog, Zombie 4/3/2/8 Regeneration");
        assertThat(SeasonTable.scorers(kept).head().name()).isEqualTo("Count");
    }

    @Test
    void aCorrectionGivesWhatTheRightSheetWouldHave() {
        UnaryOperator<Season> goingOn = first -> done(done(first).entering(sheet(2, scoring(5, 1), "")));
        MatchSheet right = sheet(1, "", scoring(2, 1));

        Season corrected =
                goingOn.apply(NEW.entering(sheet(1, scoring(2, 1), ""))).correcting(right);

        Season neverWrong = goingOn.apply(NEW.entering(right));
        assertThat(corrected).isEqualTo(neverWrong);
        assertThat(corrected.teams()).isEqualTo(neverWrong.teams());
    }

    @Test
    void anImprovementFollowsItsPointsOrLapses() {
        Season first = done(NEW.entering(sheet(1, scoring(2, 2), ""))
                .coaching(HUMANS)
                .improving(2, "Guard")
                .season());
        Season second = done(first.entering(sheet(2, scoring(2, 1), "")));

        Season later = second.correcting(sheet(1, scoring(2, 1), ""));
        Season another = second.correcting(sheet(1, scoring(3, 2), ""));

        assertThat(later.result(2).last().report().events(LeagueEvent.Improved.class))
                .hasSize(1);
        assertThat(later.lapsedSince(second)).isEmpty();
        assertThat(another.lapsedSince(second)).containsExactly("Flint of \"Saltmarsh Sea Dogs\" no longer has Guard.");
        assertThat(another.waitsFor(HUMANS)).isTrue();
        Season chosen = another.coaching(HUMANS).improving(3, "Tackle").season();
        assertThat(humans(chosen)
                        .members()
                        .filter(member -> member.improvements().nonEmpty())
                        .map(CrewMember::number))
                .containsExactly(3);
        assertThat(chosen.waitsFor(HUMANS)).isFalse();
    }

    @Test
    void aDealThatCanNoLongerBePaidForIsAskedAgainOrStopsTheCorrection() {
        MatchSheet poorer = sheet(1, "'winningsDice': 1", "");
        Season hired = done(NEW.entering(sheet(1, "'winningsDice': 6", ""))
                .coaching(HUMANS)
                .dealing(Deal.hire("Thrower", "Ida"))
                .season());
        Season later = hired.entering(sheet(2, "", ""));

        assertThat(hired.correcting(poorer).waitsFor(HUMANS)).isTrue();
        assertThat(hired.correcting(poorer).lapsedSince(hired))
                .singleElement()
                .asString()
                .contains("are undone");
        assertThatThrownBy(() -> later.correcting(poorer))
                .hasMessageContainingAll("After match 1", "That costs 70,000 gold");
        assertThat(humans(later.coaching(HUMANS, 1).afresh().done().season().correcting(poorer))
                        .members())
                .hasSize(11);
    }

    @Test
    void noCorrectionLetsADeadManScoreOrGivesHisTouchdownToAnother() {
        Season season = done(NEW.entering(sheet(1, "", ""))).entering(sheet(2, scoring(2, 1), ""));

        assertThatThrownBy(() -> season.correcting(sheet(1, "'players': [{'number': 2, 'injuries': 'dead'}]", "")))
                .hasMessageContainingAll("In match 2", "the sheet has #2 \"Flint\", but");
        assertThatThrownBy(() -> season.correcting(sheet(1, "'players': [{'number': 2, 'injuries': 41}]", "")))
                .hasMessageContaining("misses this match");
    }

    @Test
    void aMatchIsWithdrawnWithOnlyThoseThatRestOnIt() {
        Season season = start("human", "orc", "elf", "dwarf");
        for (int match = 1; match <= 3; match++) {
            Season.Fixture fixture = season.fixture(match);
            season = season.entering(sheet(match, "", ""))
                    .coaching(fixture.home())
                    .done()
                    .season()
                    .coaching(fixture.away())
                    .done()
                    .season();
        }

        Season withdrawn = season.withdrawing(1);

        assertThat(Vector.of(1, 2, 3).filter(match -> withdrawn.result(match).nonEmpty()))
                .containsExactly(2);
        assertThat(withdrawn.result(2)).isEqualTo(season.result(2));
    }

    @Test
    void theFormOfAPlayedMatchIsItsSheet() {
        Season season = NEW.entering(Json.of(sheet(
                        1,
                        scoring(2, 1) + ", 'fanDice': [1, 2]",
                        "'score': 1, 'mvp': 20, 'players': [{'number': 20, 'hired': 'mercenary'}]"))
                .with("winner", "away")
                .as(MatchSheet.class));

        assertThat(season.result(1).last().report().verdict()).isEqualTo(Verdict.WON);
        assertThat(season.correcting(MatchSheet.parse(season.form(1)))).isEqualTo(season);
    }

    @Test
    void aClassicMatchIsSettledInTheRulebooksWords() {
        Crew humans = humans(NEW).withTreasury(200_000).withSurgeon(false);
        ScoreSheet sheet = ScoreSheet.of(humans).withBooty(50_000).with(2, player -> player.suffering(Injury.DEAD));
        Choices choices = new Choices() {
            @Override
            public Seq<Deal> deals(Crew crew) {
                return Vector.of(Deal.fire(3), Deal.buy(Deal.Asset.SURGEON));
            }
        };
        AfterMatch after = AfterMatch.of(sheet, ScoreSheet.of(humans)).homeChoosing(choices);

        assertThat(after.under(BloodBowlRules.standard().with("edition", "classic"))
                        .roll(Dice.seeded(1))
                        .home()
                        .toString())
                .contains(
                        "went on inducements",
                        "Flint is dead",
                        "Bonny is fired",
                        "A new apothecary",
                        "joins as a journeyman");
        assertThat(after.roll(Dice.seeded(1)).home().toString())
                .contains("went on contraband", "Davy Jones", "Bonny is put ashore", "A new surgeon", "comes aboard");
    }
}
