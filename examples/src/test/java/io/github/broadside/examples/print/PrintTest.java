package io.github.broadside.examples.print;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.broadside.bloodbowl.BloodBowl;
import io.github.broadside.boats.Boats;
import io.github.broadside.core.Setup;
import io.github.broadside.core.box.Games;
import io.github.broadside.core.rules.OwnRule;
import io.github.broadside.examples.Launch;
import io.github.broadside.examples.Ran;
import io.github.broadside.examples.cards.Sawbones;
import io.github.broadside.examples.cli.Broadside;
import io.github.broadside.examples.owngame.BoastBox;
import io.github.broadside.examples.ownrules.Rain;
import io.github.broadside.examples.print.Printout.Content;
import io.github.broadside.fleet.Fleet;
import io.github.broadside.musket.Musket;
import io.github.broadside.skirmish.Pirate;
import io.github.broadside.skirmish.Skirmish;
import io.github.broadside.skirmish.SkirmishParts;
import io.github.broadside.skirmish.cards.Card;
import io.github.broadside.skirmish.combat.Gun;
import io.github.broadside.skirmish.combat.Wound;
import io.vavr.collection.Vector;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What is on the pages. */
class PrintTest {
    @TempDir
    Path folder;

    static String print(Setup<?, ?> setup, Content... only) {
        return Printout.of(Games.named(setup.game().name()), setup, Vector.of(only), false)
                .html();
    }

    /** A page's words, with a bar between one cell or paragraph and the next. */
    private static String words(String html) {
        return html.substring(html.indexOf("<section")).replaceAll("(<[^>]*>\\s*)+", "|");
    }

    private static String sheet(Setup<?, ?> setup) {
        return words(print(setup, Content.SHEET));
    }

    private static Vector<String> found(String pattern, String html) {
        return Vector.ofAll(Pattern.compile(pattern).matcher(html).results().map(match -> match.group(1)));
    }

    @Test
    void theHuntHasAllThatItsAuthorAsksFor() {
        String kit = print(Skirmish.game().seats(5));
        Vector<String> decks = found("data-deck=\"([^\"]*)", kit);

        assertThat(decks.distinct().map(deck -> deck + " " + decks.count(deck::equals)))
                .containsExactly("Pirates 50", "Play deck 38", "Treasure maps 7", "Black Spot deck 5");
        assertThat(found("<bdi>(Trap|Blank)<", kit)).hasSize(4 + 8);
        assertThat(words(kit)).contains("Jeff Herbert", "|The Captain|Captain Grimsby|", "|Devil's Hole|");
        assertThat(found("href=\"#([^\"]*)", kit)).allMatch(id -> kit.contains("id=\"" + id + "\""));
    }

    @Test
    void everyCardOfTheGameHasItsSmallPrint() {
        var cards = Skirmish.GAME.components().filter(Card.class::isInstance).map(Card.class::cast);

        assertThat(cards)
                .allMatch(card -> SmallPrint.of(
                                card, Skirmish.game().layOut().get().rules())
                        .isDefined());
    }

    @Test
    void cardsFollowTheHouseRulesAndIncludeOnesOwn() {
        var setup = Skirmish.game()
                .card(new Sawbones(), 2)
                .rule("trap", "wound-roll")
                .rule("cannibals", "on");
        String deck = print(setup, Content.PLAY_DECK);

        assertThat(found("<bdi>(The Sawbones|Cannibals)<", deck)).hasSize(3);
        assertThat(deck)
                .contains("is cured on a D6 of 3 or more", "Throw for his wound")
                .doesNotContain("It kills him.");
    }

    @Test
    void aCardThatWouldNotFitIsRefused() {
        var setup = Skirmish.game().card(new Wordy("yarn", "A", "y".repeat(800)), 1);

        assertThatThrownBy(() -> print(setup)).hasMessageContainingAll("yarn", "801", "800");
    }

    @Test
    void aCardOnTheClassPathIsKnownByItsId() throws Exception {
        Path page = folder.resolve("deck.html");

        Launch.run(Launch.in(
                        folder,
                        Launch.java(Launch.CLASS_PATH + File.pathSeparator + Launch.ROOT.resolve("examples/own-cards"))
                                .appendAll(Vector.of(
                                        Broadside.class.getName(),
                                        "print",
                                        "skirmish",
                                        "--only",
                                        "play-deck",
                                        "--rule",
                                        "deck={\"sawbones\":3}",
                                        "--html",
                                        page.toString()))))
                .text();

        assertThat(found("<bdi>([^<]*)<", Files.readString(page))).isEqualTo(Vector.fill(3, "The Sawbones"));
    }

    @Test
    void aDeckCanStartFromTheStandardOne() {
        var setup = Skirmish.game().rule("deck", "{\"standard\": true, \"blank\": 1}");

        assertThat(setup.layOut().get().rules().deck().cards()).hasSize(38 - 7);
        assertThatThrownBy(() -> setup.rule("deck", "{\"standard\": true, \"trap\": 0, \"Trap\": 2}"))
                .hasMessageContaining("twice");
    }

    @Test
    void namesStayText() {
        String name = "<img src=x> & \"%s\"";
        var crew = Vector.range(0, 30)
                .map(n -> Pirate.named(n == 1 ? name : "Hand " + n).titled());
        var rule = OwnRule.named("odd", "</style><script>%d")
                .modifying(SkirmishParts.BLOW, 1, "odd")
                .givenTo(name);

        assertThat(print(Skirmish.game().crew(crew).rules(rules -> rules.with(rule))))
                .contains("&lt;img src=x&gt; &amp; &quot;%s&quot;", "&lt;script&gt;%d")
                .doesNotContain("<img", "<script");
    }

    @Test
    void aBackShowsOnlyTheDeckAndLiesBehindItsFace() {
        String kit = Printout.of(
                        Games.named("skirmish"),
                        Skirmish.game(),
                        Vector.of(Content.SHEET, Content.MAPS, Content.BLACK_SPOT),
                        true)
                .html();

        assertThat(found("class=\"page (\\w+)", kit))
                .containsExactly("sheet", "back", "cards", "back", "cards", "back");
        assertThat(found("(<svg class=\"reverse\".*?</svg>)", kit).distinct()).hasSize(2);
        assertThat(found("(<div></div>|Treasure maps(?=</text>)|Black Spot deck(?=</text>))", kit)
                        .drop(6))
                .containsExactly(
                        "Black Spot deck",
                        "Black Spot deck",
                        "Treasure maps",
                        "<div></div>",
                        "Black Spot deck",
                        "Black Spot deck");
    }

    @Test
    void theMusketSheetFollowsItsTableAndTheRain() {
        // At 40 cm 61 in 100 hit. In the open a third of those kill, or on the D10 four tenths; rain spoils a third.
        assertThat(sheet(Musket.game())).contains("|40|20% / 20%|", "|Open|1–2 (33%)|3–4 (33%)|5–6 (33%)|", "Deathzap");
        assertThat(sheet(Musket.game().rule("effect-table", "d10")))
                .contains("|40|24% / 18%|", "|7–10 (40%)|", "effect-table = d10");
        assertThat(sheet(Musket.game().rules(rules -> rules.with(Rain.RULE))))
                .contains("|40|14% / 14%|", "But see rain", Rain.RULE.about());
    }

    @Test
    void theFleetSheetHasEachKindOfShip() {
        assertThat(sheet(Fleet.game())).contains("|4|6|2|4|6|", "|Each die needs|2+|2+|3+|4+|5+|6+|");
        assertThat(sheet(Fleet.game().rule("crippled-ships", "on"))).contains("|4|6|2|4|6|3 in, 1|");
    }

    @Test
    void theBoatsSheetFollowsItsFigures() {
        assertThat(sheet(Boats.game().rule("drown-on", "3").rule("strong-current-gain", "4")))
                .contains("|drowned|D6: 1–3 (50%)|", "|Strong current|−2|+4|", "|4 in|1|8|16|4|2|16|");
    }

    @Test
    void theSkirmishSheetFollowsAClubsTable() {
        var mild = OwnRule.named("mild", "Grape is mild.")
                .table(
                        SkirmishParts.GRAPE,
                        "2d6",
                        rows -> rows.on(2, Wound.DEAD).on(3, 12, Wound.NONE));
        var longArms = OwnRule.named("long-arms", "Pistols carry 10 inches.")
                .setting(SkirmishParts.RANGE, 10, pirate -> pirate.gun().contains(Gun.PISTOL));

        assertThat(sheet(Skirmish.game()))
                .contains("|Pistol D6|17%|33%|67%|100%|", "|Grape|1–2 (33%)|3–4 (33%)|5 (17%)|");
        assertThat(sheet(Skirmish.game().rule("to-hit", "closer-is-easier"))).contains("|Pistol D6|100%|83%|50%|17%|");
        assertThat(sheet(Skirmish.game().rules(rules -> rules.with(mild).with(longArms))))
                .contains("|Grape 2D6|2 (3%)|–|–|", "|Pistol D10|10%|20%|");
    }

    @Test
    void theBloodBowlSheetFollowsItsEdition() {
        assertThat(sheet(BloodBowl.game()))
                .contains("Overboard", "Surgeon", "the score stands|2|3%|")
                .doesNotContain("Blizzard");
        assertThat(sheet(BloodBowl.game().rule("kraken", "roll-again")))
                .contains("|Throw again|2|")
                .doesNotContain("Kraken:");
        assertThat(sheet(BloodBowl.game().rule("edition", "classic")))
                .contains("Apothecary", "Blizzard", "gains a bribe|2|3%|", "sends the fouler off")
                .doesNotContain("Overboard", "Kraken", "Grog");
    }

    @Test
    void aStrangersGameGetsAPlainSheet() {
        var box = new BoastBox();

        assertThat(words(Printout.of(box, box, Vector.empty(), false).html()))
                .contains("|Boast|", "|Scenarios:|tavern|");
        assertThat(PlainSheet.of(Games.untyped("musket"), Musket.game().layOut().get())
                        .map(topic -> topic.html().markup())
                        .mkString())
                .contains("<th>stands</th><td>50%</td>", "It depends on distance");
    }

    @Test
    void theCommandWritesOverNothingButItsOwnFile() throws IOException {
        Path page = folder.resolve("sheet.html");
        Path notes = Files.writeString(folder.resolve("notes.html"), "mine");

        Ran.command("print fleet --html", page).text();
        assertThat(Ran.command("print musket --json --html", page)
                        .json()
                        .get("pages")
                        .integer())
                .isEqualTo(1);
        assertThat(page).content(UTF_8).contains("Deathshot");
        assertThat(Ran.command("print musket --html", notes).refusal()).contains("is not a printout");
        assertThat(notes).hasContent("mine");
        assertThat(Ran.command("print skirmish --scenario brawl --only maps --html", page)
                        .refusal())
                .contains("no maps", "sheet, pirates, templates");
    }
}
