package io.github.broadside.bloodbowl.crew;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.broadside.bloodbowl.SkillCategory;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.core.RefusedException;
import io.github.broadside.core.json.Json;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CrewTest {
    private static final Position LINEMAN = TeamLists.HUMAN.position("Lineman");
    private static final CrewMember ROOKIE = CrewMember.of(1, "Anne", LINEMAN);

    @Test
    void whatIsUnspentIsTheTreasury() {
        Crew crew = Crew.builder("Sea Dogs", TeamLists.HUMAN)
                .hire("Blitzer", "Anne", "Jack")
                .hire("thrower", "Mary", p -> p.learning(Skills.ACCURATE))
                .hire(8, "Lineman")
                .reRolls(2)
                .surgeon()
                .fanFactor(3)
                .coaches(1)
                .cheerleaders(2)
                .build();

        assertThat(crew.value()).isEqualTo(180_000 + 90_000 + 400_000 + 100_000 + 50_000 + 60_000);
        assertThat(crew.treasury()).isEqualTo(120_000);
        assertThat(crew.member(3).get()).hasToString("#3 Mary, Thrower 6/3/3/8 Pass, Sure Hands, Accurate");
    }

    @Test
    void anIllegalCrewIsRefusedWithAllItsFaults() {
        CrewBuilder crew = Crew.builder("Chancers", TeamLists.named("khemri"))
                .hire(5, "Tomb Guardian")
                .hire("Ogre", "Lost")
                .hire("Skeleton", "Rattle", p -> p.learning(Skills.FRENZY, Skills.GRAB, Skills.CLAW))
                .reRolls(9)
                .fanFactor(10)
                .surgeon();

        assertThat(crew.check().getLeft().faults())
                .containsExactly(
                        new CrewFault.UnknownPosition(
                                "Ogre", "Khemri", Vector.of("Skeleton", "Thro-Ra", "Blitz-Ra", "Tomb Guardian")),
                        new CrewFault.TooFewPlayers(6, 11),
                        new CrewFault.TooManyOf("Tomb Guardian", 5, 4),
                        new CrewFault.CannotGain("Rattle", "Grab"),
                        new CrewFault.CannotGain("Rattle", "Claw"),
                        new CrewFault.TooManyReRolls(9, 8),
                        new CrewFault.NoSurgeon("Khemri"),
                        new CrewFault.TooManyFans(10, 9),
                        new CrewFault.Overspent(1_400_000, 1_000_000));
        assertThatThrownBy(crew::build)
                .isInstanceOf(RefusedException.class)
                .hasMessageContainingAll("\"Chancers\" is not a legal crew", "11 fit players, not 6", "1,400,000");
    }

    @ParameterizedTest
    @CsvSource({
        "1,1,6/3/3/8,false,0", "3,8,6/3/3/8,false,0", "4,1,6/3/3/8,true,0", "4,8,6/3/3/8,true,0",
        "5,1,6/3/3/8,true,1", "5,2,6/3/3/8,true,1", "5,3,5/3/3/8,true,0", "5,4,5/3/3/8,true,0",
        "5,5,6/3/3/7,true,0", "5,6,6/3/3/7,true,0", "5,7,6/3/2/8,true,0", "5,8,6/2/3/8,true,0"
    })
    void theCasualtyTable(int tens, int units, String stats, boolean misses, int niggles) {
        CrewMember hurt = ROOKIE.suffering(Injury.ofD68(tens, units));

        assertThat(hurt.stats()).hasToString(stats);
        assertThat(hurt.missesNextGame()).isEqualTo(misses);
        assertThat(hurt.niggles()).isEqualTo(niggles);
        assertThat(hurt.value()).isEqualTo(50_000);
    }

    @Test
    void aCharacteristicStaysWithinTwoOfItsStart() {
        Improvement faster = Improvement.plusOne(Characteristic.MA);
        CrewMember lame = ROOKIE.suffering(Injury.SMASHED_HIP).suffering(Injury.PEG_LEG);
        CrewMember troll = CrewMember.of(2, "Glug", TeamLists.ORC.position("Troll"));

        assertThat(lame.ma()).isEqualTo(4);
        assertThat(lame.gaining(faster).ma()).isEqualTo(5);
        assertThat(ROOKIE.gaining(faster).gaining(faster).canGain(faster)).isFalse();
        assertThat(troll.suffering(Injury.HOOK).ag()).isEqualTo(1);
    }

    @Test
    void aFreebooterIsADearerLonerWithinTheLimits() {
        Crew crew = Crews.readyMade("human");
        Freebooter plain = Freebooter.of(LINEMAN);

        assertThat(plain.price()).isEqualTo(80_000);
        assertThat(plain.withSkill(Skills.BLOCK).price()).isEqualTo(130_000);
        assertThat(crew.hiring(plain.withSkill(Skills.BLOCK)).members().last().skills())
                .containsExactly(Skills.BLOCK, Skills.LONER);
        assertThat(crew.hiring(plain).value()).isEqualTo(crew.value());
        assertThat(crew.faultInHiring(plain.withSkill(Skills.BLOCK))).isEmpty();
        assertThat(crew.faultInHiring(plain.withSkill(Skills.DODGE)))
                .containsExactly(new CrewFault.CannotGain("Freebooter 12", "Dodge"));
        assertThat(crew.faultInHiring(Freebooter.of(TeamLists.HUMAN.position("Ogre"))))
                .containsExactly(new CrewFault.TooManyOf("Ogre", 2, 1));
        assertThat(crew.faultInHiring(Freebooter.of(TeamLists.ORC.position("Troll")))
                        .get())
                .isInstanceOf(CrewFault.UnknownPosition.class);
        assertThat(Crews.readyMade("halfling").faultInHiring(Swashbuckler.all().head()))
                .containsExactly(new CrewFault.TooManyPlayers(17, 16));
    }

    @Test
    void aCrewHiresTwoDifferentSwashbucklers() {
        Seq<Swashbuckler> stars = Swashbuckler.all();
        Crew one = Crews.readyMade("orc").hiring(stars.get(0));

        assertThat(one.faultInHiring(stars.get(1))).isEmpty();
        assertThat(one.faultInHiring(stars.get(0))).containsExactly(new CrewFault.AlreadyHired("Powder Monkey Pim"));
        assertThat(one.hiring(stars.get(1)).faultInHiring(stars.get(2)))
                .containsExactly(new CrewFault.TooManyOf("Swashbuckler", 3, 2));
    }

    @Test
    void aCrewOfOnesOwnListCarriesItInItsJson() {
        TeamList merfolk = TeamList.of(
                        "Merfolk",
                        Position.of("Sprat/Smelt", Stats.of(4, 2, 4, 6))
                                .withRace("Fish")
                                .asThrall(),
                        Position.of("Whale", Stats.of(2, 6, 1, 10))
                                .withMax(1)
                                .withSkills(Skills.BALL_AND_CHAIN)
                                .withNormal(SkillCategory.STRENGTH))
                .withoutSurgeon()
                .raisingTheDeadAs("Sprat/Smelt");
        Crew crew = Crew.builder("Shoal", merfolk)
                .hire(11, "sprat/smelt")
                .hire(
                        "Whale",
                        "Moby",
                        p -> p.withSpp(7).suffering(Injury.PEG_LEG).learning(Skills.GUARD))
                .build()
                .hiring(Swashbuckler.named("old capstan"));

        assertThat(Json.parse(Json.of(crew).toString()).as(Crew.class))
                .isEqualTo(crew)
                .hasSameHashCodeAs(crew);
    }
}
