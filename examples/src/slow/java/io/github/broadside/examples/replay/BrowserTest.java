package io.github.broadside.examples.replay;

import static io.github.broadside.examples.Ran.command;
import static io.github.broadside.examples.Ran.typing;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import io.github.broadside.core.Save;
import io.github.broadside.core.box.Games;
import io.github.broadside.core.picture.Mark;
import io.github.broadside.core.picture.Picture;
import io.github.broadside.examples.Chromium;
import io.github.broadside.examples.HoardBox;
import io.vavr.collection.Vector;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BrowserTest {
    @RegisterExtension
    static final Chromium CHROMIUM = new Chromium();

    private static final int PHONE = 360;

    private Page page;
    private Path file;
    private Path save;

    @BeforeEach
    void openWithNoNetwork(@TempDir Path folder) {
        file = folder.resolve("page.html");
        save = folder.resolve("save.json");
        page = CHROMIUM.open(
                new Browser.NewContextOptions().setOffline(true).setViewportSize(1000, 640), request -> false);
    }

    /** Ann strolls, digs a coin up on a 77 and is passed twice; Bob digs in vain. The passes show nothing. */
    private void openShortGame(String scenario) {
        String typed = "stroll\ndig\n77\nkeep pass\ndig\n12\n";
        typing(typed, "play hoard --bots human --real-dice --scenario", scenario, "--save", save)
                .text();
        typing("", "replay", save, "--html", file).text();
        page.navigate(file.toUri().toString());
    }

    private String text(String selector) {
        return page.textContent(selector);
    }

    static Vector<String> games() {
        return Games.installed().map(box -> box.game().name());
    }

    @ParameterizedTest
    @MethodSource("games")
    void everyGamesLastFrameShowsItsLastPositionEvenOnAPhone(String game) {
        command("play --seed 1 --stop-after 60 --json", game, "--html", file, "--save", save)
                .text();
        Picture last = Save.read(save).load(Games.named(game).game()).match().picture();
        page.setViewportSize(PHONE, 740);
        page.navigate(file.toUri().toString());

        page.keyboard().press("End");

        assertThat(text("h1")).isEqualTo(last.title().isEmpty() ? game : last.title());
        assertThat(text("#caption")).isEqualTo(last.caption());
        assertThat(page.evalOnSelectorAll("#marks [data-piece]", "all => all.map(piece => piece.dataset.piece)"))
                .isEqualTo(last.marks()
                        .filter(Mark.Piece.class::isInstance)
                        .map(piece -> ((Mark.Piece) piece).id())
                        .toJavaList());
        assertThat(page.locator("#key li").count()).isEqualTo(last.key().size());
        assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(PHONE);
        assertThat(page.locator("#table > svg").boundingBox().width).isGreaterThan(0.9 * PHONE);
    }

    @Test
    void onAPhoneALinkedStepIsScrolledIntoView() {
        command("play fleet --seed 1 --stop-after 30 --json --html", file).text();
        page.setViewportSize(PHONE, 740);

        page.navigate(file.toUri() + "#30");

        BoundingBox story = page.locator("#story").boundingBox();
        BoundingBox now = page.locator("#story .now").boundingBox();
        assertThat(now.y + now.height).isLessThanOrEqualTo(story.y + story.height + 1);
    }

    @Test
    void theMouseStepsAndScrubs() {
        openShortGame("plain");
        assertThat(text("#place")).isEqualTo("0 / 5");

        page.click("#next");
        assertThat(text("#story .now")).isEqualTo("Ann strolls.");
        page.click("#last");
        page.click("#back");
        assertThat(text("#place")).isEqualTo("2 / 5");
        page.click("#story li:first-child");
        assertThat(text("#place")).isEqualTo("0 / 5");

        BoundingBox bar = page.locator("#scrub").boundingBox();
        page.mouse().click(bar.x + bar.width - 2, bar.y + bar.height / 2);
        assertThat(text("#story .ending")).contains("unfinished");
    }

    @Test
    void theKeyboardStepsJumpsAndPlays() {
        openShortGame("plain");

        page.keyboard().press("PageDown");
        assertThat(text("#story .now .heading")).isEqualTo("Turn 2");
        page.keyboard().press("ArrowLeft");
        assertThat(text("#place")).isEqualTo("1 / 5");

        page.selectOption("#speed", "10");
        page.keyboard().press("Space");
        page.waitForSelector("#story .ending");
        assertThat(page.getAttribute("#play", "aria-pressed")).isEqualTo("false");

        page.keyboard().press("Home");
        assertThat(text("#place")).isEqualTo("0 / 5");
    }

    @Test
    void aStepShowsItsRollsItsMarksAndItsMoves() {
        openShortGame("plain");
        double before = page.locator("[data-piece=Ann]").boundingBox().x;

        page.navigate(file.toUri() + "#2");
        page.waitForSelector("#story .roll");

        assertThat(text("#story .now .roll")).contains("77", "Ann: to dig");
        assertThat(text("#story .now .made")).contains("needed 51+");
        assertThat(text("#flash")).isEqualTo("coin");
        assertThat(page.locator("[data-piece=Ann]").boundingBox().x).isGreaterThan(before);

        page.keyboard().press("ArrowRight");
        assertThat(text("#story .now .failed")).contains("needed 51+");
        assertThat(text("#flash")).isEmpty();
    }

    @Test
    void otherEyesSeeTheSameMomentWithoutItsSecrets() {
        openShortGame("plain");
        page.click("#last");
        assertThat(text("#story")).containsPattern("ruby|opal|jade");

        page.selectOption("#eyes", "Ann");

        assertThat(text("#place")).isEqualTo("5 / 5");
        assertThat(page.innerText("body")).contains("gem unknown", "face down").doesNotContainPattern("ruby|opal|jade");
    }

    @Test
    void namesStayText() {
        openShortGame("odd-names");
        page.keyboard().press("End");
        BoundingBox piece = page.locator("[data-piece] use").first().boundingBox();
        page.mouse().click(piece.x + piece.width / 2, piece.y + piece.height / 2);

        for (String part : List.of("h1", "#sides", "#eyes", "#key", "#story", "#marks", "#piece")) {
            assertThat(text(part)).contains(HoardBox.MARKUP_NAME);
        }
        assertThat(page.locator("img").count()).isZero();
        assertThat(page.evaluate("window.ran")).isNull();
    }

    @Test
    void aTouchdownIsFoundAndSeenBeforeTheRaftIsCleared() throws IOException {
        Path scenario = save.resolveSibling("last-yard.json");
        Files.writeString(scenario, """
{"game": "bloodbowl", "position": ["turn: home", "H1 at 24,8: ball", "H2 at 5,3", "A1 at 3,3"]}""");
        command("play --seed 1 --stop-after 8 --json --scenario-file", scenario, "--html", file)
                .text();
        page.navigate(file.toUri().toString());
        double before = page.locator("[data-piece=H1]").boundingBox().x;

        page.click("#filters button:has-text('Touchdown')");
        assertThat(page.locator("#story li").count()).isOne();
        page.click("#moments .decisive");

        assertThat(text("#flash")).contains("Touchdown");
        assertThat(page.locator("#marks [data-piece=H1]").boundingBox().x).isGreaterThan(before);
        assertThat(page.locator("#marks [data-piece=A1]").count()).isOne();
        page.click("#last");
        assertThat(page.locator("#sides .score").allTextContents()).containsExactly("1", "0");
    }
}
