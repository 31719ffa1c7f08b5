package io.github.broadside.bloodbowl;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Situations that engines are apt to get wrong, each as the Competition Rules Pack has it. */
class SettledCasesTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
        A Titchy marker forces a dodge | H1 at 10,8; A1 at 11,8: titchy | H1 move; step 10,7 | 2 2+2 | H1 prone 10,7; A1 11,8; turnover
        He takes nothing from it | H1 at 10,8; A1 at 11,8: titchy | H1 move; step 10,7 | 3 | H1 10,7; A1 11,8
        A Titchy dodger counts tackle zones | H1 at 10,8: titchy; A1 at 11,8 | H1 move; step 10,7 | 2 2+2 | H1 prone 10,7; A1 11,8; turnover
        A prone tail is no hindrance | H1 at 10,8; A1 at 11,8; A2 at 11,9: prone, prehensile tail | H1 move; step 9,8 | 3 | H1 9,8; A1 11,8; A2 prone 11,9
        Break Tackle cannot save a 1 | H1 at 10,8: 6/6/1/8, break tackle; A1 at 11,8 | H1 move; step 9,8 | 1 2+2 | H1 prone 9,8; A1 11,8; turnover
        A diving tackler lies down even if his man falls | H1 at 10,8; A1 at 11,8: diving tackle | H1 move; step 9,8; yes | 4 2+2 | H1 prone 9,8; A1 prone 10,8; turnover
        No Hands on the ball is a turnover | H1 at 10,8: no hands; ball: 11,8 | H1 move; step 11,8 | E | H1 11,8; ball 12,8; turnover
        A diver has no bonus for a pass beside him | H1 at 5,8: ball; H2 at 8,9: diving catch | H1 pass; throw 8,8; yes | 6 2 E | H1 5,8; H2 8,9; ball 9,9; turnover
        Safe Throw keeps the ball in hand | H1 at 5,8: ball, safe throw | H1 pass; throw 13,8 | 2 | H1* 5,8
        The ruler is wider than a straight line | H1 at 8,8: ball; A1 at 11,9 | H1 pass; throw 14,8; player A1 | 6 | H1 8,8; A1* 11,9; turnover
        Mighty Blow follows a push | H1 at 10,8: mighty blow; A1 at 11,8 | H1 block; block A1; square 12,8; no | 6 4+4 3+4 | H1 10,8; A1 stunned 12,8
        Mighty Blow helps Claw to its 8 | H1 at 10,8: block, claw, mighty blow; A1 at 11,8: 6/3/3/10 | H1 block; block A1 | 2 3+4 3+4 | H1 10,8; A1 stunned 11,8
        Grab is not for a Blitz | H1 at 10,2: grab; A1 at 10,1 | H1 blitz; block A1; square 10,0; no | 3 2+2 | H1 10,2; A1 reserve
        Juggernaut follows up past Fend | H1 at 10,8: juggernaut; A1 at 11,8: fend | H1 blitz; block A1; square 12,8; yes | 3 | H1 11,8; A1 12,8
        A falling carrier scores nothing | H1 at 3,8; A1 at 2,8: ball | H1 block; block A1; square 1,8; no | 6 2+2 S | H1 3,8; A1 prone 1,8; ball 1,9
        A ball under a falling man bounces once | H1 at 10,8; A1 at 11,8; ball: 12,8 | H1 block; block A1; square 12,8; no | 6 2+2 E | H1 10,8; A1 prone 12,8; ball 13,8
        The ball waits for both armour rolls | H1 at 10,8; A1 at 11,8: ball | H1 block; block A1 | 2 2+2 5+5 4+4 W | H1 knocked-out; A1 prone 11,8; ball 10,8; turnover
        Stand Firm stops a whole chain | H1 at 10,8; A1 at 11,8; A2 at 12,7; A3 at 12,8: stand firm; A4 at 12,9 | H1 block; block A1; square 12,8; yes | 3 | H1 10,8; A1 11,8; A2 12,7; A3 12,8; A4 12,9
        A marked team-mate does not assist a foul | H1 at 10,8; H2 at 12,8; A1 at 11,8: prone; A2 at 13,8 | H1 foul; foul A1 | 3+5 | H1 10,8; H2 12,8; A1 prone 11,8; A2 13,8
        Dirty Player is kept for the injury | H1 at 10,8: dirty player; A1 at 11,8: prone | H1 foul; foul A1 | 4+5 3+4 | H1 10,8; A1 knocked-out
        Sneaky Git is no help on the injury roll | H1 at 10,8: sneaky git; A1 at 11,8: prone | H1 foul; foul A1 | 4+5 1+1 | H1 sent-off; A1 stunned 11,8; turnover
        Two doubles take one bribe | home: bribe; H1 at 10,8; A1 at 11,8: prone | H1 foul; foul A1; yes | 5+5 1+1 2 | H1 10,8; A1 stunned 11,8
        A Stunty's 9 is badly hurt with no roll | H1 at 10,8; A1 at 11,8: prone, stunty | H1 foul; foul A1 | 4+5 4+5 | H1 10,8; A1 casualty badly-hurt
        Thick Skull spares only an 8 | H1 at 10,8; A1 at 11,8: prone, stunty, thick skull | H1 foul; foul A1 | 4+5 3+4 | H1 10,8; A1 knocked-out
        A corner belongs to its end line | H1 at 2,1; ball: 1,1 | H1 move; step 1,1 | 1 N 3 2+2 S | H1 1,1; ball 5,2; turnover
        """)
    void goesByTheBook(String name, String position, String script, String dice, String after) {
        assertThat(Scene.classic(position).play(script, dice)).hasToString(after);
    }
}
