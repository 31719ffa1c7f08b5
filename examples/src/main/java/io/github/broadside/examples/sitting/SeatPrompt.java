package io.github.broadside.examples.sitting;

import io.github.broadside.core.Event;
import io.github.broadside.core.Game;
import io.github.broadside.core.Match;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Refusals;
import io.github.broadside.core.RefusedException;
import io.github.broadside.core.TakenBack;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.github.broadside.core.text.Phrases;
import io.github.broadside.examples.terminal.Output.Style;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.Map;
import java.util.TreeMap;

/** Asks a person for a decision, showing only what that seat may know. It serves every person at the keyboard. */
final class SeatPrompt<S, A> {
    private static final String HELP = """
            Answer by a number in the list, or by the first letters of one or more answers, which Tab completes.
            Or type out any legal action.
              back           take your last answer back
              list [WORDS]   whole actions from the menu, or those with these words
              look           the whole position
              odds ACTION    what may come of an action (or of a number in the list)
              hint           what the game's own bot would do
              keep ACTION    play it now, and again until it is not allowed: "keep pass" passes until your turn
              always ACTION  play it whenever it is allowed, until you type: ask
              doze           pass whenever you could only interrupt, until you type: ask
              wake THING     doze, but be asked whenever you could play this card, or the like
              undo           take your last action back; "undo anyway" goes past a roll or a reveal
              correct        as the referee, put a piece or the game right; alone, it shows how
              takeback [N]   as the referee, take the last N decisions back; alone, it lists them
              save [FILE]    save the game
              concede        give up
              quit           save and leave, as Ctrl-C does
            """;

    private static final int ROWS_OF_ODDS = 12;

    /** A decision that a person typed, and the stage of the timeline at which they did. */
    private record Choice(int seat, int decision, int stage) {}

    private final Desk<S, A> desk;
    private final long botSeed;
    private final Map<Integer, StandingAnswers<A>> standing = new TreeMap<>();
    private final Map<Integer, Vector<String>> lastSeen = new TreeMap<>();
    private List<Choice> newestFirst = List.empty();
    private int atKeyboard = Game.NOBODY;

    SeatPrompt(Desk<S, A> desk, long botSeed) {
        this.desk = desk;
        this.botSeed = botSeed;
    }

    /** The timeline after the seat's decision, or none if the person leaves. */
    Option<Timeline<S, A>> ask(Timeline<S, A> timeline) {
        Match<S, A> match = timeline.now();
        int seat = match.toAct().get();
        if (match.latestEvents().exists(TakenBack.class::isInstance)) {
            // A standing answer would play the same action again at once.
            standing.clear();
        }
        Vector<Integer> stand = newestFirst.isEmpty() ? Vector.empty() : match.decisionsThatStand();
        newestFirst = newestFirst.dropWhile(choice -> !stand.contains(choice.decision()));
        StandingAnswers<A> answers = standing.computeIfAbsent(seat, any -> new StandingAnswers<>());
        Option<A> answer = answers.answer(match);
        if (answer.isDefined()) {
            return Option.some(timeline.then(match.then(answer.get())));
        }
        return handOver(match, seat) ? new Turn(timeline, seat, answers).take() : Option.none();
    }

    /** Where people share a screen and see different things, the last one's secrets are wiped and the next must say when. */
    private boolean handOver(Match<S, A> match, int seat) {
        boolean shared = desk.in().isKeyboard() && desk.out().isScreen();
        if (atKeyboard == Game.NOBODY) {
            desk.out()
                    .line(
                            Style.DIM,
                            "Type an answer's number, or a whole action; \"help\" lists what else you can do.");
        } else if (shared && !match.view(atKeyboard).equals(match.view(seat))) {
            String name = match.seats().get(seat);
            if (desk.ask("Next is " + name + ". Press Enter to wipe the screen").isEmpty()) {
                return false;
            }
            desk.out().clear();
            lastSeen.clear();
            if (desk.ask(name + ", press Enter when nobody else is looking").isEmpty()) {
                return false;
            }
            desk.narrator().retell(seat, sinceLastChoice(match, seat));
        }
        atKeyboard = seat;
        desk.narrator().confide(seat);
        return true;
    }

    private Seq<Event> sinceLastChoice(Match<S, A> match, int seat) {
        return newestFirst
                .find(choice -> choice.seat() == seat)
                .map(choice -> match.eventsFor(seat, choice.decision()))
                .getOrElse(() -> match.eventsFor(seat));
    }

    private static <T> T orExplain(Either<Refusal, T> answer) {
        return answer.getOrElseThrow(refusal -> new BadInputException(refusal.message()));
    }

    /** One decision, with all the questions that come before it. */
    private final class Turn {
        private final Timeline<S, A> timeline;
        private final Match<S, A> match;
        private final Game<S, A> game;
        private final int seat;
        private final S view;
        private final StandingAnswers<A> answers;
        private final Questioner<S, A> questioner;

        Turn(Timeline<S, A> timeline, int seat, StandingAnswers<A> answers) {
            this.timeline = timeline;
            this.match = timeline.now();
            this.game = match.game();
            this.seat = seat;
            this.view = match.view(seat);
            this.answers = answers;
            this.questioner = new Questioner<>(game, view);
        }

        Option<Timeline<S, A>> take() {
            look(lastSeen.getOrDefault(seat, Vector.empty()));
            while (true) {
                Option<Typed> typed = desk.ask(match.seats().get(seat), questioner::following);
                if (typed.forAll(line -> line.line().equalsIgnoreCase("quit"))) {
                    return Option.none();
                }
                try {
                    Option<Timeline<S, A>> next = obey(typed.get());
                    if (next.isDefined()) {
                        return next;
                    }
                } catch (BadInputException e) {
                    desk.warn(String.valueOf(e.getMessage()));
                }
            }
        }

        /** A legal action comes before a command, so that no game loses a verb, or a piece's name, to this prompt. */
        private Option<Timeline<S, A>> obey(Typed typed) {
            Either<Refusal, Match<S, A>> played = match.playText(typed.line());
            if (played.isRight() && !questioner.isUnderWay()) {
                return decided(played.get());
            }
            switch (typed.command()) {
                case "" -> questioner.ask(desk.out());
                case "back" -> {
                    questioner.back();
                    questioner.ask(desk.out());
                }
                case "help", "?" -> desk.out().lines(HELP);
                case "look" -> look(Vector.empty());
                case "list" -> questioner.list(typed.rest(), desk.out());
                case "odds" ->
                    ActionOdds.of(match, legal(typed), ROWS_OF_ODDS).lines().forEach(desk.out()::line);
                case "hint" ->
                    desk.out().line("Try: " + game.text(game.heuristic().choose(match.decision(botSeed))));
                case "save" -> desk.save(match, typed.rest());
                case "ask" -> {
                    answers.forget();
                    desk.out().line("You will be asked every time.");
                }
                case "keep", "always" -> {
                    return stand(typed);
                }
                case "doze", "wake" -> {
                    return doze(typed);
                }
                case "undo" -> {
                    return Option.some(undo(typed.rest().equalsIgnoreCase("anyway")));
                }
                case "correct" -> {
                    return new HostPrompt<>(desk, timeline)
                            .correct(typed.rest())
                            .flatMap(next -> decided(next.now()));
                }
                case "takeback" -> {
                    return new HostPrompt<>(desk, timeline).takeBack(typed.rest());
                }
                case "concede" -> {
                    return decided(orExplain(match.concede(seat)));
                }
                default -> {
                    return answer(typed.line(), played);
                }
            }
            return Option.none();
        }

        /** What is no answer to the question may still be a whole action, or say best what is wrong as one. */
        private Option<Timeline<S, A>> answer(String typed, Either<Refusal, Match<S, A>> asAnAction) {
            try {
                for (A action : questioner.hear(typed)) {
                    return decided(match.then(action));
                }
                questioner.ask(desk.out());
                return Option.none();
            } catch (RefusedException e) {
                boolean unreadable = asAnAction.swap().exists(Refusals.Unreadable.class::isInstance);
                return decided(
                        orExplain(unreadable && questioner.isUnderWay() ? Either.left(e.refusal()) : asAnAction));
            }
        }

        private void look(Vector<String> known) {
            Vector<String> position = Vector.ofAll(game.describe(view).lines());
            Vector<String> shown = Glance.at(position, known);
            lastSeen.put(seat, position);
            desk.out().line("");
            shown.forEach(desk.out()::line);
            if (shown.size() < position.size()) {
                desk.out().line(Style.DIM, "The rest is as it was; \"look\" shows it all.");
            }
            desk.out().line("");
            questioner.ask(desk.out());
        }

        private A legal(Typed typed) {
            if (typed.rest().isEmpty()) {
                throw new BadInputException("Say which action, as in: " + typed.command() + " 1");
            }
            A action = orExplain(match.parse(questioner.meant(typed.rest())));
            return orExplain(match.check(action).toEither(action).swap());
        }

        private Option<Timeline<S, A>> stand(Typed typed) {
            A action = legal(typed);
            if (typed.command().equals("keep")) {
                answers.keep(action);
            } else {
                answers.always(action);
            }
            return decided(match.then(action));
        }

        private Option<Timeline<S, A>> doze(Typed typed) {
            Seq<String> things = typed.command().equals("doze")
                    ? Vector.empty()
                    : Vector.of(Names.choose(
                            "thing to be woken for", typed.rest(), game.interruptions(view, seat), same -> same));
            Seq<String> all = answers.wakeFor(things);
            desk.out()
                    .line("You will pass every chance to interrupt"
                            + (all.isEmpty() ? "." : ", but for " + Phrases.list(all) + "."));
            return answers.answer(match).flatMap(pass -> decided(match.then(pass)));
        }

        private Option<Timeline<S, A>> decided(Match<S, A> next) {
            newestFirst = newestFirst.prepend(
                    new Choice(seat, match.decisions(), timeline.played().size() - 1));
            return Option.some(timeline.then(next));
        }

        private Timeline<S, A> undo(boolean anyway) {
            Choice last = newestFirst
                    .find(choice -> choice.seat() == seat)
                    .getOrElseThrow(() -> new BadInputException("You have done nothing to undo in this sitting"));
            Timeline<S, A> earlier = Undo.backTo(timeline, last.stage(), seat, anyway);
            // A standing answer would play the same action again at once.
            answers.forget();
            if (earlier.played().size() < timeline.played().size()) {
                desk.out().line("Taken back.");
            }
            return earlier;
        }
    }
}
