package io.github.broadside.core.bot;

import io.github.broadside.core.Decision;
import io.github.broadside.core.Game;
import io.github.broadside.core.Match;
import io.github.broadside.core.Patience;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Result;
import io.github.broadside.core.Save;
import io.github.broadside.core.Setup;
import io.github.broadside.core.Umpire;
import io.github.broadside.dice.Dice;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One game of a run. It calls the rules directly and keeps only the actions, from which a match is made if a bot
 * forfeits or asks for events.
 */
final class Sitting<S, A> {
    record Ending(Result result, int decisions, Vector<Forfeit> forfeits) {}

    /** An action, or with none a concession. */
    private record Entry<A>(int seat, @Nullable A action) {}

    private final Setup<S, A> setup;
    private final Game<S, A> game;
    private final S laidOut;
    private final List<Entrant<S, A>> bots;
    private final Fixture fixture;
    private final Clock clock;
    private final Umpire umpire;
    private final List<Entry<A>> log = new ArrayList<>();
    private Vector<Forfeit> forfeits = Vector.empty();
    private S state;
    private Patience patience = Patience.FRESH;
    private int turnBegan;
    private @Nullable Match<S, A> replayed;

    Sitting(Setup<S, A> setup, S laidOut, List<Entrant<S, A>> bots, Fixture fixture, Clock clock) {
        this.setup = setup;
        this.game = setup.game();
        this.laidOut = laidOut;
        this.bots = bots;
        this.fixture = fixture;
        this.clock = clock;
        this.umpire = Umpire.silent(Dice.seeded(fixture.seed()));
        this.state = laidOut;
    }

    Ending play() throws InterruptedException {
        long botSeed = fixture.botSeed();
        state = setup.isUnderWay() ? laidOut : game.begin(laidOut, umpire);
        for (int seat = game.toAct(state); seat != Game.NOBODY; seat = game.toAct(state)) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            Entrant<S, A> entrant = bots.get(fixture.botIn(seat));
            try {
                int number = log.size();
                A action = legalAnswer(
                        entrant,
                        Decision.in(
                                game,
                                state,
                                botSeed,
                                number,
                                any -> matchAt(number).decision(botSeed).events()));
                play(entrant, seat, action);
            } catch (Clock.Foul foul) {
                report(entrant, seat, foul, log.size());
                concede(seat);
                concedeTheRest(seat);
            }
        }
        return new Ending(game.result(state).get(), log.size(), forfeits);
    }

    private void play(Entrant<S, A> entrant, int seat, A action) {
        int headings = umpire.headings();
        Patience.After<S> after = patience.play(game, state, action, umpire);
        log.add(new Entry<>(seat, action));
        if (after.stalled()) {
            String why = "it made over " + game.mostDecisionsInATurn(state) + " decisions in one turn";
            report(entrant, seat, new Clock.Foul(Forfeit.Cause.STALLED, why), firstInTurn(seat));
        }
        state = after.state();
        patience = after.patience();
        turnBegan = umpire.headings() > headings ? log.size() : turnBegan;
        if (after.stalled()) {
            concedeTheRest(seat);
        }
    }

    private int firstInTurn(int seat) {
        int decision = turnBegan;
        while (log.get(decision).seat != seat) {
            decision++;
        }
        return decision;
    }

    private A legalAnswer(Entrant<S, A> entrant, Decision<S, A> decision) throws Clock.Foul, InterruptedException {
        A action = clock.ask(entrant.bot(), decision);
        if (action == null) {
            throw new Clock.Foul(Forfeit.Cause.ILLEGAL, "it answered null");
        }
        Option<Refusal> refusal = entrant.keepsToMenu() ? Option.none() : check(action);
        if (refusal.isDefined()) {
            throw new Clock.Foul(Forfeit.Cause.ILLEGAL, refusal.get().message());
        }
        return action;
    }

    private Option<Refusal> check(A action) throws Clock.Foul {
        try {
            return game.check(state, action);
        } catch (RuntimeException e) {
            throw new Clock.Foul(Forfeit.Cause.ILLEGAL, "its action could not be checked: " + e);
        }
    }

    private void report(Entrant<S, A> entrant, int seat, Clock.Foul foul, int decision) {
        int bot = fixture.botIn(seat);
        if (!forfeits.exists(earlier -> fixture.botIn(earlier.seat()) == bot)) {
            forfeits = forfeits.append(new Forfeit(new Forfeit.Facts(
                    fixture.number(),
                    entrant.name(),
                    seat,
                    foul.what,
                    String.valueOf(foul.getMessage()),
                    fixture.seed(),
                    fixture.botSeed(),
                    Save.of(matchAt(decision)).toString())));
        }
    }

    /** The bot gives up every seat that it holds, and any others play on. */
    private void concedeTheRest(int seat) {
        int bot = fixture.botIn(seat);
        for (int other = 0; other < game.seats(state).size(); other++) {
            boolean held = other != seat && fixture.botIn(other) == bot;
            if (held && game.toAct(state) != Game.NOBODY && game.isPlaying(state, other)) {
                concede(other);
            }
        }
    }

    private void concede(int seat) {
        state = game.concede(state, seat, umpire);
        log.add(new Entry<>(seat, null));
        patience = Patience.FRESH;
    }

    /** The latest is kept, so that a bot which reads every event costs only one more playing of the game. */
    private synchronized Match<S, A> matchAt(int decision) {
        Match<S, A> match = replayed == null || replayed.decisions() > decision
                ? setup.start(Dice.seeded(fixture.seed()))
                : replayed;
        while (match.decisions() < decision) {
            Entry<A> entry = log.get(match.decisions());
            match = entry.action == null ? match.concede(entry.seat).get() : match.then(entry.action);
        }
        replayed = match;
        return match;
    }
}
