package io.github.broadside.bloodbowl.league;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.broadside.bloodbowl.Concession;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.crew.Crew;
import io.github.broadside.bloodbowl.crew.CrewMember;
import io.github.broadside.bloodbowl.crew.Crews;
import io.github.broadside.bloodbowl.crew.Freebooter;
import io.github.broadside.bloodbowl.crew.Hire;
import io.github.broadside.bloodbowl.crew.Improvement;
import io.github.broadside.bloodbowl.crew.Injury;
import io.github.broadside.bloodbowl.crew.Stats;
import io.github.broadside.bloodbowl.crew.Swashbuckler;
import io.github.broadside.bloodbowl.crew.TeamLists;
import io.github.broadside.core.RefusedException;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.GivenDice;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AfterMatchTest {
    /** Eleven linemen, numbered 1 to 11, with nothing in the treasury. */
    private static final Crew LINEMEN = Crew.builder("Linemen", TeamLists.HUMAN)
            .budget(600_000)
            .hire(11, "Lineman")
            .fanFactor(5)
            .build();

    private static final ScoreSheet BLANK = ScoreSheet.of(LINEMEN);

    private static final Choices IDLE = dealing();

    private static Choices dealing(Deal... deals) {
        return new Choices() {
            @Override
            public Seq<Deal> deals(Crew crew) {
                return Vector.of(deals);
            }
        };
    }

    private static AfterMatch after(ScoreSheet home, ScoreSheet away) {
        return AfterMatch.of(home, away).homeChoosing(IDLE).awayChoosing(IDLE);
    }

    /** Number 11 is each side's MVP, and every face must be used. */
    private static MatchReport rolling(AfterMatch after, int... faces) {
        GivenDice dice = Dice.given(faces).drawing("Lineman 11", "Lineman 11");
        MatchReport report = after.roll(dice);
        dice.requireSpent();
        return report;
    }

    /** A drawn match: these dice, then winnings of 1 each, and fan rolls that change nothing. */
    private static Crew drawn(AfterMatch after, int... first) {
        int[] faces = Vector.ofAll(first)
                .appendAll(Vector.of(1, 1, 2, 3, 2, 3))
                .toJavaStream()
                .mapToInt(face -> face)
                .toArray();
        return rolling(after, faces).home().crew();
    }

    private static CrewMember number(int number, Crew crew) {
        return crew.member(number).get();
    }

    private static Choices taking(Improvement improvement) {
        return new Choices() {
            @Override
            public Improvement improvement(CrewMember member, Seq<Improvement> offered) {
                return improvement;
            }
        };
    }

    @Test
    void eachDeedHasItsPoints() {
        ScoreSheet sheet = BLANK.with(1, p -> p.withCompletions(1))
                .with(2, p -> p.withCasualties(1))
                .with(3, p -> p.withInterceptions(1))
                .with(4, p -> p.withTouchdowns(1));

        assertThat(drawn(after(sheet, BLANK)).members().map(CrewMember::spp))
                .containsExactly(1, 2, 2, 3, 0, 0, 0, 0, 0, 0, 5);
    }

    @Test
    void twoLevelsAtOnceAreTwoRolls() {
        Crew crew = drawn(after(BLANK.with(1, p -> p.withTouchdowns(4).withCasualties(2)), BLANK), 1, 2, 6, 6);

        assertThat(number(1, crew).skills()).containsExactly(Skills.BLOCK);
        assertThat(number(1, crew).st()).isEqualTo(4);
        assertThat(number(1, crew).value()).isEqualTo(120_000);
    }

    @ParameterizedTest
    @CsvSource({"5,0", "6,1", "15,1", "16,2", "30,2", "31,3", "50,3", "51,4", "75,4", "76,5", "175,5", "176,6", "999,6"
    })
    void theLevels(int spp, int rolls) {
        assertThat(ImprovementRoll.earnedBy(spp)).isEqualTo(rolls);
    }

    @ParameterizedTest
    @CsvSource({
        "1,2,Block",
        "3,3,Block;Dodge",
        "4,6,+1 MA;+1 AV;Block",
        "5,5,+1 MA;+1 AV;Block;Dodge",
        "5,6,+1 AG;Block",
        "6,6,+1 ST;Block;Dodge"
    })
    void whatARollOffersALineman(int first, int second, String offers) {
        Seq<Skill> skills = Vector.of(Skills.BLOCK, Skills.DODGE, Skills.CLAW, Skills.STAB);

        assertThat(new ImprovementRoll(first, second)
                        .offers(number(1, LINEMEN), skills)
                        .map(Improvement::title))
                .containsExactly(offers.split(";", -1));
    }

    @Test
    void aChoiceThatTheRollDoesNotOfferIsRefused() {
        AfterMatch after = after(BLANK.with(1, p -> p.withTouchdowns(2)), BLANK)
                .homeChoosing(taking(Improvement.skill(Skills.GUARD)));

        assertThatThrownBy(() -> drawn(after, 1, 2))
                .isInstanceOf(RefusedException.class)
                .hasMessage("\"Lineman 1\" cannot gain Guard");
        assertThat(number(1, drawn(after, 2, 2)).value()).isEqualTo(80_000);
    }

    @Test
    void theHurtMissOneMatchAndJourneymenStandIn() {
        ScoreSheet sheet = BLANK.with(1, p -> p.suffering(Injury.BADLY_HURT))
                .with(2, p -> p.suffering(Injury.BROKEN_RIBS))
                .with(3, p -> p.suffering(Injury.HOOK))
                .with(4, p -> p.suffering(Injury.DEAD).withTouchdowns(2));

        Crew next = drawn(after(sheet, BLANK));

        assertThat(next.members().filter(CrewMember::missesNextGame).map(CrewMember::number))
                .containsExactly(2, 3);
        assertThat(next.members().map(CrewMember::name)).doesNotContain("Lineman 4");
        assertThat(next.members().filter(member -> member.hire() == Hire.JOURNEYMAN))
                .hasSize(3)
                .allMatch(member -> member.has(Skills.LONER));
        assertThat(next.value()).isEqualTo(600_000);

        Crew later = drawn(after(ScoreSheet.of(next), BLANK), 1, 2);

        assertThat(later.available()).hasSize(11);
        assertThat(later.members().count(member -> member.hire() == Hire.JOURNEYMAN))
                .isEqualTo(1);
        assertThat(number(3, later).stats()).isEqualTo(Stats.of(6, 3, 2, 8));
        assertThat(number(3, later).skills()).containsExactly(Skills.CLAW);
    }

    @Test
    void aKeptJourneymanCostsHisValueAndLosesLoner() {
        Crew crew = LINEMEN.withMember(1, member -> member.withHire(Hire.JOURNEYMAN))
                .withTreasury(60_000);
        ScoreSheet sheet = ScoreSheet.of(crew).with(1, p -> p.withTouchdowns(2));

        Crew next = drawn(after(sheet, BLANK).homeChoosing(dealing(Deal.keep(1))), 1, 2);

        assertThat(number(1, next).skills()).containsExactly(Skills.BLOCK);
        assertThat(number(1, next).spp()).isEqualTo(6);
        assertThat(next.treasury()).isEqualTo(60_000 + 20_000 - 70_000);
    }

    @Test
    void hiredHandsEarnOnlyTheMvpAndLeave() {
        Crew crew = LINEMEN.withTreasury(200_000)
                .hiring(Freebooter.of(TeamLists.HUMAN.position("Catcher")))
                .hiring(Swashbuckler.named("Old Capstan"));
        ScoreSheet sheet = ScoreSheet.of(crew)
                .withBooty(150_000)
                .with(12, p -> p.withTouchdowns(3))
                .with(13, p -> p.suffering(Injury.DEAD));

        CrewReport report = after(sheet, BLANK)
                .roll(Dice.given(1, 1, 2, 3, 2, 3).drawing("Freebooter 12", "Lineman 1"))
                .home();

        assertThat(report.events(LeagueEvent.Left.class))
                .containsExactly(
                        new LeagueEvent.Left(12, "Freebooter 12", 5, LeagueEvent.Farewell.MOVED_ON),
                        new LeagueEvent.Left(13, "Old Capstan", 0, LeagueEvent.Farewell.MOVED_ON));
        assertThat(report.crew()).isEqualTo(LINEMEN.withTreasury(70_000));
    }

    @Test
    void theWinnerMayRollHisWinningsAgainAndRollsThreeDiceForFans() {
        MatchReport report = rolling(after(BLANK.withScore(1).withFame(2), BLANK), 3, 2, 4, 2, 2, 2, 2, 2);

        assertThat(report.home().crew().treasury()).isEqualTo((2 + 2) * 10_000 + 10_000);
        assertThat(report.away().crew().treasury()).isEqualTo(40_000);
        assertThat(report.home().crew().fanFactor()).isEqualTo(6);
        assertThat(report.away().crew().fanFactor()).isEqualTo(4);
    }

    @Test
    void aWinnerLosesNoFansAndALoserGainsNoneButADrawGoesEitherWay() {
        MatchReport won = rolling(after(BLANK.withScore(1), BLANK), 6, 1, 1, 1, 1, 6, 6);
        MatchReport drew = rolling(after(BLANK, BLANK), 1, 1, 3, 3, 2, 2);

        assertThat(Vector.of(won.home(), won.away(), drew.home(), drew.away())
                        .map(side -> side.crew().fanFactor()))
                .containsExactly(5, 5, 6, 4);
    }

    @ParameterizedTest
    @CsvSource({"14,20000", "15,10000", "29,10000", "30,0", "45,0"})
    void expensesSpiralFrom1750000AndStopAtAnEmptyTreasury(int cheerleaders, int left) {
        Crew costly = LINEMEN.withCoaches(100).withCheerleaders(cheerleaders);

        assertThat(drawn(after(ScoreSheet.of(costly), BLANK)).treasury()).isEqualTo(left);
    }

    @Test
    void concedingForfeitsTheWinningsTheMvpAFanAndPerhapsTheStars() {
        Crew stars = LINEMEN.withMember(1, p -> p.withSpp(51))
                .withMember(2, p -> p.withSpp(60))
                .withMember(3, p -> p.withSpp(50));
        ScoreSheet quitters = ScoreSheet.of(stars).withScore(2).withConcession(Concession.PENALISED);

        MatchReport report = rolling(after(quitters, BLANK), 1, 2, 3, 4, 5, 6, 1, 1, 1);

        assertThat(report.home().verdict()).isEqualTo(Verdict.LOST);
        assertThat(report.home().events(LeagueEvent.Left.class).map(LeagueEvent.Left::number))
                .containsExactly(1);
        assertThat(report.home().crew().treasury()).isZero();
        assertThat(report.home().crew().fanFactor()).isEqualTo(4);
        assertThat(report.away().crew().treasury()).isEqualTo(50_000 + 70_000);
        assertThat(number(11, report.away().crew()).spp()).isEqualTo(10);
    }

    @Test
    void anExcusedConcessionIsOnlyALoss() {
        MatchReport report = rolling(after(BLANK.withConcession(Concession.EXCUSED), BLANK), 2, 6, 6, 6, 1, 1, 1);

        assertThat(report.home().crew()).isEqualTo(LINEMEN.withTreasury(20_000).withMember(11, p -> p.withSpp(5)));
        assertThat(report.away().verdict()).isEqualTo(Verdict.WON);
    }

    @Test
    void nurgleTakesTheVictimsOfRotWhoAreNeitherHugeNorStunty() {
        Crew orcs = Crew.builder("Orcs", TeamLists.ORC)
                .hire("Black Orc Blocker", "Bruk")
                .hire("Goblin", "Snik")
                .hire("Troll", "Glug")
                .hire(8, "Lineman")
                .build();
        ScoreSheet victims = Vector.of(1, 2, 3)
                .foldLeft(ScoreSheet.of(orcs), (sheet, number) -> sheet.with(number, Performance::dyingOfRot))
                .with(4, p -> p.suffering(Injury.DEAD));

        CrewReport nurgle = AfterMatch.of(ScoreSheet.of(Crews.readyMade("nurgle")), victims)
                .roll(Dice.seeded(1))
                .home();

        assertThat(nurgle.events(LeagueEvent.Joined.class).filter(joined -> joined.gold() == 0))
                .containsExactly(
                        new LeagueEvent.Joined(12, "Bruk", "Rotter", Hire.RAISED, 0),
                        new LeagueEvent.Joined(12, "Bruk", "Rotter", Hire.REGULAR, 0));
        assertThat(number(12, nurgle.crew()).value()).isEqualTo(40_000);
    }

    @Test
    void aRaisedZombieStaysOnlyIfKept() {
        ScoreSheet undead =
                ScoreSheet.of(Crews.readyMade("undead").raiseZombie("Jonah").get());

        assertThat(AfterMatch.of(undead, BLANK)
                        .roll(Dice.seeded(1))
                        .home()
                        .crew()
                        .members()
                        .map(CrewMember::name))
                .contains("Jonah");
        assertThat(after(undead, BLANK).roll(Dice.seeded(1)).home().crew().members())
                .hasSize(11);
    }

    @Test
    void aCrewThatTheKrakenTookWholeSailsAgain() {
        ScoreSheet sunk = Vector.rangeClosed(1, 11)
                .foldLeft(BLANK, (sheet, number) -> sheet.with(number, p -> p.suffering(Injury.DEAD)));

        Crew next = drawn(after(sunk, BLANK));

        assertThat(next.faults()).isEmpty();
        assertThat(next.members()).hasSize(11).allMatch(member -> member.hire() == Hire.JOURNEYMAN);
    }

    @Test
    void aSheetRefusesWhatCannotHaveHappened() {
        assertThatThrownBy(() -> BLANK.with(12, p -> p)).hasMessage("Nobody played as number 12 for \"Linemen\"");
        assertThatThrownBy(() -> BLANK.withBooty(1)).hasMessage("A treasury of 0 cannot pay out 1");
        assertThatThrownBy(() -> BLANK.withFame(3)).hasMessage("FAME is 0, 1 or 2, not 3");
        assertThatThrownBy(() -> Performance.NONE.withTouchdowns(-1)).isInstanceOf(BadInputException.class);
    }
}
