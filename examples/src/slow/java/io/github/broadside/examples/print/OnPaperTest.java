package io.github.broadside.examples.print;

import static io.github.broadside.core.table.Length.inches;
import static io.github.broadside.core.table.Point.at;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.Media;
import io.github.broadside.bloodbowl.BloodBowl;
import io.github.broadside.boats.Boats;
import io.github.broadside.core.Setup;
import io.github.broadside.core.table.Box;
import io.github.broadside.dice.Dice;
import io.github.broadside.examples.Chromium;
import io.github.broadside.examples.print.Printout.Content;
import io.github.broadside.fleet.Fleet;
import io.github.broadside.musket.Musket;
import io.github.broadside.skirmish.CombatEvent;
import io.github.broadside.skirmish.Pirate;
import io.github.broadside.skirmish.Skirmish;
import io.github.broadside.skirmish.cards.Deck;
import io.github.broadside.skirmish.combat.Gun;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The pages as a browser lays them out. It has 96 pixels to the inch. */
class OnPaperTest {
    @RegisterExtension
    static final Chromium CHROMIUM = new Chromium();

    private static Page paper() {
        Page page = CHROMIUM.open(new Browser.NewContextOptions(), request -> false);
        page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));
        return page;
    }

    /** The different sizes, in hundredths of an inch, that some elements have. */
    private static List<?> sizes(Page page, String selector) {
        return (List<?>) page.evalOnSelectorAll(selector, """
                all => [...new Set(all.map(each => each.getBoundingClientRect())
                    .map(box => Math.round(box.width / 0.96) + ' by ' + Math.round(box.height / 0.96)))]""");
    }

    private static void assertNothingSpills(Page page) {
        assertThat(sizes(page, ".page")).as("190 by 258 mm").isEqualTo(List.of("748 by 1016"));
        assertThat(page.evalOnSelectorAll(".card > div, .topic, .row", """
                all => all.filter(box => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
                    .map(box => box.textContent)""")).isEqualTo(List.of());
    }

    @Test
    void theKitFitsBothPapersAtItsTrueSize() {
        Page page = paper();
        page.setContent(PrintTest.print(Skirmish.game()));

        assertNothingSpills(page);
        assertThat(sizes(page, ".card")).as("60 by 80 mm").isEqualTo(List.of("236 by 315"));
        assertThat(sizes(page, "[data-template=blunderbuss-12] polygon.cut")).isEqualTo(List.of("400 by 1200"));
        assertThat(sizes(page, "[data-template=grape] polygon.cut")).isEqualTo(List.of("600 by 1800"));
        assertThat(sizes(page, "[data-template=ball] rect.band")).isEqualTo(List.of("80 by 200"));
        assertThat(sizes(page, "[data-template=ball] polygon.cut")).isEqualTo(List.of("80 by 1000"));
        assertThat(page.locator("[data-template^=key]").count()).isZero();
        assertThat(sizes(page, ".scale .in")).isEqualTo(List.of("400 by 10"));
        for (String format : List.of("A4", "Letter")) {
            String pdf = new String(page.pdf(new Page.PdfOptions().setFormat(format)), ISO_8859_1);
            assertThat(Pattern.compile("/Type /Page\\b").matcher(pdf).results()).hasSize(15);
        }
    }

    @Test
    void aWideConeIsTheOneThatTheGameLays() {
        var duel = Skirmish.game()
                .rule("spread-width", "20")
                .table(inches(40), inches(24))
                .side("Ours", side -> side.pirate(Pirate.named("Ned").with(Gun.BLUNDERBUSS), at(20, 2)))
                .side("Theirs", side -> side.pirate(Pirate.named("Bob").with(Gun.BLUNDERBUSS), at(20, 10)));
        var match = duel.start(Dice.seeded(1));
        while (match.events(CombatEvent.Fired.class).isEmpty()) {
            var shot = match.menu()
                    .toVector()
                    .find(action -> action.toJson().get("kind").text().equals("shoot"));
            match = match.then(shot.getOrElse(match.menu().first()));
        }
        Box cone = match.events(CombatEvent.Fired.class).head().cone().get().box();
        Page page = paper();
        page.setContent(PrintTest.print(duel, Content.TEMPLATES));

        assertNothingSpills(page);
        assertThat(sizes(page, "[data-template^=blunderbuss] polygon.cut"))
                .isEqualTo(List.of(Math.round(100 * (cone.east() - cone.west())) + " by "
                        + Math.round(100 * (cone.north() - cone.south()))));
        assertThat(page.locator("[data-template^=blunderbuss] figcaption").allTextContents())
                .map(caption -> caption.replace("Blunderbuss ", ""))
                .containsExactlyInAnyOrder("1a", "1b", "1c", "2a", "2b", "2c");
    }

    @Test
    void noWordIsCutOffANarrowCone() {
        Page page = paper();
        for (String width : List.of("1", "2", "3", "4")) {
            page.setContent(PrintTest.print(
                    Skirmish.game().rule("spread-width", width).rule("grape-width", width), Content.TEMPLATES));

            assertNothingSpills(page);
            assertThat(page.evalOnSelectorAll("figure g[clip-path] > text", """
        all => all.filter(text => {
            const outline = text.closest('svg').querySelector('polygon.cut'), box = text.getBBox();
            return text.textContent && !outline.isPointInFill(new DOMPoint(box.x, text.getAttribute('y') - 0.04));
        }).map(text => text.textContent)"""))
                    .as(width + " wide")
                    .isEqualTo(List.of());
            assertThat(page.locator("figure text").allTextContents())
                    .contains("The point touches the firer's base.", "D6: 1–2 dead, 3–4 red", "5 yellow, 6 unhurt");
        }
    }

    @Test
    void eachSheetIsOnePage() {
        Page page = paper();
        for (Setup<?, ?> setup : List.of(
                Musket.game(),
                Fleet.game().scenario("club-night").rule("command-ships", "on").rule("crippled-ships", "on"),
                Boats.game(),
                BloodBowl.game(),
                BloodBowl.game().rule("edition", "classic"),
                Boats.game().rule("point", "11.25").rule("gun-damage-die", "20"))) {
            page.setContent(PrintTest.print(setup));
            assertNothingSpills(page);
        }
    }

    @Test
    void theWordiestCardStillFits() {
        Page page = paper();
        var deck = Deck.empty()
                .with(new Wordy("yarn", "A Yarn", "Spin me a yarn, ".repeat(49)), 1)
                .with(new Wordy("name", "Long Name ".repeat(78), ""), 1);
        page.setContent(PrintTest.print(Skirmish.game().rules(rules -> rules.withDeck(deck)), Content.PLAY_DECK));

        assertNothingSpills(page);
    }
}
