package io.github.broadside.examples.sitting;

import io.github.broadside.core.Bot;
import io.github.broadside.core.Match;
import io.github.broadside.examples.terminal.Narrator;
import io.vavr.control.Option;
import java.util.function.Consumer;

/**
 * Plays a match on, asking bots and people in turn, until it ends, is stopped, or is left.
 *
 * @param <S> the game's states
 * @param <A> the game's actions
 */
public final class Sitting<S, A> {
    private final Lineup<S, A> lineup;
    private final long botSeed;
    private final Narrator narrator;
    private final Keeper keeper;
    private final SeatPrompt<S, A> seatPrompt;
    private final DicePrompt<S, A> dicePrompt;

    // Ctrl-C reads these from another thread.
    private volatile Timeline<S, A> timeline;
    private volatile boolean handPlayed;
    private boolean finished;

    /** A sitting that goes on from where a timeline stands. */
    public Sitting(Timeline<S, A> timeline, Lineup<S, A> lineup, long botSeed, Desk desk) {
        this.timeline = timeline;
        this.lineup = lineup;
        this.botSeed = botSeed;
        this.narrator = desk.narrator();
        this.keeper = desk.keeper();
        this.seatPrompt = new SeatPrompt<>(desk, botSeed);
        this.dicePrompt = new DicePrompt<>(desk, lineup.people());
    }

    /** Plays until the match has had so many decisions at most, and reports it. Its files are written however it ends. */
    public void play(int mostDecisions, Consumer<Match<S, A>> report) {
        var onInterrupt = new Thread(this::finish);
        Runtime.getRuntime().addShutdownHook(onInterrupt);
        try {
            boolean goingOn = true;
            while (goingOn && !timeline.now().isOver() && timeline.now().decisions() < mostDecisions) {
                goingOn = step();
            }
            report.accept(timeline.now());
        } finally {
            finish();
            release(onInterrupt);
        }
    }

    private boolean step() {
        Timeline<S, A> before = timeline;
        Option<Timeline<S, A>> answer = ask(before);
        for (Timeline<S, A> after : answer) {
            timeline = after;
            if (after.played().size() > before.played().size()) {
                narrator.tell(after.now().latestEvents());
            }
        }
        return answer.isDefined();
    }

    private Option<Timeline<S, A>> ask(Timeline<S, A> before) {
        Match<S, A> match = before.now();
        Option<Bot<S, A>> bot = match.toAct().flatMap(lineup::bot);
        if (bot.isDefined()) {
            return Option.some(before.then(match.then(bot.get().choose(match.decision(botSeed)))));
        }
        handPlayed = true;
        return match.toAct().isDefined() ? seatPrompt.ask(before) : dicePrompt.ask(before);
    }

    private synchronized void finish() {
        if (!finished) {
            finished = true;
            keeper.finish(timeline, handPlayed && !timeline.now().isOver());
        }
    }

    private static boolean release(Thread hook) {
        try {
            return Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException e) {
            // The process is already on its way out.
            return false;
        }
    }
}
