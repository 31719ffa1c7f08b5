package io.github.broadside.examples.serve;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import io.github.broadside.dice.Dice;
import io.github.broadside.examples.Chromium;

/** Someone at the browser table, who points and never types. */
record Player(Page page, Dice whim) {
    private static final String READY = "#prompt[aria-busy=false]:not([hidden])";

    /** Opens a link at a desk, or on a phone, with bots' moves shown at once. */
    static Player at(Chromium chromium, Client link, boolean phone) {
        var options = new Browser.NewContextOptions()
                .setViewportSize(phone ? 390 : 1280, phone ? 780 : 800)
                .setHasTouch(phone);
        Page page = chromium.open(options, request -> request.url().startsWith(link.origin()));
        page.navigate(link.link().toString());
        page.selectOption("#pace", "0");
        return new Player(page, Dice.seeded(1));
    }

    /** Waits to be asked something, and says whether that came before the end. */
    boolean isAsked() {
        page.waitForSelector(READY + ", #aside a");
        return page.isHidden("#aside a");
    }

    String text(String selector) {
        return page.innerText(selector);
    }

    int decision() {
        return Integer.parseInt(page.waitForSelector("body[data-decision]").getAttribute("data-decision"));
    }

    void press(String selector) {
        page.click(selector);
        page.waitForSelector(READY);
    }

    /** Clicks, or taps, the middle of something on the table, or so many pixels east of it. */
    void pointAt(Locator drawn, double east) {
        page.locator("#table").scrollIntoViewIfNeeded();
        BoundingBox box = drawn.boundingBox();
        if (page.viewportSize().width < 500) {
            page.touchscreen().tap(box.x + box.width / 2 + east, box.y + box.height / 2);
        } else {
            page.mouse().click(box.x + box.width / 2 + east, box.y + box.height / 2);
        }
        page.waitForSelector(READY);
    }

    Locator piece(String id) {
        return page.locator("#marks [data-piece='" + id + "'] use").first();
    }

    void confirm() {
        int decision = decision();
        page.click("#confirm");
        page.waitForSelector("body:not([data-decision='" + decision + "'])");
    }

    /** Points at anything that is lit up on the table, or else presses any answer, until there is something to confirm. */
    void playAnything() {
        for (int tries = 0; page.isDisabled("#confirm"); tries++) {
            Locator lit = page.locator("#targets .target");
            Locator buttons = page.locator("#answers .answer:visible");
            if (lit.count() > 0 && (buttons.count() == 0 || whim.below(4 + 4 / (1 + tries)) > 1)) {
                pointAt(lit.nth(whim.below(lit.count())), 0);
            } else {
                press("#answers .answer:visible >> nth=" + whim.below(buttons.count()));
            }
            assertThat(tries).as("pointing leads somewhere").isLessThan(400);
        }
        confirm();
    }

    void concede() {
        page.click("#concede");
        page.click("#sure-yes");
        page.waitForSelector("#aside a");
    }
}
