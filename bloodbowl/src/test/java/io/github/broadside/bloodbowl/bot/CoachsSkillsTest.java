package io.github.broadside.bloodbowl.bot;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.bloodbowl.BloodBowl;
import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlAction.Buy;
import io.github.broadside.bloodbowl.BloodBowlAction.Convert;
import io.github.broadside.bloodbowl.BloodBowlState;
import io.github.broadside.bloodbowl.Topic;
import io.github.broadside.bloodbowl.crew.Crews;
import io.github.broadside.core.Match;
import io.github.broadside.dice.Dice;
import io.vavr.collection.Vector;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each skill and purchase that needs a choice, in a position where any player would use it. */
class CoachsSkillsTest {
    private static final String BLOCK = "H1 block; block A1";

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            Leap            | H1 at 21,1: 8/3/4/7, leap, ball; A1 at 22,1: 4/5/1/9; A2 at 22,2: 4/5/1/9; A3 at 21,2: 4/5/1/9; A4 at 20,2: 4/5/1/9; A5 at 20,1: 4/5/1/9 | 5 | leap 23,
            Multiple Block  | H1 at 10,8: 4/7/1/10, block, multiple block; A1 at 11,7: 6/2/3/7; A2 at 11,9: 6/2/3/7 | 6 | multiple-block: yes
            Hail Mary Pass  | home: turn 8; away: turn 7; H1 at 5,8: hail mary pass, ball; H2 at 23,8: 8/3/4/7, diving catch; A1 at 26,1: stunned | 5 | hail-mary 23,8
            Throw Team-Mate | home: turn 8; away: turn 7; H1 at 15,8: 6/2/3/7, right stuff, ball; H2 at 16,8: 4/5/1/9, throw team-mate; A1 at 2,2 | 5 | hurl H1
            Sprint          | home: turn 8; away: turn 7; H1 at 17,8: sprint, ball; A1 at 2,2 | 5 | 25,8 26,8
            Break Tackle    | H1 at 22,8: 6/5/1/9, break tackle, ball; A1 at 21,8: 6/9/1/9; home: turn 8; away: turn 7 | 3 | break-tackle: yes
            Jump Up         | H1 at 10,8: 6/4/4/8, block, jump up, prone; A1 at 11,8; H2 at 10,2: 6/4/3/8, block; A2 at 14,2 | 6 | H1 block
            Hypnotic Gaze   | H1 at 10,8: 6/2/4/8, hypnotic gaze; A1 at 14,8: 6/5/3/9; A2 at 15,8: ball, 6/5/3/9 | 5 | gaze A
            Bombardier      | H1 at 10,8: 6/2/3/7, bombardier; A1 at 14,8; A2 at 14,9; A3 at 15,8 | 5 | H1 bomb; throw 1
            Ball & Chain    | H1 at 10,8: 3/7/3/7, ball & chain, no hands; A1 at 11,8 | 4 | swing east
            Chainsaw        | H1 at 10,8: 6/2/3/7, chainsaw; A1 at 11,8: 6/5/3/7 | 4 | block A1
            Stab            | H1 at 10,8: stab; A1 at 11,8: 6/5/3/7 | 4 | stab: yes
            Strip Ball      | H1 at 10,8: block, strip ball; A1 at 11,8: ball | 3 | strip-ball: yes
            Wrestle         | H1 at 10,8: wrestle; A1 at 11,8: block, ball | 2 | wrestle: yes
            Juggernaut      | H1 at 7,8: 6/4/3/8, juggernaut; A1 at 11,8: block, ball | 2 | juggernaut: yes
            Grab            | H1 at 10,8: 6/4/3/8, block, grab; A1 at 11,8 | 3 | grab: square
            Piling On       | H1 at 10,8: 6/4/3/8, block, piling on; A1 at 11,8; ball: 2,2 | 6 6 1 | piling-on: yes
            Dirty Player    | H1 at 10,8: dirty player; A1 at 13,8: prone | 3 | foul A1
            Sure Hands      | H1 at 10,8: sure hands; ball: 12,8; A1 at 25,2 | 1 5 | reroll sure-hands
            Pro             | H1 at 10,8: pro; ball: 12,8; A1 at 25,2 | 1 5 | reroll pro
            a team re-roll  | home: rerolls 1; H1 at 10,8; ball: 12,8; A1 at 25,2 | 1 5 | reroll team
            Sure Feet       | home: turn 8; away: turn 7; H1 at 19,8: sure feet, ball; A1 at 2,2 | 1 5 | reroll sure-feet
            Pass and Catch  | home: turn 8; away: turn 7; H1 at 12,8: pass, ball; H2 at 22,8: catch; A1 at 2,2 | 1 6 1 6 | reroll pass; catch: reroll catch
            Blood Lust      | H1 at 10,8: 6/4/4/8, blood lust; H2 at 10,12: thrall, acted; A1 at 11,8: ball | 1 5 | blood-lust: yes; path
            Sniper          | home: sniper; H1 at 12,8; A1 at 8,8: ball | 3 | snipe A1
            Cannonball      | home: cannonball; H1 at 12,8; A1 at 8,8: ball; A2 at 7,7 | 3 | cannonball
            a Wizard's bolt | home: wizard; H1 at 12,8; A1 at 8,8: ball | 3 | lightning A1
            his fireball    | home: wizard; H1 at 12,8; A1 at 8,8: ball; A2 at 7,7; A3 at 9,9; A4 at 7,9; A5 at 9,7 | 3 | fireball 8,8
            """)
    void inHisOwnTurn(String what, String position, String faces, String expected) {
        assertThat(Drill.of(BloodBowl.game(), position, "", faces).toString()).contains(expected);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            Dodge         | H1 at 10,8; A1 at 11,8: dodge       |                     | 5     | dodge: yes
            Fend          | H1 at 10,8; A1 at 11,8: fend        |                     | 3     | fend: yes
            Stand Firm    | H1 at 10,2; A1 at 10,1: stand firm  |                     | 3     | stand-firm: yes
            Side Step     | H1 at 10,2; A1 at 10,1: side step   |                     | 3     | side-step: square
            Wrestle       | H1 at 10,8: block; A1 at 11,8: wrestle |                  | 2     | wrestle: yes
            Dump-Off      | H1 at 10,8; A1 at 11,8: dump-off, ball; A2 at 13,8 |      | 5     | dump-off: square 13,8
            Shadowing     | H1 at 10,8; A1 at 11,8: shadowing   | H1 move; step 9,8   | 4     | shadowing: player A1
            Tentacles     | H1 at 10,8; A1 at 11,8: tentacles   | H1 move; step 9,8   | 4     | tentacles: player A1
            Diving Tackle | H1 at 10,8; A1 at 11,8: diving tackle | H1 move; step 9,8 | 4     | diving-tackle: yes
            Pass Block    | H1 at 10,8: ball; H2 at 16,8; A1 at 17,11: pass block | H1 pass; throw 16,8 | 4 | pass-block: player A1; step
            intercepting  | H1 at 10,8: ball; H2 at 16,8; A1 at 13,8 | H1 pass; throw 16,8 | 4 | player A1
            Diving Catch  | H1 at 10,8: ball; A1 at 14,9: diving catch | H1 pass; throw 13,8 | 6 | diving-catch: yes
            a caught bomb | H1 at 10,8: bombardier; A1 at 13,8  | H1 bomb; throw 13,8 | 6 6 3 | bombardier: square
            Lifebuoy      | away: lifebuoy; H1 at 10,2; A1 at 10,1: 6/3/1/10 |        | 3     | lifebuoy: yes
            Shark Bait    | away: shark bait; H1 at 10,2; A1 at 10,1 |                | 3 1 3 | shark-bait: yes
            the surgeon   | away: surgeon; H1 at 10,8; A1 at 11,8 |                   | 6     | dead: yes
            Kick          | kick-off: away; H1 at 10,8; A1 at 20,8: kick |            | 3     | kick: yes
            Kick-Off Return | kick-off: away; H1 at 10,4: kick-off return; A1 at 20,8 | | 3   | kick-off-return: player H1; step
            """)
    void inTheOtherCrews(String what, String position, @Nullable String script, String faces, String expected) {
        assertThat(Drill.of(BloodBowl.game(), position, script == null ? BLOCK : script, faces)
                        .toString())
                .contains(expected);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            the apothecary  | away: apothecary; H1 at 10,8; A1 at 11,8                       | 6           | dead: yes
            a wandering one | away: wandering apothecary; H1 at 10,8; A1 at 11,8             | 6           | dead: yes
            Igor            | away: undead, igor; H1 at 10,8; A1 at 11,8: regeneration       | 6 6 6 6 6 6 6 1 | dead: yes
            """)
    void ashore(String what, String position, String faces, String expected) {
        assertThat(Drill.of(BloodBowl.game().rule("edition", "classic"), position, BLOCK, faces)
                        .toString())
                .contains(expected);
    }

    /** Between them, these teams may buy everything. */
    @ParameterizedTest
    @CsvSource({"pirate, human", "classic, human", "classic, undead"})
    void withMoneyEnoughHeBuysEverythingOnSale(String edition, String team) {
        Match<BloodBowlState, BloodBowlAction> match = BloodBowl.game()
                .rule("edition", edition)
                .scenario(team + "-v-orc")
                .away(crew -> crew.withReRolls(8).withFanFactor(9))
                .home(crew -> crew.withTreasury(5_000_000))
                .start(Dice.seeded(1));
        Vector<BloodBowlAction> bought = Vector.empty();
        while (match.state().prompt().get().topic() != Topic.TOSS) {
            boolean converts = match.state().prompt().get().topic() == Topic.CONVERT_BOOTY
                    && match.toAct().contains(0);
            BloodBowlAction action = converts ? new Convert(5_000_000) : Drill.choice(match.state());
            bought = match.toAct().contains(0) ? bought.append(action) : bought;
            match = match.then(action);
        }

        assertThat(bought)
                .containsAll(match.state()
                        .rules()
                        .market()
                        .goodsFor(match.state().crew(0).list())
                        .map(Buy::new));
        assertThat(match.state().players(0).size())
                .isGreaterThan(Crews.readyMade(team).members().size());
    }
}
