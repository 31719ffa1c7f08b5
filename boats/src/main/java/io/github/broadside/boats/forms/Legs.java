package io.github.broadside.boats.forms;

import io.github.broadside.boats.BoatsAction.Pull;
import io.github.broadside.boats.BoatsRules;
import io.github.broadside.boats.BoatsState;
import io.github.broadside.boats.rules.towing.ShipMove;
import io.github.broadside.boats.rules.towing.TowingTheShip;
import io.github.broadside.boats.seamanship.Allowance;
import io.github.broadside.boats.seamanship.Course;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.boats.state.Side;
import io.github.broadside.core.form.Filled;
import io.github.broadside.core.form.Form;
import io.github.broadside.core.form.Free;
import io.github.broadside.core.form.Indices;
import io.github.broadside.core.form.Slot;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Numbers;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.core.table.Unit;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.function.ToDoubleBiFunction;

/** The legs of a course, as in {@code ahead 3 port 45}, and of a tow, as in {@code east 5}. */
final class Legs {
    private enum Stroke {
        AHEAD,
        ASTERN,
        PORT,
        STARBOARD
    }

    /** What 1 MA buys astern, which is the step in which distances are numbered. */
    private static final double LEAST_RUN = Allowance.INCHES_PER_MA / 2;

    private static final double SHORTEST_RUN = 0.01;
    private static final int RUNS = 40;
    private static final double LEAST_TURN = BoatsRules.PointOfTurn.COMPASS.degrees();
    private static final int TURNS = 17;

    private static final Slot<BoatsState, Stroke> RUN = strokes(Stroke.AHEAD, Stroke.ASTERN);
    private static final Slot<BoatsState, Stroke> TURN = strokes(Stroke.PORT, Stroke.STARBOARD)
            .numberedBy(Indices.<BoatsState, Stroke>of(state -> 2, (state, stroke) -> stroke == Stroke.PORT ? 0 : 1)
                    .named("helm")
                    .turnedBy((viewpoint, helm) -> viewpoint.isMirrored() ? 1 - helm : helm));

    private static final Slot<BoatsState, Double> INCHES = Slot.<BoatsState, Double>of(
                    "How many inches?",
                    words -> words.length(Unit.INCHES).in(Unit.INCHES),
                    Numbers::exact,
                    inSteps(LEAST_RUN, RUNS).named("run"))
            .labelled((state, inches) -> Numbers.rounded(inches, 2) + (inches == 1 ? " inch" : " inches"))
            .shownAs("INCHES");

    private static final Slot<BoatsState, Double> DEGREES = Slot.<BoatsState, Double>of(
                    "How many degrees?",
                    words -> words.number("a turn in degrees"),
                    Numbers::exact,
                    inSteps(LEAST_TURN, TURNS).named("turn"))
            .trying((state, in) -> Slots.upTo(Math.min(4, pointsLeft(state, in)))
                    .map(points -> points * state.rules().point().degrees()))
            .free((state, in) -> upTo(
                    Math.min(180, pointsLeft(state, in) * state.rules().point().degrees()), "degrees"))
            .labelled((state, degrees) -> Numbers.rounded(degrees, 2) + "°")
            .shownAs("DEGREES");

    private static final Slot<BoatsState, Angle> TOW_HEADING =
            Slots.HEADING.asking("On what heading do they pull?").free(Legs::towHeadings);

    private Legs() {}

    static Form<BoatsState, Course.Leg> form(Form<BoatsState, Course.Leg> leg) {
        return leg.maybe(
                        each -> each instanceof Course.Run run ? Option.some(run.inches()) : Option.<Double>none(),
                        run -> run.then(RUN, inches -> inches < 0 ? Stroke.ASTERN : Stroke.AHEAD)
                                .then(within(Legs::rowable), Math::abs))
                .maybe(
                        each -> each instanceof Course.Turn turn ? Option.some(turn.degrees()) : Option.<Double>none(),
                        turn -> turn.then(TURN, degrees -> degrees < 0 ? Stroke.STARBOARD : Stroke.PORT)
                                .then(DEGREES, Math::abs));
    }

    static Form<BoatsState, Pull> pull(Form<BoatsState, Pull> pull) {
        return pull.ignoring("facing")
                .then(TOW_HEADING, Pull::heading)
                .then(within(Legs::towable).trying(Legs::pullsToTry), Pull::inches);
    }

    /** The legs that have been said in full. */
    static Course course(Filled in) {
        return new Course(in.all(RUN, TURN).zipWith(in.all(INCHES, DEGREES), Legs::leg));
    }

    static Seq<Pull> pulls(Filled in) {
        return in.all(Slots.HEADING).zipWith(in.all(INCHES), Pull::new);
    }

    /** The boat's allowance for going straight on. */
    static double ma(BoatsState state, Filled in) {
        return left(state, in, Course.START, Course.START.then(new Course.Run(LEAST_RUN)));
    }

    private static Course.Leg leg(Stroke stroke, double amount) {
        return switch (stroke) {
            case AHEAD -> new Course.Run(amount);
            case ASTERN -> new Course.Run(-amount);
            case PORT -> new Course.Turn(amount);
            case STARBOARD -> new Course.Turn(-amount);
        };
    }

    private static Slot<BoatsState, Stroke> strokes(Stroke one, Stroke other) {
        return Slot.oneOf(
                "Which way?",
                Vector.of(one, other),
                stroke -> stroke == Stroke.STARBOARD ? Vector.of("starboard", "stbd") : Vector.of(Kinds.of(stroke)));
    }

    private static Indices<BoatsState, Double> inSteps(double step, int steps) {
        return Indices.of(state -> steps, (state, amount) -> Tolerance.ceil(amount / step));
    }

    /** Any distance up to a reach. All of that is tried, and half, and the least. */
    private static Slot<BoatsState, Double> within(ToDoubleBiFunction<BoatsState, Filled> reach) {
        return INCHES.trying((state, in) -> runsUpTo(reach.applyAsDouble(state, in)))
                .free((state, in) -> upTo(reach.applyAsDouble(state, in), "inches"));
    }

    private static Seq<Double> runsUpTo(double most) {
        if (most < LEAST_RUN) {
            return most < SHORTEST_RUN ? Vector.empty() : Vector.of(most);
        }
        return Vector.of(most, most / 2, LEAST_RUN);
    }

    /** A swing needs no run after it. */
    private static Seq<Double> pullsToTry(BoatsState state, Filled in) {
        Seq<Double> runs = runsUpTo(towable(state, in));
        return lying(state, in).equals(in.get(TOW_HEADING)) ? runs : runs.append(0.0);
    }

    private static double rowable(BoatsState state, Filled in) {
        return thousandths(maLeft(state, in) * (in.get(RUN) == Stroke.ASTERN ? LEAST_RUN : Allowance.INCHES_PER_MA));
    }

    private static double thousandths(double inches) {
        return Tolerance.floor(inches * 1000) / 1000.0;
    }

    private static Option<Free> upTo(double most, String unit) {
        return Option.when(most > 0, Free.number(0, most, unit));
    }

    private static double towable(BoatsState state, Filled in) {
        var tow = new TowingTheShip(BoatsPosition.of(state), pulls(in));
        return thousandths(tow.reach(in.get(TOW_HEADING)).getOrElse(0.0));
    }

    /** The arc that the tugs can still pay to swing through, from below 0 if east is in it. None if they can only lie as they are. */
    private static Option<Free> towHeadings(BoatsState state, Filled in) {
        var tow = new TowingTheShip(BoatsPosition.of(state), pulls(in));
        int lying = (int) Math.round(lying(state, in).degrees());
        Vector<Integer> paid = Vector.rangeClosed(lying - 179, lying + 179)
                .filter(degrees -> tow.reach(Angle.degrees(degrees)).isDefined());
        return Option.when(paid.size() > 1, () -> {
            int circle = paid.last() >= 360 ? 360 : 0;
            return Free.number(paid.head() - 1 - circle, paid.last() + 1 - circle, "degrees");
        });
    }

    /** The way that the ship's lines lead after the pulls so far. */
    private static Angle lying(BoatsState state, Filled in) {
        Side side = BoatsPosition.of(state).side();
        return pulls(in).lastOption().map(Pull::heading).getOrElse(side.lines().outward(side.hull()));
    }

    private static int pointsLeft(BoatsState state, Filled in) {
        return Tolerance.floor(maLeft(state, in));
    }

    /** What the legs so far leave of the allowance, with the wind and current that the next leg will meet. */
    private static double maLeft(BoatsState state, Filled in) {
        Course soFar = course(in);
        Course goingOn = in.all(RUN, TURN)
                .lastOption()
                .map(stroke -> soFar.then(leg(stroke, LEAST_RUN)))
                .getOrElse(soFar);
        return left(state, in, soFar, goingOn);
    }

    private static double left(BoatsState state, Filled in, Course soFar, Course goingOn) {
        if (in.said("sail")) {
            return Math.max(
                    0,
                    ShipMove.ma(BoatsPosition.of(state))
                            - soFar.ma(state.rules().point().degrees()));
        }
        Craft craft = Slots.boat(state, in).filter(Craft::canMove).getOrNull();
        return craft == null ? 0 : Math.max(0, BoatsPosition.of(state).maLeft(craft, soFar, goingOn));
    }
}
