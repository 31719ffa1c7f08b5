package io.github.broadside.bloodbowl.crew;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.broadside.bloodbowl.SkillCategory;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.text.BadInputException;
import io.vavr.collection.Seq;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TeamListsTest {
    static Seq<TeamList> lists() {
        return TeamLists.all();
    }

    @Test
    void thereAre24TeamsOf105Positions() {
        assertThat(TeamLists.all()).hasSize(24);
        assertThat(TeamLists.all().flatMap(TeamList::positions)).hasSize(105);
    }

    @Test
    void aPositionHasItsLineOfTheList() {
        Position runner = TeamLists.named(" SKAVEN ").position("gutter-runner");

        assertThat(runner.stats()).isEqualTo(Stats.of(9, 2, 4, 7));
        assertThat(runner.cost()).isEqualTo(80_000);
        assertThat(runner.max()).isEqualTo(4);
        assertThat(runner.skills()).containsExactly(Skills.DODGE);
        assertThat(runner.normal()).containsExactly(SkillCategory.GENERAL, SkillCategory.AGILITY);
        assertThat(runner.onDouble())
                .containsExactly(SkillCategory.STRENGTH, SkillCategory.PASSING, SkillCategory.MUTATION);
    }

    @Test
    void theSpecialRulesBelongToTheRightTeams() {
        assertThat(those(TeamList::fearsStakes)).containsExactly("khemri", "necromantic", "undead", "vampire");
        assertThat(those(TeamList::raisesTheDead)).containsExactly("necromantic", "undead");
        assertThat(those(TeamList::takesRotters)).containsExactly("nurgle");
        assertThat(those(list -> !list.allowsSurgeon())).containsExactly("khemri", "necromantic", "nurgle", "undead");
        assertThat(those(list -> list.positions().exists(Position::isThrall))).containsExactly("vampire");
    }

    @Test
    void underworldHasThreeRacesAndEachPactPositionIsItsOwn() {
        assertThat(TeamLists.named("underworld").positions().map(Position::race))
                .containsExactly("Goblin", "Skaven", "Skaven", "Skaven", "Troll");
        assertThat(TeamLists.named("chaos pact").positions().map(Position::race))
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @MethodSource("lists")
    void eachTeamHasALegalCrewWorthAMillion(TeamList list) {
        Crew crew = Crews.readyMade(list);

        assertThat(crew.faults()).isEmpty();
        assertThat(crew.value()).isEqualTo(1_000_000);
        assertThat(Json.parse(Json.of(crew).toString()).as(Crew.class)).isEqualTo(crew);
        assertThat(ListJson.write(list).as(TeamList.class)).isEqualTo(list);
        crew.members()
                .forEach(member ->
                        assertThat(Json.of(member).as(CrewMember.class)).isEqualTo(member));
    }

    @Test
    void anUnknownTeamIsToldTheChoices() {
        assertThatThrownBy(() -> TeamLists.named("mermaid"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("\"mermaid\"", "amazon, chaos, chaos-dwarf", "wood-elf");
    }

    private static Seq<String> those(Predicate<TeamList> rule) {
        return TeamLists.all().filter(rule).map(TeamList::id);
    }
}
