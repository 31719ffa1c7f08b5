package io.github.broadside.examples.sitting;

import io.github.broadside.core.Dial;
import io.github.broadside.core.Dials;
import io.github.broadside.core.Drawn;
import io.github.broadside.core.Edit;
import io.github.broadside.core.Game;
import io.github.broadside.core.Match;
import io.github.broadside.core.Move;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Refusals;
import io.github.broadside.core.Rolled;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;

/**
 * What the host can put right, at the terminal or in the browser. He may be playing, so he goes by what a spectator sees.
 *
 * @param <S> the game's states
 * @param <A> the game's actions
 * @param match the match as it stands
 * @param stages the match after each of its latest decisions
 */
public record Host<S, A>(Match<S, A> match, Seq<Match<S, A>> stages) {
    /** One dial of one subject, and the value that it is to have. */
    public record Setting(String subject, String dial, String value) {}

    /** A decision that can be taken back, with all that followed it. */
    public record Moment(int decision, String words) {}

    /** The dials of a subject, however its name is spelled. */
    public Dials<S> dialsOf(String subject) {
        return Names.find(subject, match.dials(), Dials::subject)
                .getOrElseThrow(
                        () -> new BadInputException("Nothing called " + Names.show(subject) + " can be corrected"));
    }

    /** One of a subject's dials. */
    public Dial<S> dial(String subject, String name) {
        return Names.choose("thing to correct", name, dialsOf(subject).all(), Dial::name);
    }

    /** The match after a correction, or why it cannot be made. */
    public Either<Refusal, Match<S, A>> correct(Seq<Setting> settings, String why) {
        Edit<S, ?> edit = settings.<Edit<S, ?>>map(
                        setting -> dial(setting.subject, setting.dial).to(setting.value))
                .reduceOption((one, other) -> one.and(other))
                .getOrElseThrow(() -> new BadInputException("Nothing has been changed"));
        return match.correctInPublic(edit, why);
    }

    /** The latest decisions that can be taken back, newest first. An action that waits for dice is one. */
    public Vector<Moment> moments(int most) {
        Vector<Move<A>> history = match.history();
        Vector<Moment> made = match.decisionsThatStand()
                .takeRight(most)
                .filter(decision -> before(decision).isDefined())
                .map(decision -> new Moment(decision, inWords(history.get(decision))))
                .reverse();
        // The opening's dice are wanted before there is a stage to go back to.
        return made.prependAll(match.wanted()
                .filter(any -> match.takeBackTo(match, "a trial").isRight())
                .map(wanted -> new Moment(match.decisions(), Names.printable("The action that wants " + wanted))));
    }

    /** The match with a decision taken back, and all that followed it. */
    public Either<Refusal, Match<S, A>> takeBack(int decision, String why) {
        return before(decision)
                .<Refusal>toEither(new Refusals.NothingToTakeBack())
                .flatMap(stage -> match.takeBackTo(stage, why));
    }

    private Option<Match<S, A>> before(int decision) {
        return stages.append(match).findLast(stage -> stage.decisions() == decision);
    }

    private String inWords(Move<A> move) {
        String told = match.seenBy(Match.SPECTATOR, move.events())
                .find(event -> !(event instanceof Rolled || event instanceof Drawn))
                .map(event -> event.isHeading() ? "ends with: " + event.sentence() : event.sentence())
                .getOrElse("a decision with nothing to tell");
        return Names.printable(move.seat() == Game.NOBODY ? told : match.seats().get(move.seat()) + " \u2014 " + told);
    }
}
