package io.github.broadside.examples.sitting;

import io.github.broadside.core.Bot;
import io.github.broadside.core.Match;
import io.github.broadside.examples.guest.Guests;
import io.github.broadside.examples.terminal.Narrator;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.function.Consumer;

/**
 * Plays a match on, asking bots and people in turn, until it ends, is stopped, or is left.
 *
 * @param <S> the game's states
 * @param <A> the game's actions
 */
public final class Sitting<S, A> {
    /** Bots alone can make thousands of moves a second, so theirs are stored a few at a time. */
    private static final long NANOS_BETWEEN_BOTS_ENTRIES = 100_000_000;

    private final Lineup<S, A> lineup;
    private final Seq<Integer> eyes;
    private final long botSeed;
    private final Narrator narrator;
    private final Keeper<S, A> keeper;
    private final SeatPrompt<S, A> seatPrompt;
    private final DicePrompt<S, A> dicePrompt;

    // Ctrl-C reads these from another thread.
    private volatile Timeline<S, A> timeline;
    private volatile boolean handPlayed;
    private boolean finished;
    private long lastStored;

    /** A sitting that goes on from where a timeline stands, with the eyes that were asked for, if any, for its page. */
    public Sitting(Timeline<S, A> timeline, Lineup<S, A> lineup, long botSeed, Seq<Integer> eyes, Desk<S, A> desk) {
        this.eyes = eyes;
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
            store();
            boolean goingOn = true;
            while (goingOn && !timeline.now().isOver() && timeline.now().decisions() < mostDecisions) {
                goingOn = step();
            }
            narrator.pause();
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
            if (handPlayed
                    || lineup.people().nonEmpty()
                    || System.nanoTime() - lastStored > NANOS_BETWEEN_BOTS_ENTRIES) {
                store();
            }
            if (after.played().size() > before.played().size()) {
                narrator.follow(after.now());
            }
        }
        return answer.isDefined();
    }

    private Option<Timeline<S, A>> ask(Timeline<S, A> before) {
        Match<S, A> match = before.now();
        Option<Bot<S, A>> bot = match.toAct().flatMap(lineup::bot);
        if (bot.isDefined()) {
            return Option.some(before.then(playedBy(bot.get(), match)));
        }
        handPlayed = true;
        narrator.pause();
        return match.toAct().isDefined() ? seatPrompt.ask(before) : dicePrompt.ask(before);
    }

    /** A bot that fails gives its seat up, and the position that it failed at is kept for its author. */
    private Match<S, A> playedBy(Bot<S, A> bot, Match<S, A> match) {
        int seat = match.toAct().get();
        return Guests.answer(bot, match, botSeed).getOrElseGet(cause -> {
            narrator.pause();
            keeper.forfeit(match, lineup.names().get(seat) + " forfeits seat " + seat + ": " + cause);
            return match.concede(seat).get();
        });
    }

    private synchronized void store() {
        if (!finished) {
            keeper.store(timeline.now());
            lastStored = System.nanoTime();
        }
    }

    /** While people are playing, their page holds nothing that any of them may not know. */
    private Seq<Integer> pagesEyes() {
        Seq<Integer> people = lineup.people();
        if (people.isEmpty() || timeline.now().isOver()) {
            return eyes;
        }
        return people.size() == 1 ? people : Vector.of(Match.SPECTATOR);
    }

    private synchronized void finish() {
        if (!finished) {
            finished = true;
            keeper.finish(timeline, handPlayed && !timeline.now().isOver(), pagesEyes());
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
