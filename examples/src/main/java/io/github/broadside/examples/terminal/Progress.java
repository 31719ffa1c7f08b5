package io.github.broadside.examples.terminal;

import java.time.Duration;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;

/** A progress bar that appears once a run has proved long: redrawn in place on a screen, a line at a time in a log. */
public final class Progress implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(1);
    private static final int WIDTH = 78;
    private static final int MILLIS_ON_SCREEN = 200;
    private static final int MILLIS_IN_LOG = 5_000;

    private final Output to;
    private final long started = System.nanoTime();
    private final Duration patience;
    private final ProgressBar bar;
    private String lastLine = "";

    /** Starts to count towards a total of things, such as games. */
    public Progress(Output to, String things, long total) {
        this(to, things, total, PATIENCE);
    }

    Progress(Output to, String things, long total, Duration patience) {
        this.to = to;
        this.patience = patience;
        this.bar = new ProgressBarBuilder()
                .setTaskName(things)
                .setInitialMax(total)
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(to.isScreen() ? MILLIS_ON_SCREEN : MILLIS_IN_LOG)
                .continuousUpdate()
                .setConsumer(new DelegatingProgressBarConsumer(this::draw, WIDTH))
                .build();
    }

    /** Says how many are done. Any thread may call it. */
    public void reach(long done) {
        bar.stepTo(done);
    }

    private synchronized void draw(String line) {
        if (System.nanoTime() - started < patience.toNanos() || line.equals(lastLine)) {
            return;
        }
        lastLine = line;
        to.write(to.isScreen() ? "\r" + line : line + "\n");
    }

    @Override
    public void close() {
        bar.close();
        if (to.isScreen()) {
            to.write("\r" + " ".repeat(WIDTH) + "\r");
        }
    }
}
