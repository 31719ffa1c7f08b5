package io.github.broadside.bloodbowl.forms;

import static io.github.broadside.bloodbowl.forms.Slots.PLAYER;
import static io.github.broadside.bloodbowl.forms.Slots.SQUARE;

import io.github.broadside.bloodbowl.BloodBowlState;
import io.github.broadside.bloodbowl.Formation;
import io.github.broadside.bloodbowl.PassRange;
import io.github.broadside.bloodbowl.Player;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.Route;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.rules.ball.Interception;
import io.github.broadside.bloodbowl.rules.injury.Shots;
import io.github.broadside.bloodbowl.state.Raft;
import io.github.broadside.core.form.Filled;
import io.github.broadside.core.picture.Ink;
import io.github.broadside.core.picture.Look;
import io.github.broadside.core.picture.Mark;
import io.github.broadside.core.table.Path;
import io.github.broadside.core.table.Point;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.function.Predicate;

/** What is drawn over the raft while an action is being said. */
final class Guides {
    private static final double COUNTER = 0.8;

    private Guides() {}

    /** The squares that the mover must dodge to leave, and his safest route to the one that is named. */
    static Seq<Mark> run(BloodBowlState state, Filled in) {
        return way(
                state,
                in.find(SQUARE)
                        .flatMap(to -> Candidates.routes(state)
                                .find(route -> route.destination().equals(to)))
                        .map(Route::squares)
                        .getOrElse(Vector.empty()));
    }

    /** The same, for a way that is named square by square. */
    static Seq<Mark> path(BloodBowlState state, Filled in) {
        return way(state, in.all(SQUARE));
    }

    private static Seq<Mark> way(BloodBowlState state, Seq<Square> squares) {
        return state.actor()
                .toVector()
                .flatMap(mover -> shaded(square -> state.tackleZonesOn(square, mover.seat()) > 0, Ink.SHOT)
                        .appendAll(Option.when(
                                squares.nonEmpty(),
                                () -> Mark.arrow(
                                        Path.of(squares.prependAll(mover.square())
                                                .map(Square::centre)
                                                .toJavaArray(Point[]::new)),
                                        Ink.GOLD))));
    }

    /** The bands of the ruler, the line of the throw, and who could intercept it. */
    static Seq<Mark> pass(BloodBowlState state, Filled in, PassRange longest) {
        int rival = 1 - state.prompt().get().seat();
        return ranges(state, in, longest)
                .appendAll(thrower(state)
                        .toVector()
                        .flatMap(from -> in.find(SQUARE)
                                .toVector()
                                .flatMap(to -> state.players(rival)
                                        .filter(player -> player.hasTackleZone()
                                                && player.skillsWhileUp().all(Skill::handlesBall))
                                        .flatMap(Player::square)
                                        .filter(square -> Interception.isUnderRuler(from, to, square))
                                        .map(square -> Mark.area(Raft.area(square, square), Ink.SHOT)
                                                .named("May intercept")))));
    }

    /** The bands of the ruler, the nearer the paler, and the line of the throw. */
    static Seq<Mark> ranges(BloodBowlState state, Filled in, PassRange longest) {
        return thrower(state)
                .toVector()
                .flatMap(from -> Vector.of(PassRange.values())
                        .take(Math.min(
                                        longest.ordinal(),
                                        state.weather().longestThrow().ordinal())
                                + 1)
                        .flatMap(band -> shaded(
                                square -> square.equals(from)
                                        || PassRange.between(from, square).exists(range -> range.compareTo(band) <= 0),
                                Ink.CHALK)))
                .appendAll(line(state, in));
    }

    static Seq<Mark> line(BloodBowlState state, Filled in) {
        return thrower(state)
                .flatMap(from -> in.find(SQUARE).<Mark>map(to -> Mark.dashed(from.centre(), to.centre(), Ink.GOLD)))
                .toVector();
    }

    /** Of the questions that a square answers, a Dump-Off and a caught bomb are throws. */
    static Seq<Mark> pick(BloodBowlState state, Filled in) {
        String subject = state.prompt().get().subject();
        if (subject.equals(Skills.DUMP_OFF.id())) {
            return pass(state, in, PassRange.QUICK);
        }
        return subject.equals(Skills.BOMBARDIER.id()) ? pass(state, in, PassRange.LONG_BOMB) : Vector.empty();
    }

    static Option<Square> thrower(BloodBowlState state) {
        return state.prompt()
                .map(Prompt::player)
                .filter(name -> !name.isEmpty())
                .flatMap(name -> state.player(name).square());
    }

    static Seq<Mark> blast(Filled in) {
        return in.find(SQUARE)
                .toVector()
                .flatMap(aim -> shaded(square -> square.stepsTo(aim) <= Shots.BLAST, Ink.SHOT));
    }

    /** The line of scrimmage, and those who have been given their squares. */
    static Seq<Mark> setUp(BloodBowlState state, Filled in) {
        int seat = state.prompt().get().seat();
        return shaded(square -> square.isOnLineOf(seat), Ink.GOLD)
                .appendAll(in.all(PLAYER)
                        .zipWith(
                                in.all(SQUARE),
                                (name, square) -> Mark.piece(name, Look.COUNTER, square.centre(), COUNTER)
                                        .ofSeat(seat)
                                        .labelled(name.substring(1))));
    }

    static Seq<Mark> formation(BloodBowlState state, Option<Formation> formation) {
        return formation
                .toVector()
                .flatMap(chosen -> shaded(chosen.squares(state.prompt().get().seat())::contains, Ink.GOLD));
    }

    /** The raft's squares that pass a test, as one strip for each unbroken run of them in a row. */
    private static Vector<Mark> shaded(Predicate<Square> test, Ink ink) {
        Vector<Mark> strips = Vector.empty();
        for (int y = 1; y <= Square.WIDTH; y++) {
            int start = 1;
            for (int x = 1; x <= Square.LENGTH + 1; x++) {
                if (x > Square.LENGTH || !test.test(Square.at(x, y))) {
                    strips = x > start
                            ? strips.append(Mark.area(Raft.area(Square.at(start, y), Square.at(x - 1, y)), ink))
                            : strips;
                    start = x + 1;
                }
            }
        }
        return strips;
    }
}
