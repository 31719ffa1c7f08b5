package io.github.broadside.examples.sitting;

import io.github.broadside.core.Match;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Request;
import io.github.broadside.dice.Roll;
import io.github.broadside.examples.terminal.TypedFaces;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;

/** Asks the table for the real roll that a match is waiting for. */
final class DicePrompt<S, A> {
    private static final String HELP = """
            Throw the dice and type what each shows, as in: 3 5. On percentile dice 00 is 100.
              roll            have the computer throw this one
              undo            go back to before this action; once it has had a roll, "undo anyway"
              takeback [N]    as the referee, take the last N decisions back; alone, it lists them
              save [FILE]     save the game
              concede [SEAT]  give up
              quit            save and leave
            """;

    private final Desk<S, A> desk;
    private final Seq<Integer> people;
    private Option<Match<S, A>> afterLastRoll = Option.none();

    DicePrompt(Desk<S, A> desk, Seq<Integer> people) {
        this.people = people;
        this.desk = desk;
    }

    /** The timeline with the roll given, or none if the players leave. */
    Option<Timeline<S, A>> ask(Timeline<S, A> timeline) {
        Match<S, A> match = timeline.now();
        Request wanted = match.wanted().get();
        while (true) {
            Option<Typed> typed = desk.ask((wanted instanceof Roll ? "Roll " : "Name ") + wanted);
            if (typed.forAll(line -> line.command().equals("quit"))) {
                return Option.none();
            }
            try {
                Option<Timeline<S, A>> next = obey(typed.get(), timeline, wanted);
                if (next.isDefined()) {
                    return next;
                }
            } catch (BadInputException e) {
                desk.warn(String.valueOf(e.getMessage()));
            }
        }
    }

    private Option<Timeline<S, A>> obey(Typed typed, Timeline<S, A> timeline, Request wanted) {
        switch (typed.command()) {
            case "", "help", "?" -> desk.out().lines(HELP);
            case "save" -> desk.save(timeline.now(), typed.rest());
            case "undo" -> {
                if (timeline.played().isEmpty()) {
                    throw new BadInputException("There is nothing to go back to in this sitting");
                }
                if (afterLastRoll.contains(timeline.now()) && !typed.rest().equalsIgnoreCase("anyway")) {
                    throw new BadInputException("This action has had a roll; if all agree, type \"undo anyway\"");
                }
                Match<S, A> before = timeline.played().last();
                return Option.some(
                        timeline.now().given().isEmpty()
                                        && before.view(Match.SPECTATOR).equals(before.state())
                                ? timeline.backTo(timeline.played().size() - 1)
                                : timeline.then(timeline.now()
                                        .takeBackTo(before, "undone at the keyboard")
                                        .get()));
            }
            case "takeback" -> {
                return new HostPrompt<>(desk, timeline).takeBack(typed.rest());
            }
            case "correct" -> throw new BadInputException("First give this roll, or take its action back");
            case "concede" -> {
                return Option.some(timeline.then(concede(timeline.now(), typed.rest())));
            }
            default -> {
                afterLastRoll = Option.some(give(timeline.now(), wanted, typed)
                        .getOrElseThrow(refusal -> new BadInputException(refusal.message())));
                return afterLastRoll.map(timeline::then);
            }
        }
        return Option.none();
    }

    /** Anyone at the table may be typing the rolls, so the seat must be named unless only one person plays. */
    private Match<S, A> concede(Match<S, A> match, String seat) {
        if (seat.isEmpty() && people.size() != 1) {
            throw new BadInputException(
                    "Say who gives up, as in: concede " + match.seats().head());
        }
        return match.concede(seat.isEmpty() ? people.head() : Lineup.seatOf(seat, match.seats()))
                .getOrElseThrow(refusal -> new BadInputException(refusal.message()));
    }

    private Either<Refusal, Match<S, A>> give(Match<S, A> match, Request wanted, Typed typed) {
        if (!(wanted instanceof Roll<?> roll)) {
            return match.giveCard(typed.line());
        }
        Vector<Integer> faces = typed.command().equals("roll")
                ? Dice.keyed().faces(roll).toVector()
                : TypedFaces.read(typed.line(), roll);
        return match.give(faces.toJavaStream().mapToInt(Integer::intValue).toArray());
    }
}
