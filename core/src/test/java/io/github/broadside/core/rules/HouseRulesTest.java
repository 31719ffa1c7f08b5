package io.github.broadside.core.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.table.Length;
import io.github.broadside.core.table.Unit;
import io.github.broadside.core.text.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HouseRulesTest {
    enum Tide {
        EBB,
        HIGH_WATER
    }

    record Grog(int rum, int water) {}

    static final class Articles extends HouseRules<Articles> {
        static final HouseRule<Tide> TIDE = HouseRule.choice("tide", "The tide.", Tide.HIGH_WATER);
        static final HouseRule<Boolean> PARROTS = HouseRule.flag("parrots", "Parrots are allowed.");
        static final HouseRule<Integer> CAP = HouseRule.roundCap(10);
        static final HouseRule<Grog> GROG = HouseRule.data("grog", "The mix.", Grog.class, "navy", new Grog(1, 4));
        static final Articles STANDARD = new Articles(Settings.usual(TIDE, PARROTS, CAP, GROG));

        Articles(Settings settings) {
            super(settings, Articles::new);
        }

        static Articles fromJson(Json json, JsonReader reader) {
            return STANDARD.stored(json, reader);
        }

        Articles asStored(String json) {
            return stored(Json.parse(json), JsonReader.plain());
        }
    }

    @Test
    void eachRuleListsItsValuesWithTheUsualOneFirst() {
        assertThat(Articles.STANDARD.all().map(rule -> rule.values().mkString("|")))
                .containsExactly("high-water|ebb", "off|on", "10", "navy");
    }

    @Test
    void rulesAreChangedByNameHoweverThatIsTyped() {
        Articles changed =
                Articles.STANDARD.with(" Tide", "EBB").with("parrots", "true").with("Round Cap", " 7");

        assertThat(changed).hasToString("{\"tide\":\"ebb\",\"parrots\":\"on\",\"round-cap\":7,\"grog\":\"navy\"}");
    }

    @Test
    void aValueWithNoNameIsWrittenOutInFull() {
        Articles strong = Articles.STANDARD.with(Articles.GROG, new Grog(1, 1));

        assertThat(Json.of(strong).get("grog")).hasToString("{\"rum\":1,\"water\":1}");
        assertThat(Json.parse(strong.toString()).as(Articles.class))
                .isEqualTo(strong)
                .isNotEqualTo(Articles.STANDARD);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            wind      | fair  | Unknown house rule "wind"; choose from tide, parrots, round-cap, grog
            tide      | neap  | Unknown tide "neap"; choose from high-water, ebb
            grog      | neat  | Unknown grog "neat"; choose from navy
            parrots   | maybe | Unknown parrots "maybe"; choose from off, on
            round-cap | 0     | round-cap is from 1 to 1000000, not 0
            round-cap | 1-0   | For round-cap: Expected a whole number, but found "1-0"
            round-cap | many  | For round-cap: Expected a whole number, but found "many"
            """)
    void aBadRuleNamesTheChoices(String name, String value, String message) {
        assertThatThrownBy(() -> Articles.STANDARD.with(name, value))
                .isInstanceOf(BadInputException.class)
                .hasMessage(message);
    }

    @Test
    void aMinusSignIsNotMistakenForAHyphenInTheNameOfAValue() {
        HouseRule<Length> plank = HouseRule.data("plank", "Its length.", Length.class, "2in", Length.inches(2));
        var articles = new Articles(HouseRules.Settings.usual(plank));

        assertThat(articles.with("plank", "2 IN")).isEqualTo(articles);
        assertThatThrownBy(() -> articles.with("plank", "-2in")).hasMessageContaining("cannot be negative");
        assertThatThrownBy(() -> Articles.STANDARD.with("round-cap", "-10")).hasMessageContaining("not -10");
    }

    @Test
    void aRangeInInchesTakesAnyLengthThatComesToWholeInches() {
        HouseRule<Integer> range = HouseRule.length("range", "How far.", Unit.INCHES, 12, 1, 48);
        var articles = new Articles(HouseRules.Settings.usual(range));

        assertThat(articles.with("range", "18")).hasToString("{\"range\":18}");
        assertThat(articles.with("range", "1' 6\"")).hasToString("{\"range\":18}");
        assertThat(articles.with("range", "1'2")).hasToString("{\"range\":14}");
        assertThatThrownBy(() -> articles.with("range", "2½ in")).hasMessageContaining("whole number of inches");
        assertThatThrownBy(() -> articles.with("range", "5 ft")).hasMessageContaining("1 to 48, not 60");
    }

    @Test
    void aNumberCanBeGivenByItsName() {
        HouseRule<Integer> lashes =
                HouseRule.number("lashes", "How many.", 6, 0, 39).or("none", 0);

        assertThat(new Articles(HouseRules.Settings.usual(lashes)).with("lashes", "None"))
                .hasToString("{\"lashes\":0}");
    }

    @Test
    void aRuleWithNoValueSaysSo() {
        assertThatThrownBy(() -> Json.parse("{\"tide\": null}").as(Articles.class))
                .hasMessage("Line 1: The house rule \"tide\" needs a value");
    }

    @Test
    void aMatchStoredBeforeARuleWasAddedGoesOnAsItWasPlayedAndIsWrittenAsItWas() {
        HouseRule<Tide> added = Articles.TIDE.formerly(Tide.EBB);
        var articles = new Articles(HouseRules.Settings.usual(added, Articles.CAP));

        Articles old = articles.asStored("{\"round-cap\":7}");

        assertThat(old.get(added)).isEqualTo(Tide.EBB);
        assertThat(old).hasToString("{\"round-cap\":7}");
        assertThat(articles.with("round-cap", "7").get(added)).isEqualTo(Tide.HIGH_WATER);
        assertThat(articles.asStored(articles.toString())).isEqualTo(articles);
        assertThat(old.with("tide", "ebb")).hasToString("{\"tide\":\"ebb\",\"round-cap\":7}");
    }
}
