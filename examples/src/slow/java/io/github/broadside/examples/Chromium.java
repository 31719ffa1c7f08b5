package io.github.broadside.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.Request;
import com.microsoft.playwright.options.ReducedMotion;
import io.vavr.control.Option;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** The Chromium that is on the PATH, for one class of tests. Without one, they are skipped, and say so. */
public final class Chromium implements BeforeAllCallback, BeforeEachCallback, AfterEachCallback, AfterAllCallback {
    private static final String NONE = "Skipping the browser tests: chromium is not on the PATH";

    private static final int MILLIS_BEFORE_HUNG = 120_000;

    private final Option<Path> program = Launch.onPath("chromium", "chromium-browser", "google-chrome");
    private final List<String> faults = new ArrayList<>();
    private Playwright playwright;
    private Browser browser;

    @Override
    public void beforeAll(ExtensionContext context) {
        if (program.isEmpty()) {
            System.err.println(NONE);
            return;
        }
        playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        browser = playwright
                .chromium()
                .launch(new BrowserType.LaunchOptions()
                        .setExecutablePath(program.get())
                        .setArgs(List.of("--disable-gpu", "--disable-quic")));
    }

    @Override
    public void beforeEach(ExtensionContext context) {
        assumeTrue(program.isDefined(), NONE);
        faults.clear();
    }

    /** A page in a browser of its own. The test fails if it throws, breaks its security policy, or fetches what it may not. */
    public Page open(Browser.NewContextOptions options, Predicate<Request> mayFetch) {
        Page page = browser.newContext(options.setReducedMotion(ReducedMotion.REDUCE))
                .newPage();
        page.setDefaultTimeout(MILLIS_BEFORE_HUNG);
        page.onPageError(faults::add);
        page.onConsoleMessage(message -> {
            if (message.text().contains("Content Security Policy")) {
                faults.add(message.text());
            }
        });
        page.onRequest(request -> {
            if (!request.isNavigationRequest() && !mayFetch.test(request)) {
                faults.add("It fetches " + request.url());
            }
        });
        return page;
    }

    @Override
    public void afterEach(ExtensionContext context) {
        if (browser != null) {
            browser.contexts().forEach(BrowserContext::close);
        }
        assertThat(faults).isEmpty();
    }

    @Override
    public void afterAll(ExtensionContext context) {
        if (playwright != null) {
            playwright.close();
        }
    }
}
