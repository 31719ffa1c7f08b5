package io.github.broadside.fleet.forms;

import io.github.broadside.core.form.Filled;
import io.github.broadside.core.form.Form;
import io.github.broadside.core.form.Forms;
import io.github.broadside.core.form.Free;
import io.github.broadside.core.form.Indices;
import io.github.broadside.core.form.Slot;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.picture.Mark;
import io.github.broadside.core.table.Length;
import io.github.broadside.core.table.Numbers;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.core.table.Unit;
import io.github.broadside.core.text.Phrases;
import io.github.broadside.dice.Fraction;
import io.github.broadside.fleet.Fleet;
import io.github.broadside.fleet.FleetAction;
import io.github.broadside.fleet.FleetAction.Ahead;
import io.github.broadside.fleet.FleetAction.End;
import io.github.broadside.fleet.FleetAction.Fire;
import io.github.broadside.fleet.FleetAction.Helm;
import io.github.broadside.fleet.FleetAction.Order;
import io.github.broadside.fleet.FleetAction.Sail;
import io.github.broadside.fleet.FleetAction.Share;
import io.github.broadside.fleet.FleetAction.Warp;
import io.github.broadside.fleet.FleetParts;
import io.github.broadside.fleet.FleetState;
import io.github.broadside.fleet.Phase;
import io.github.broadside.fleet.Salvo;
import io.github.broadside.fleet.Ship;
import io.github.broadside.fleet.rules.gunnery.Gunnery;
import io.github.broadside.fleet.rules.sailing.Sailing;
import io.github.broadside.fleet.state.Allowance;
import io.github.broadside.fleet.state.FleetPosition;
import io.github.broadside.fleet.state.SeaRoom;
import io.github.broadside.fleet.state.Vessel;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** How each order is said: {@code sail Gull 3 port 2}, {@code fire Gull at Lynx}, {@code end}. Bare lengths are inches. */
public final class FleetForms {
    private static final Indices<FleetState, String> SHIPS = Indices.pieces(
            state -> FleetPosition.of(state).vessels().size(),
            (state, name) -> FleetPosition.of(state).ship(name).id());

    private static final Indices<FleetState, Ahead> QUARTER_INCHES = Indices.<FleetState, Ahead>of(
                    state -> 4 * FleetParts.MOVE.most(state.rules(), Allowance.FULL_MOVE) + 1,
                    (state, run) -> Tolerance.ceil(4 * run.inches()))
            .named("quarter inches");

    private static final Slot<FleetState, String> SHIP = Slot.piece("Which ship?", SHIPS);

    private static final Slot<FleetState, Helm> TURN = Slot.<FleetState, Helm>oneOf(
                    "How far ahead, or which way?",
                    Vector.of(Helm.values()),
                    helm -> Vector.of(Kinds.of(helm), helm == Helm.PORT ? "left" : "right"))
            .labelled((state, helm) -> "45° to " + Kinds.of(helm));

    private static final Slot<FleetState, Ahead> RUN = Slot.<FleetState, Ahead>of(
                    "How far ahead, or which way?",
                    words -> new Ahead(words.length(Unit.INCHES)),
                    FleetForms::text,
                    QUARTER_INCHES)
            .labelled((state, run) -> Numbers.rounded(run.inches(), 2) + " in ahead")
            .trying((state, in) -> inchesLeft(state, in).flatMap(inches -> longestRun(state, in, inches)))
            .free((state, in) -> inchesLeft(state, in).map(inches -> Free.number(0, inches, "inches")))
            .shownAs("INCHES");

    private static final Slot<FleetState, Point> PLACE = Slot.<FleetState>place("Where to?", Unit.INCHES)
            .free((state, in) -> ship(state, in)
                    .map(ship -> Free.place(
                            state.table(), ship.centre(), state.rules().warp().in(Unit.INCHES), "inches")));

    private static final Slot<FleetState, String> TARGET = Slot.piece("At which enemy?", SHIPS)
            .trying((state, in) -> diceLeft(state, in)
                    .toVector()
                    .flatMap(dice -> state.targets(in.get(SHIP)))
                    .map(Ship::name));

    private static final Slot<FleetState, Integer> DICE = Slot.<FleetState>count(
                    "With how many dice?", state -> FleetParts.GUNS.most(state.rules(), Salvo.MOST_DICE))
            .labelled((state, dice) -> Phrases.count(dice, "die"))
            .trying((state, in) ->
                    diceLeft(state, in).filter(dice -> in.find(TARGET).isDefined()))
            .free((state, in) -> diceLeft(state, in).map(dice -> Free.whole(1, dice, "dice")))
            .shownAs("DICE");

    public static final Forms<FleetState, FleetAction> ALL = Forms.<FleetState, FleetAction>asking(
                    state -> state.phase() == Phase.MOVEMENT ? "Which ship moves?" : "Which ship fires?")
            .seenFrom(FleetViewpoint::of)
            .form(
                    Sail.class,
                    in -> new Sail(in.get(SHIP), in.all(TURN, RUN)),
                    form -> form.verb("sail", "move")
                            .by(SHIP, Sail::ship)
                            .some(Sail::orders, "", FleetForms::turnOrRun)
                            .onlyFor(move -> move.orders().nonEmpty())
                            .when(state -> state.phase() == Phase.MOVEMENT)
                            .endingAtAFault()
                            .showing(FleetForms::course))
            .form(
                    Sail.class,
                    in -> Fleet.ship(in.get(SHIP)).hold(),
                    form -> form.verb("hold").by(SHIP, Sail::ship).when(state -> state.phase() == Phase.MOVEMENT))
            .form(
                    Warp.class,
                    in -> new Warp(in.get(SHIP), in.get(PLACE)),
                    form -> form.verb("warp").by(SHIP, Warp::ship).filler("to").then(PLACE, Warp::to))
            .form(
                    Fire.class,
                    in -> Fleet.ship(in.get(SHIP)).fireAt(in.get(TARGET)),
                    form -> form.verb("fire", "shoot")
                            .by(SHIP, Fire::ship)
                            .word("at")
                            .then(
                                    TARGET.asking("At which enemy? To split fire, say first how many dice."),
                                    fire -> fire.shares().head().target())
                            .onlyFor(FleetForms::isUnsplit)
                            .when(state -> state.phase() == Phase.FIRING)
                            .showing(FleetForms::linesOfFire)
                            .chance(FleetForms::toHit))
            .form(
                    Fire.class,
                    in -> new Fire(in.get(SHIP), shares(in)),
                    form -> form.verb("fire", "shoot")
                            .by(SHIP, Fire::ship)
                            .some(Fire::shares, "and", FleetForms::diceAtATarget)
                            .when(state -> state.phase() == Phase.FIRING)
                            .showing(FleetForms::linesOfFire)
                            .chance(FleetForms::toHit))
            .form(
                    End.class,
                    in -> new End(),
                    form -> form.verb("end", "end-turn", "done", "pass").ignoring("turn"));

    private FleetForms() {}

    private static Form<FleetState, Order> turnOrRun(Form<FleetState, Order> form) {
        return form.maybe(order -> only(Helm.class, order), turn -> turn.then(TURN, same -> same))
                .maybe(order -> only(Ahead.class, order), run -> run.then(RUN, same -> same));
    }

    private static Form<FleetState, Share> diceAtATarget(Form<FleetState, Share> form) {
        return form.maybe(Share::dice, dice -> dice.then(DICE, same -> same))
                .word("at")
                .then(TARGET, Share::target);
    }

    private static Seq<Mark> course(FleetState state, Filled in) {
        return in.find(SHIP)
                .toVector()
                .flatMap(ship -> FleetGuides.sailing(FleetPosition.of(state), new Sail(ship, in.all(TURN, RUN))));
    }

    private static Seq<Mark> linesOfFire(FleetState state, Filled in) {
        return in.find(SHIP)
                .toVector()
                .flatMap(ship -> FleetGuides.firing(FleetPosition.of(state), ship, in.all(TARGET)));
    }

    private static boolean isUnsplit(Fire fire) {
        return fire.shares().size() == 1 && fire.shares().head().dice().isEmpty();
    }

    private static <T extends Order> Option<T> only(Class<T> kind, Order order) {
        return Option.when(kind.isInstance(order), () -> kind.cast(order));
    }

    private static String text(Ahead run) {
        return run.distance().unit() == Unit.INCHES
                ? Numbers.exact(run.inches())
                : run.distance().toString();
    }

    private static Seq<Share> shares(Filled in) {
        return in.groupsEndingIn(TARGET).map(share -> new Share(share.get(TARGET), share.find(DICE)));
    }

    private static Option<Vessel> ship(FleetState state, Filled in) {
        return FleetPosition.of(state).vessels().named(in.get(SHIP));
    }

    /** What the runs so far leave of the ship's move, in whole hundredths, if anything. */
    private static Option<Double> inchesLeft(FleetState state, Filled in) {
        double sailed = in.all(RUN).foldLeft(0.0, (sum, run) -> sum + run.inches());
        return ship(state, in)
                .map(ship -> Allowance.inches(ship, state.rules()) - sailed)
                .filter(inches -> inches >= 0.01)
                .map(inches -> Tolerance.floor(100 * inches) / 100.0);
    }

    /** As far as the ship can go on from where the orders so far leave her, in whole hundredths, if any way at all. */
    private static Option<Ahead> longestRun(FleetState state, Filled in, double limit) {
        return ship(state, in)
                .map(ship -> {
                    Hull hull = Sailing.end(ship.hull(), new Sail(ship.name(), in.all(TURN, RUN)));
                    return SeaRoom.round(ship, FleetPosition.of(state)).room(hull, hull.heading(), limit);
                })
                .map(room -> Tolerance.floor(100 * room) / 100.0)
                .filter(inches -> inches > 0)
                .map(inches -> new Ahead(Length.inches(inches)));
    }

    /** What the shares so far leave of the ship's dice, if any. */
    private static Option<Integer> diceLeft(FleetState state, Filled in) {
        return ship(state, in)
                .map(ship -> Allowance.dice(ship, state.rules()))
                .map(all -> shares(in)
                        .foldLeft(all, (left, share) -> left - share.dice().getOrElse(all)))
                .filter(dice -> dice > 0);
    }

    /** The chance of one hit or more. */
    private static Option<Fraction> toHit(FleetState state, Fire fire) {
        Fraction allMiss = Fraction.ONE;
        for (Share share : fire.shares()) {
            FleetPosition battle = FleetPosition.of(state);
            int dice = share.dice().getOrElse(state.dice(fire.ship()));
            Salvo salvo = Gunnery.aim(battle, battle.ship(fire.ship()), dice, battle.ship(share.target()));
            allMiss = allMiss.times(salvo.hits().odds().of(0));
        }
        return Option.some(Fraction.ONE.minus(allMiss));
    }
}
