package io.github.broadside.boats.forms;

import io.github.broadside.boats.BoatsAction;
import io.github.broadside.boats.BoatsState;
import io.github.broadside.boats.rules.BoatsReferee;
import io.github.broadside.boats.rules.figures.Footwork;
import io.github.broadside.boats.rules.figures.Vessel;
import io.github.broadside.boats.seamanship.End;
import io.github.broadside.boats.seamanship.Ship;
import io.github.broadside.boats.seamanship.Shore;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.boats.state.Figure;
import io.github.broadside.core.form.Filled;
import io.github.broadside.core.form.Free;
import io.github.broadside.core.form.Indices;
import io.github.broadside.core.form.Slot;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Numbers;
import io.github.broadside.core.table.Path;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.table.Unit;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Words;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.function.BiFunction;
import java.util.function.ToIntBiFunction;

/** The questions about pieces, places and numbers of figures, and what may be answered besides the menu's choices. */
final class Slots {
    /** Numbers are offered up to this, and any that is higher is within the free bounds. */
    static final int MOST_OFFERED = 20;

    /** The indices for numbers leave room for a few higher ones from the menu. */
    static final int MOST_NUMBERED = MOST_OFFERED + 4;

    /** What is left of a move is not worth asking about below this, in inches. */
    private static final double SHORTEST_STEP = 0.05;

    private static final int HEADINGS = 24;
    private static final String[] LEG_WORDS = {"ahead", "astern", "port", "starboard", "stbd"};
    private static final String[] KEYWORDS =
            Vector.of(LEG_WORDS).appendAll(Vector.of("at", "by", "together")).toJavaArray(String[]::new);

    private static final Indices<BoatsState, String> PIECES = Indices.pieces(
            state -> BoatsPosition.of(state).waters().names().names().size(),
            (state, name) -> BoatsPosition.of(state).idOf(name));

    static final Slot<BoatsState, String> BOAT =
            Slot.piece("Which boat?", PIECES, KEYWORDS).shownAs("BOAT");

    static final Slot<BoatsState, String> FLOTILLA = Slot.piece(
                    "With which boat?", Slots::nameBeforeACourse, PIECES, KEYWORDS)
            .shownAs("BOAT");

    static final Slot<BoatsState, String> TARGET =
            Slot.piece("At which boat?", PIECES, KEYWORDS).shownAs("BOAT");

    static final Slot<BoatsState, String> TOWED =
            Slot.piece("Which boat does it tow?", PIECES, KEYWORDS).shownAs("BOAT");

    static final Slot<BoatsState, End> LINES = Slot.oneOf("To which end of the ship?", End.class);

    /** A vessel may have nothing on the menu, but its free hands can always dive in. */
    static final Slot<BoatsState, String> VESSEL = Slot.piece("Which vessel?", PIECES, KEYWORDS)
            .trying(Slots::ownVessels)
            .shownAs("VESSEL");

    static final Slot<BoatsState, String> FIGURE =
            Slot.piece("Which figure?", PIECES, KEYWORDS).shownAs("FIGURE");

    static final Slot<BoatsState, Point> BERTH =
            Slot.<BoatsState>place("Where alongside?", Unit.INCHES).free(Slots::alongside);

    static final Slot<BoatsState, Point> LANDING = Slot.<BoatsState>place("Where does one figure go?", Unit.INCHES)
            .trying((state, in) -> vessel(state, in).toVector().flatMap(Slots::overTheSide))
            .free((state, in) -> vessel(state, in).map(hull -> around(state, hull, wayOut(state, hull))));

    static final Slot<BoatsState, Point> STEP =
            Slot.<BoatsState>place("Where to?", Unit.INCHES).free(Slots::restOfTheMove);

    static final Slot<BoatsState, Angle> HEADING = Slot.<BoatsState, Angle>of(
                    "On what heading?",
                    words -> Angle.parse(words.name("a heading")),
                    heading ->
                            Angle.compass().contains(heading) ? heading.toString() : Numbers.exact(heading.degrees()),
                    Indices.<BoatsState, Angle>headings(HEADINGS, heading -> heading))
            .trying((state, in) -> foreAndAft(BoatsPosition.of(state).side().hull()))
            .free((state, in) -> Option.some(Free.number(0, 360, "degrees")))
            .labelled((state, heading) ->
                    Angle.compass().contains(heading) ? heading.toString() : Numbers.rounded(heading.degrees()) + "°")
            .shownAs("HEADING");

    private static final Slot<BoatsState, Integer> HANDS = Slot.<BoatsState>count(
                    "How many figures go in it?", state -> MOST_NUMBERED)
            .shownAs("FIGURES");

    static final Slot<BoatsState, Integer> CREW = hands(
            (race, craft) -> Math.min(race.side().freeHands(), craft.boat().roomForFigures()));

    /** A boat can be lowered with nobody in it. */
    static final Slot<BoatsState, Integer> LOWERED = CREW.free((state, in) -> boat(state, in)
            .map(craft -> Free.whole(
                    0,
                    Math.min(
                            BoatsPosition.of(state).side().freeHands(),
                            craft.boat().roomForFigures()),
                    "figures")));

    static final Slot<BoatsState, Integer> LEAVERS =
            hands((race, craft) -> new Vessel(race, craft).leavers()).asking("How many figures go up?");

    static final Slot<BoatsState, Integer> JOINERS = hands((race, craft) ->
            Math.min(new Vessel(race, null).leavers(), craft.boat().roomForFigures()));

    private Slots() {}

    /** A number of figures, up to the most that the boat of the order allows. */
    static Slot<BoatsState, Integer> hands(ToIntBiFunction<BoatsPosition, Craft> allowed) {
        BiFunction<BoatsState, Filled, Option<Integer>> most = (state, in) -> boat(state, in)
                .map(craft -> allowed.applyAsInt(BoatsPosition.of(state), craft))
                .filter(figures -> figures > 0);
        return HANDS.trying((state, in) -> upTo(most.apply(state, in).getOrElse(0)))
                .free((state, in) -> most.apply(state, in).map(figures -> Free.whole(1, figures, "figures")));
    }

    static Seq<Integer> upTo(int most) {
        return Vector.rangeClosed(1, Math.min(most, MOST_OFFERED));
    }

    /** The boat that has the order, or that leads the flotilla. */
    static Option<Craft> boat(BoatsState state, Filled in) {
        return in.all(BOAT, FLOTILLA)
                .headOption()
                .flatMap(name -> Option.of(BoatsPosition.of(state).ownBoat(name)));
    }

    /** Anywhere within a gap of a hull. */
    static Free around(BoatsState state, Hull hull, double gap) {
        return Free.place(state.table(), hull.centre(), hull.reach() + gap, "inches");
    }

    static boolean isOwnBoat(BoatsState state, String name) {
        return BoatsPosition.of(state).ownBoat(name) != null;
    }

    static boolean isOwnFigure(BoatsState state, String name) {
        return BoatsPosition.of(state).ownFigure(name) != null;
    }

    static boolean hasLeavers(BoatsState state, String vessel) {
        BoatsPosition race = BoatsPosition.of(state);
        Craft boat = race.ownBoat(vessel);
        return (boat != null || race.idOf(vessel) == race.seat()) && new Vessel(race, boat).leavers() > 0;
    }

    static Seq<String> ownVessels(BoatsState state, Filled in) {
        BoatsPosition race = BoatsPosition.of(state);
        return race.boatsOf(race.seat())
                .filter(Craft::isUpright)
                .map(Craft::name)
                .append(race.side().name());
    }

    static Seq<String> otherBoats(BoatsState state, Filled in) {
        BoatsPosition race = BoatsPosition.of(state);
        return race.boatsOf(race.seat()).filter(Craft::canRow).map(Craft::name).removeAll(in.all(FLOTILLA));
    }

    static Seq<String> otherFigures(BoatsState state, Filled in) {
        BoatsPosition race = BoatsPosition.of(state);
        return race.figuresOf(race.seat())
                .map(Figure::name)
                .filter(name -> BoatsReferee.allows(
                        race,
                        new BoatsAction.Board(in.get(VESSEL), in.all(FIGURE).append(name))));
    }

    /** A flotilla's names end where its course begins. */
    private static String nameBeforeACourse(Words words) {
        if (words.accept(LEG_WORDS)) {
            throw new BadInputException("Expected a boat's name before the course");
        }
        return words.name("a boat's name");
    }

    private static Option<Hull> vessel(BoatsState state, Filled in) {
        BoatsPosition race = BoatsPosition.of(state);
        return race.idOf(in.get(VESSEL)) == race.seat()
                ? Option.some(race.side().hull())
                : Option.of(race.ownBoat(in.get(VESSEL))).flatMap(Craft::place);
    }

    private static Option<Free> alongside(BoatsState state, Filled in) {
        Hull ship = BoatsPosition.of(state).side().hull();
        return boat(state, in)
                .map(craft -> around(
                        state, ship, Ship.ALONGSIDE + craft.boat().length().value() / 2));
    }

    /** A figure can dive in beside a hull, or by the shore wade out and walk on. */
    private static double wayOut(BoatsState state, Hull hull) {
        boolean wades = BoatsPosition.of(state).waters().isByShore(hull);
        return Footwork.DOORSTEP + (wades ? state.rules().figureMa() - Shore.BOARDING_MA : 0);
    }

    private static Option<Free> restOfTheMove(BoatsState state, Filled in) {
        return Option.of(BoatsPosition.of(state).ownFigure(in.get(FIGURE))).flatMap(figure -> {
            Path soFar = new Path(in.all(STEP).prepend(figure.at()));
            double left = figure.ma() - soFar.length();
            return Option.when(left >= SHORTEST_STEP, Free.place(state.table(), soFar.end(), left, "inches"));
        });
    }

    private static Seq<Point> overTheSide(Hull hull) {
        return Vector.of(90, -90).map(turn -> Places.beside(hull, hull.heading().turned(turn), Shore.BASE));
    }

    private static Seq<Angle> foreAndAft(Hull hull) {
        return Vector.of(hull.heading(), hull.heading().opposite());
    }
}
