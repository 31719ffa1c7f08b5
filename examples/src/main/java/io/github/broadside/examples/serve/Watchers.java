package io.github.broadside.examples.serve;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.api.StatusCode;

/** The pages that have a table open. They are told only that it has changed, and each then asks for its own seat's copy. */
final class Watchers {
    private static final int MOST = 100;

    private final Set<Session> pages = ConcurrentHashMap.newKeySet();

    void add(Session page) {
        if (pages.size() >= MOST) {
            page.close(StatusCode.TRY_AGAIN_LATER, "This table is open in " + MOST + " pages", Callback.NOOP);
            return;
        }
        pages.add(page);
        tell(page);
    }

    void remove(Session page) {
        pages.remove(page);
    }

    void tell() {
        pages.forEach(Watchers::tell);
    }

    /** Nothing waits for a page that is slow to read. */
    private static void tell(Session page) {
        page.sendText("changed", Callback.NOOP);
    }

    void dismiss() {
        pages.forEach(page -> page.close(StatusCode.NORMAL, "The table is gone", Callback.NOOP));
    }
}
