package io.github.broadside.boats;

import static io.github.broadside.core.table.Angle.WEST;
import static io.github.broadside.core.table.Point.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.broadside.core.Refusal;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.dice.Dice;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OrderTextTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            END                                        | end-turn
            Abandon Ship Gig at (30, 6) facing W with 4 | abandon-ship Gig 30,6 west with 4
            row  Gig ahead 2.54 cm, stbd 30, astern 1  | row Gig ahead 1 starboard 30 astern 1
            row together "Port" Gig port 45            | row-together "Port" Gig port 45
            fire Launch Skiff                          | fire Launch at Skiff
            load Gig 2 loads and 1 light by 4 stern    | load Gig 2 loads and 1 light cannon by 4 stern
            get out Gig to 6,9 laden                   | get-out Gig 6,9 laden
            tow 30 2 NE 1.5                            | tow 30 2 north-east 1.5
            """)
    void ordersAreReadAsPeopleTypeThem(String typed, String tidy) {
        assertThat(Boats.GAME.text(Boats.GAME.parse(typed))).isEqualTo(tidy);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            paddle Gig               | abandon-ship
            row Gig sideways 3       | '[ahead|astern INCHES] [port|starboard DEGREES]'
            unload Gig -1 loads by 1 | not -1
            tow up 3                 | Write: tow HEADING INCHES
            """)
    void aBadOrderSaysWhatWouldDo(String typed, String advice) {
        assertThatThrownBy(() -> Boats.GAME.parse(typed))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(advice);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "row Gig",
                "row Gig ahead 1e308 ahead 1e308",
                "row Gig port 1e308",
                "row-together",
                "row-together Gig Gig ahead 1",
                "lower AnneA 1e308,-1e308 east with 1",
                "lower AnneA 30,13 east with -1",
                "embark Gig 2000000000",
                "chain-aboard Gig 1 load from 1e308,1e308",
                "chain-ashore Gig 0 loads to 5,10",
                "get-out Gig 1e308,0",
                "get-out AnneA 5,5",
                "board Gig",
                "board Gig Anne-1 Anne-1",
                "board Gig Mary-1",
                "go Anne-1",
                "go Anne-1 1e308,1e308",
                "right AnneA by Anne-1",
                "fire Gig at Nobody",
                "tow",
                "tow 30 1e308 east 1e308",
                "sail",
                "sail ahead 1e308",
                "take-in-tow Gig Gig",
                "take-in-tow Gig AnneA",
                "take-prize",
                "slip-tow",
                "heave-to",
                "hoist AnneA",
                "unload Gig 1 load by 0"
            })
    void anAbsurdOrderIsRefusedWithASentence(String order) {
        var match = Harbour.play(
                Harbour.with(Harbour.afloat("Gig", 4, at(10, 10), WEST, 4)).start(Dice.given()), "get-out Gig 6.5,12");

        Refusal refusal = match.check(Boats.GAME.parse(order)).get();

        assertThat(refusal.toJson().get("message").text()).isNotBlank();
    }
}
