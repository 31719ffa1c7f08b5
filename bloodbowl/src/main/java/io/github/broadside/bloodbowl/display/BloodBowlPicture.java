package io.github.broadside.bloodbowl.display;

import io.github.broadside.bloodbowl.BloodBowlRules;
import io.github.broadside.bloodbowl.BloodBowlState;
import io.github.broadside.bloodbowl.Player;
import io.github.broadside.bloodbowl.PlayerStatus;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.Venue;
import io.github.broadside.bloodbowl.Weather;
import io.github.broadside.bloodbowl.crew.CrewMember;
import io.github.broadside.bloodbowl.state.Raft;
import io.github.broadside.core.picture.Badge;
import io.github.broadside.core.picture.Gear;
import io.github.broadside.core.picture.Ink;
import io.github.broadside.core.picture.Look;
import io.github.broadside.core.picture.Mark;
import io.github.broadside.core.picture.Picture;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.text.Phrases;
import io.vavr.collection.Vector;

/** Draws the raft and the water round it, or the pitch and its stands, and everyone there. */
public final class BloodBowlPicture {
    private static final double WIDTH = Square.LENGTH + 2;
    private static final double DEPTH = Square.WIDTH + 2;

    private static final Badge PRONE = Badge.of("P", Ink.GRAZE, "prone");
    private static final Badge STUNNED = Badge.of("S", Ink.WOUND, "stunned");
    private static final Badge SWIMMING = Badge.of("~", Ink.SHALLOWS, "overboard");
    private static final Badge DAZED = Badge.of("?", Ink.SMOKE, "dazed");
    private static final Badge ROOTED = Badge.of("R", Ink.SEAT_4, "rooted");

    private static final Badge THIRSTY = Badge.of("B", Ink.DEATH, "must feed");
    private static final Badge ACTED = Badge.of("A", Ink.NEUTRAL, "has acted");
    private static final Vector<Mark> RAFT = ground(Ink.PLANKS, Ink.SHALLOWS);
    private static final Vector<Mark> PITCH = ground(Ink.GRASS, Ink.CHALK);

    private BloodBowlPicture() {}

    /** The picture of a match as it stands. */
    public static Picture of(BloodBowlState state) {
        String home = state.crew(0).name();
        String away = state.crew(1).name();
        boolean afloat = state.rules().venue() == Venue.RAFT;
        return Picture.of(WIDTH, DEPTH, afloat ? Ink.SEA : Ink.WALL)
                .titled(home + " " + state.score(0) + " - " + state.score(1) + " " + away)
                .captioned(caption(state))
                .keyedBySeat(
                        2,
                        seat -> state.crew(seat).name() + " ("
                                + state.crew(seat).list().name() + ")")
                .with(afloat ? RAFT : PITCH)
                .with(state.actor().flatMap(Player::square).map(square -> area(square, square, Ink.GOLD)))
                .with(state.players()
                        .flatMap(player -> player.square().map(square -> piece(player, square, state.rules()))))
                .with(state.ballSquare()
                        .map(square -> ball(square, state.carrier().isDefined())));
    }

    private static Vector<Mark> ground(Ink surface, Ink numbers) {
        Vector<Mark> marks = Vector.<Mark>of(area(Square.at(1, 1), Square.at(Square.LENGTH, Square.WIDTH), surface))
                .appendAll(endZone(1, 0))
                .appendAll(endZone(Square.LENGTH, 1))
                .append(new Mark.Grid(Point.at(1, 1), Square.LENGTH, Square.WIDTH, 1));
        for (double x : new double[] {2, WIDTH / 2, WIDTH - 2}) {
            marks = marks.append(Mark.line(Point.at(x, 1), Point.at(x, DEPTH - 1), Ink.CHALK));
        }
        for (double y : new double[] {5, DEPTH - 5}) {
            marks = marks.append(Mark.dashed(Point.at(2, y), Point.at(WIDTH - 2, y), Ink.CHALK));
        }
        return marks.appendAll(Vector.rangeClosed(1, Square.LENGTH).map(x -> number(Square.at(x, 0), x, numbers)))
                .appendAll(Vector.rangeClosed(1, Square.WIDTH).map(y -> number(Square.at(0, y), y, numbers)));
    }

    /** Whitewashed, with a flag of its defenders' colour on each square. */
    private static Vector<Mark> endZone(int x, int seat) {
        Vector<Mark> flags = Vector.rangeClosed(1, Square.WIDTH).map(y -> {
            Point at = Square.at(x, y).centre();
            Shape flag = Shape.polygon(at.plus(0, 0.4), at.plus(-0.3, 0), at.plus(0, -0.4), at.plus(0.3, 0));
            return Mark.area(flag, Ink.seat(seat));
        });
        // A coat of paint is see-through, so the flags get two.
        return flags.appendAll(flags).prepend(area(Square.at(x, 1), Square.at(x, Square.WIDTH), Ink.CHALK));
    }

    private static Mark number(Square square, int number, Ink ink) {
        return new Mark.Label(square.centre(), String.valueOf(number), ink);
    }

    private static Mark.Area area(Square northWest, Square southEast, Ink ink) {
        return Mark.area(Raft.area(northWest, southEast), ink);
    }

    private static Mark piece(Player player, Square square, BloodBowlRules rules) {
        CrewMember member = player.member();
        String skills = player.skills()
                .map(Skill::title)
                .appendAll(rules.kindsOf(player.name()))
                .map(title -> ", " + title)
                .mkString();
        Mark.Piece piece = Mark.piece(player.name(), Look.COUNTER, square.centre(), size(player))
                .ofSeat(player.seat())
                .labelled(String.valueOf(member.number()))
                .named(player.name() + " " + member.name())
                .withTooltip(member.position().name() + " " + member.stats() + skills)
                .withIf(player.status() == PlayerStatus.PRONE, PRONE)
                .withIf(player.status() == PlayerStatus.STUNNED, STUNNED)
                .withIf(player.status() == PlayerStatus.SWIMMING, SWIMMING)
                .withIf(player.isDazed(), DAZED)
                .withIf(player.isRooted(), ROOTED)
                .withIf(player.isThirsty(), THIRSTY)
                .withIf(player.hasActed(), ACTED);
        return player.skills().contains(Skills.STAB) ? piece.holding(Gear.DAGGER) : piece;
    }

    /** The strong are drawn larger, and anyone off his feet smaller. */
    private static double size(Player player) {
        double standing = 0.54 + 0.09 * Math.min(player.st(), 5);
        return player.isStanding() ? standing : 0.8 * standing;
    }

    private static Mark ball(Square square, boolean held) {
        Point at = held ? square.centre().plus(-0.28, -0.3) : square.centre();
        return Mark.piece("ball", Look.BALL, at, held ? 0.52 : 0.66)
                .facing(Angle.EAST.turned(35))
                .named("The ball");
    }

    private static String caption(BloodBowlState state) {
        String weather = state.weather() == Weather.NICE ? "nice weather" : Phrases.plain(state.weather());
        if (state.result().isDefined()) {
            return "The match is over (" + state.result().get().reason().replace('-', ' ') + ")";
        }
        if (state.half() == 0) {
            return "Before the match; " + weather;
        }
        String half = Vector.of("First half", "Second half", "Overtime").get(state.half() - 1);
        String turn = state.activeSeat()
                .map(seat ->
                        ", turn " + state.turn(seat) + " of " + state.crew(seat).name())
                .getOrElse("");
        return half + turn + "; " + weather;
    }
}
