package io.github.broadside.bloodbowl;

import static io.github.broadside.bloodbowl.BloodBowlParts.ARMOUR;
import static io.github.broadside.bloodbowl.BloodBowlParts.FEAT;
import static io.github.broadside.bloodbowl.BloodBowlParts.INJURY;
import static io.github.broadside.bloodbowl.BloodBowlParts.KICK_OFF;
import static io.github.broadside.bloodbowl.BloodBowlParts.REFEREE;
import static io.github.broadside.bloodbowl.BloodBowlParts.VICTORY;
import static io.github.broadside.bloodbowl.BloodBowlParts.WEATHER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.broadside.core.Event;
import io.github.broadside.core.Result;
import io.github.broadside.core.Save;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.rules.OwnRule;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Fraction;
import io.vavr.collection.Vector;
import org.junit.jupiter.api.Test;

/** A club's own rules, and its mixes of the two editions. */
class OwnRulesTest {
    private static final String KICK = "kick-off: home; H1 at 10,5; A1 at 16,11";
    private static final String BLOCK = "H1 block; block A1; square 12,8; no";
    private static final OwnRule MUD = OwnRule.named("mud", "In the rain a dodge is at -1.")
            .modifying(
                    FEAT, -1, "mud", feat -> feat.roll() == RollKind.DODGE && feat.weather() == Weather.POURING_RAIN);
    private static final OwnRule SOFT = OwnRule.named("soft", "Nobody is worse than knocked out.")
            .table(
                    INJURY,
                    "2d6",
                    rows -> rows.on(2, 4, Wound.ARMOUR_HOLDS)
                            .on(5, 9, Wound.STUNNED)
                            .on(10, 12, Wound.KNOCKED_OUT));
    private static final OwnRule LUCKY = OwnRule.named("lucky", "A casualty is rolled again.")
            .wrapping(INJURY, (blow, dice, usual) -> {
                Wound first = usual.resolve(blow, dice);
                if (first != Wound.CASUALTY) {
                    return first;
                }
                dice.say("It looks worse than it is.");
                return usual.resolve(blow, dice);
            });

    private static Scene under(OwnRule rule, String position) {
        return Scene.of(BloodBowl.game()
                .rule("edition", "classic")
                .rules(rules -> rules.with(rule))
                .position(position + "; H20 at 3,13; A20 at 24,13"));
    }

    @Test
    void aPartComesFromTheOtherEditionByNameInEitherOrder() {
        BloodBowlRules one = BloodBowlRules.standard().with("referee", "pirate").withEdition(Edition.CLASSIC);

        assertThat(one)
                .isEqualTo(BloodBowlRules.standard().with("edition", "classic").with("referee", "pirate"));
        assertThat(Vector.of(one.referee(), one.venue(), one.medic()))
                .containsExactly(Referee.ABSENT, Venue.PITCH, Medic.APOTHECARY);
        assertThat(BloodBowlRules.standard().toJson().keys()).doesNotContain("edition", "referee");
    }

    @Test
    void orByARuleThatTakesIt() {
        OwnRule rough =
                OwnRule.named("rough", "The pirates' kick-offs, on grass.").taking(Edition.PIRATE.rule(), KICK_OFF);

        assertThat(under(rough, "kick-off: home; H1 at 10,2")
                        .play("square 19,8", "E 1 4+4 5 2+2 1 1 E")
                        .toString())
                .startsWith("H1 reserve");
    }

    @Test
    void aPartThatTakesNoDiceCannotBeRolled() {
        OwnRule coin = OwnRule.named("coin", "Toss for a referee.")
                .table(REFEREE, "d2", rows -> rows.on(1, Referee.ABSENT).on(2, Referee.WATCHING));

        assertThatThrownBy(() -> BloodBowlRules.standard().with(coin)).hasMessageContaining("referee takes no dice");
    }

    @Test
    void theWeatherIsReplacedOrModified() {
        OwnRule wet = OwnRule.named("wet", "It always rains.").setting(WEATHER, Weather.POURING_RAIN);
        OwnRule winter = OwnRule.named("winter", "The weather is at +3.").modifying(WEATHER, 3, "winter");
        BloodBowlState cold = under(winter, KICK).state();

        assertThat(under(wet, KICK).play("square 19,8", "E 1 3+4 E").state().weather())
                .isEqualTo(Weather.POURING_RAIN);
        assertThat(cold.rules().weather(cold).odds().of(Weather.BLIZZARD)).isEqualTo(Fraction.of(10, 36));
    }

    @Test
    void anIncidentOfOnesOwnDoesWhatItSays() {
        Incident pies = Incident.of("Pies!")
                .befalling(Incident.Side.RECEIVERS)
                .withReRolls(2)
                .withGift(Contraband.BRIBE)
                .withTurns(1);

        Scene scene = under(OwnRule.named("pies", "Always pies.").setting(KICK_OFF, pies), KICK)
                .play("square 19,8", "E 1 E");

        assertThat(scene.events().map(Event::sentence)).contains("Pies!");
        assertThat(scene.toString()).endsWith("rerolls 0-2");
        assertThat(Vector.of(
                        scene.state().stock(0, Contraband.BRIBE),
                        scene.state().stock(1, Contraband.BRIBE),
                        scene.state().turn(0)))
                .containsExactly(0, 1, 1);
        assertThatThrownBy(() -> pies.withTurns(-2)).hasMessageContaining("from -1 to 11");
    }

    @Test
    void aModifierShowsByNameWhenItsConditionHoldsAndRoutesCountIt() {
        String marked = "H1 at 10,8; A1 at 11,8";
        Scene wet = under(MUD, "weather: pouring-rain; " + marked);

        assertThat(under(MUD, marked).play("H1 move; step 9,8", "3")).hasToString("H1 9,8; A1 11,8");
        assertThat(wet.play("H1 move; step 9,8", "3 2+2").events().map(Event::sentence))
                .anyMatch(line -> line.contains("-1 mud") && line.endsWith("failed"));
        assertThat(wet.state()
                        .routes("H1")
                        .find(route -> route.destination().equals(Square.at(9, 8)))
                        .get()
                        .chance())
                .isEqualTo(Fraction.of(1, 2));
    }

    @Test
    void anInjuryTableTakesMightyBlowAndTheRefereeStillWatchesIt() {
        Scene scene = under(SOFT, "H1 at 10,8: mighty blow; A1 at 11,8");

        assertThat(scene.play(BLOCK, "6 5+5 4+5")).hasToString("H1 10,8; A1 knocked-out");
        assertThat(scene.play(BLOCK, "6 5+5 1+2")).hasToString("H1 10,8; A1 prone 12,8");
        assertThat(under(SOFT, "H1 at 10,8; A1 at 11,8: prone")
                        .play("H1 foul; foul A1", "4+5 3+3")
                        .toString())
                .startsWith("H1 sent-off");
        assertThat(BloodBowl.knockDown().under(scene.state().rules()).odds().of(Wound.KNOCKED_OUT))
                .isEqualTo(Fraction.of(10 * 6, 36 * 36));
    }

    @Test
    void aWrapperRollsAgainAndIsHeard() {
        Scene scene = under(LUCKY, "H1 at 10,8; A1 at 11,8: prone").play("H1 foul; foul A1", "4+5 5+6 1+2");

        assertThat(scene).hasToString("H1 10,8; A1 stunned 11,8");
        assertThat(scene.events().map(Event::sentence)).contains("It looks worse than it is.");
    }

    @Test
    void aKindOfPlayerIsARuleGivenToHim() {
        OwnRule glass =
                OwnRule.named("glass", "His armour rolls are at +2.").modifying(ARMOUR.against(), 2, "glass jaw");
        String position = "H1 at 10,8; A1 at 11,8";

        assertThat(under(glass.givenTo("A1"), position).play(BLOCK, "6 3+4 2+2"))
                .hasToString("H1 10,8; A1 stunned 12,8");
        assertThat(under(glass.givenTo("H1"), position).play(BLOCK, "6 3+4")).hasToString("H1 10,8; A1 prone 12,8");
    }

    @Test
    void anotherWayToWinEndsTheMatch() {
        OwnRule golden = OwnRule.named("golden", "The first touchdown wins.")
                .winning(VICTORY, (state, side) -> state.score(side) > 0);

        assertThat(under(golden, "H1 at 25,8: ball")
                        .play("H1 move; step 26,8")
                        .state()
                        .result())
                .contains(Result.win(0, "golden"));
    }

    @Test
    void rulesThatAreOnlyDataAreReadFromAFile() {
        BloodBowlRules rules = BloodBowlRules.standard().with(Json.parse("""
                {"edition": "classic", "own": [{"id": "club", "about": "Our way.", "changes": [
                  {"part": "kick-off", "roll": "d6", "table": {"1-5": "high-kick", "6": {"kind": "incident", "says": "Hail!", "stuns": 1}}},
                  {"part": "feat", "add": -1, "name": "long grass", "when": {"roll": "dodge"}},
                  {"part": "casualty", "set": "badly-hurt"},
                  {"part": "medic", "set": "surgeon"},
                  {"part": "victory", "set": true, "when": {"lead": {"atLeast": 2}}}]}]}
                """), JsonReader.plain());
        var setup = BloodBowl.game().rules(any -> rules);
        BloodBowlState state = setup.layOut().get();

        assertThat(rules.kickOff(state).odds().of(Incident.of("Hail!").withStuns(1)))
                .isEqualTo(Fraction.of(1, 6));
        assertThat(BloodBowl.dodge().under(rules).odds().of(DodgeResult.SUCCEEDS))
                .isEqualTo(Fraction.of(1, 2));
        assertThat(rules.medic()).isEqualTo(Medic.SURGEON);
        assertThat(Scene.of(setup.position("away: score 2; H1 at 5,5; A1 at 9,9"))
                        .play("end turn")
                        .state()
                        .result())
                .contains(Result.win(1, "club"));
    }

    @Test
    void theyKeepTheContractAndASaveNamesTheOneThatIsMissing() {
        var setup = BloodBowl.game()
                .rule("edition", "classic")
                .rules(rules -> rules.with(MUD).with(SOFT).with(LUCKY));
        Save save = Save.parse(Save.of(setup.start(Dice.seeded(1))).toString());

        assertThat(Invariants.contract(setup)
                        .playedBy(RandomMatchesTest.EAGER)
                        .games(1)
                        .closelyEvery(300)
                        .verify()
                        .capped())
                .isZero();
        assertThatThrownBy(() -> save.knowing(Vector.of(MUD, SOFT)).load(BloodBowl.GAME))
                .hasMessageContaining("lucky");
    }
}
