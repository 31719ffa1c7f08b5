package io.github.broadside.boats.forms;

import static io.github.broadside.boats.forms.CargoSlots.CARGO;
import static io.github.broadside.boats.forms.CargoSlots.GUN;
import static io.github.broadside.boats.forms.CargoSlots.HEAP;
import static io.github.broadside.boats.forms.CargoSlots.STEVEDORES;
import static io.github.broadside.boats.forms.Slots.BERTH;
import static io.github.broadside.boats.forms.Slots.BOAT;
import static io.github.broadside.boats.forms.Slots.CREW;
import static io.github.broadside.boats.forms.Slots.FIGURE;
import static io.github.broadside.boats.forms.Slots.FLOTILLA;
import static io.github.broadside.boats.forms.Slots.HEADING;
import static io.github.broadside.boats.forms.Slots.LANDING;
import static io.github.broadside.boats.forms.Slots.LEAVERS;
import static io.github.broadside.boats.forms.Slots.STEP;
import static io.github.broadside.boats.forms.Slots.TARGET;
import static io.github.broadside.boats.forms.Slots.VESSEL;

import io.github.broadside.boats.BoatsAction;
import io.github.broadside.boats.BoatsAction.AbandonShip;
import io.github.broadside.boats.BoatsAction.Board;
import io.github.broadside.boats.BoatsAction.CastOff;
import io.github.broadside.boats.BoatsAction.ChainAboard;
import io.github.broadside.boats.BoatsAction.ChainAshore;
import io.github.broadside.boats.BoatsAction.Disembark;
import io.github.broadside.boats.BoatsAction.DropAnchor;
import io.github.broadside.boats.BoatsAction.Embark;
import io.github.broadside.boats.BoatsAction.EndTurn;
import io.github.broadside.boats.BoatsAction.Fire;
import io.github.broadside.boats.BoatsAction.FixLines;
import io.github.broadside.boats.BoatsAction.ForBoat;
import io.github.broadside.boats.BoatsAction.ForFigure;
import io.github.broadside.boats.BoatsAction.GetOut;
import io.github.broadside.boats.BoatsAction.Go;
import io.github.broadside.boats.BoatsAction.HeaveTo;
import io.github.broadside.boats.BoatsAction.Hoist;
import io.github.broadside.boats.BoatsAction.Load;
import io.github.broadside.boats.BoatsAction.Lower;
import io.github.broadside.boats.BoatsAction.PickUp;
import io.github.broadside.boats.BoatsAction.PutDown;
import io.github.broadside.boats.BoatsAction.Right;
import io.github.broadside.boats.BoatsAction.Row;
import io.github.broadside.boats.BoatsAction.RowTogether;
import io.github.broadside.boats.BoatsAction.Sail;
import io.github.broadside.boats.BoatsAction.SlipTow;
import io.github.broadside.boats.BoatsAction.TakeInTow;
import io.github.broadside.boats.BoatsAction.TakePrize;
import io.github.broadside.boats.BoatsAction.Tow;
import io.github.broadside.boats.BoatsAction.Unload;
import io.github.broadside.boats.BoatsAction.WeighAnchor;
import io.github.broadside.boats.BoatsState;
import io.github.broadside.boats.rules.gunnery.Firing;
import io.github.broadside.boats.rules.rowing.FlotillaMove;
import io.github.broadside.boats.seamanship.Davits;
import io.github.broadside.boats.seamanship.End;
import io.github.broadside.boats.seamanship.Flotilla;
import io.github.broadside.boats.seamanship.Ship.Way;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.core.form.Filled;
import io.github.broadside.core.form.Form;
import io.github.broadside.core.form.Forms;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.dice.Fraction;
import io.vavr.Function4;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.Function;

/** How each order is said: {@code lower Gig 30,6 west with 4}, {@code hoist Gig}. */
public final class BoatsForms {
    private static final String SHIPS_HANDS = "ships-hands";

    public static final Forms<BoatsState, BoatsAction> ALL = towing(cargo(figures(afloat(launching()))));

    private BoatsForms() {}

    private static Forms<BoatsState, BoatsAction> launching() {
        return Forms.<BoatsState, BoatsAction>asking(state -> "Which boat or figure acts?")
                .seenFrom(BoatsViewpoint::of)
                .word(new EndTurn(), "end-turn", "end")
                .form(
                        Lower.class,
                        launch(Lower::new),
                        form -> berth(boat(form, "Lower away", "lower"), Lower::at, Lower::heading)
                                .then(Slots.LOWERED, Lower::figures)
                                .chance((state, lower) -> upright(state, lower.boat(), Davits.lower(way(state)))))
                .form(
                        AbandonShip.class,
                        launch(AbandonShip::new),
                        form -> berth(boat(form, "Abandon ship", "abandon-ship"), AbandonShip::at, AbandonShip::heading)
                                .then(CREW, AbandonShip::figures)
                                .chance((state, cry) -> upright(state, cry.boat(), Davits.abandonShip())))
                .form(
                        Hoist.class,
                        in -> new Hoist(in.get(BOAT)),
                        form -> boat(form, "Hoist it aboard", "hoist")
                                .chance((state, hoist) -> upright(state, hoist.boat(), Davits.hoist(way(state)))));
    }

    private static Forms<BoatsState, BoatsAction> afloat(Forms<BoatsState, BoatsAction> forms) {
        Function<Filled, RowTogether> together = in -> new RowTogether(in.all(FLOTILLA), Legs.course(in));
        return forms.form(
                        RowTogether.class,
                        together,
                        form -> form.cue("Row as a flotilla", "row-together")
                                .byAll(FLOTILLA, FLOTILLA.trying(Slots::otherBoats), RowTogether::boats, "")
                                .any(row -> row.course().legs(), "", Legs::form)
                                .onlyFor(row -> row.boats().nonEmpty())
                                .whenDoneBy((state, name) -> Option.of(
                                                BoatsPosition.of(state).ownBoat(name))
                                        .exists(Craft::canRow))
                                .showing(BoatsGuides::rowing)
                                .chance(BoatsForms::toKeepOrder))
                // A flotilla of no boats is read, so that the rules can refuse it.
                .form(
                        RowTogether.class,
                        together,
                        form -> form.verb("row-together")
                                .any(row -> row.course().legs(), "", Legs::form)
                                .onlyFromTheMenu())
                .form(
                        Row.class,
                        in -> new Row(in.get(BOAT), Legs.course(in)),
                        form -> boat(form, "Row", "row")
                                .any(row -> row.course().legs(), "", Legs::form)
                                .upTo(Legs::ma, "MA")
                                .showing(BoatsGuides::rowing))
                .form(
                        Fire.class,
                        in -> new Fire(in.get(BOAT), in.get(TARGET)),
                        form -> boat(form, "Fire its cannon", "fire")
                                .filler("at")
                                .then(TARGET, Fire::target)
                                .showing(BoatsGuides::fire)
                                .chance(BoatsForms::toHit));
    }

    private static Forms<BoatsState, BoatsAction> figures(Forms<BoatsState, BoatsAction> forms) {
        Function<Filled, Board> board = in -> new Board(in.get(VESSEL), in.all(FIGURE));
        var shipmate = FIGURE.asking("Who else gets in?").trying(Slots::otherFigures);
        return forms.form(
                        Embark.class,
                        in -> new Embark(in.get(BOAT), in.get(CREW)),
                        form -> boat(form, "Take hands from the ship", "embark")
                                .ignoring("with")
                                .then(Slots.JOINERS, Embark::figures))
                .form(
                        Disembark.class,
                        in -> new Disembark(in.get(BOAT), in.get(LEAVERS)),
                        form -> boat(form, "Send hands up to the ship", "disembark")
                                .ignoring("with")
                                .then(LEAVERS, Disembark::figures))
                .form(
                        GetOut.class,
                        in -> new GetOut(in.get(VESSEL), in.get(LANDING), in.said("laden")),
                        form -> form.cue("Put a figure over the side", "get-out")
                                .by(VESSEL, GetOut::vessel)
                                .ignoring("at", "to", "from")
                                .then(LANDING, GetOut::to)
                                .flag("With a load", "laden", GetOut::laden)
                                .whenDoneBy(Slots::hasLeavers))
                .form(
                        Board.class,
                        board,
                        form -> form.cue("Get into a vessel", "board")
                                .then(VESSEL, Board::vessel)
                                .byAll(FIGURE, shipmate, Board::figures, "")
                                .onlyFor(order -> order.figures().nonEmpty())
                                .whenDoneBy(Slots::isOwnFigure))
                // Boarding by nobody is read, so that the rules can refuse it.
                .form(
                        Board.class,
                        board,
                        form -> form.verb("board").then(VESSEL, Board::vessel).onlyFromTheMenu())
                .form(
                        Go.class,
                        in -> new Go(in.get(FIGURE), in.all(STEP)),
                        form -> figure(form, "Walk or swim", "go")
                                .any(Go::through, "", BoatsForms::step)
                                .showing(BoatsGuides::walk))
                .form(
                        Right.class,
                        in -> new Right(in.get(FIGURE), in.get(BOAT)),
                        form -> form.cue("Right a capsized boat", "right")
                                .then(BOAT, Right::boat)
                                .filler("by")
                                .by(FIGURE, Right::figure)
                                .whenDoneBy(Slots::isOwnFigure));
    }

    private static Forms<BoatsState, BoatsAction> cargo(Forms<BoatsState, BoatsAction> forms) {
        var inTheBoat = CargoSlots.outOf(CargoSlots::inTheBoat);
        return forms.form(
                        Unload.class,
                        in -> new Unload(in.get(BOAT), in.get(CARGO), in.get(STEVEDORES), in.said(SHIPS_HANDS)),
                        form -> boat(form, "Unload into the ship", "unload")
                                .then(inTheBoat, Unload::cargo)
                                .filler("by")
                                .then(STEVEDORES, Unload::stevedores)
                                .flag("Ship's hands first", SHIPS_HANDS, Unload::shipsHands))
                .form(
                        Load.class,
                        in -> new Load(in.get(BOAT), in.get(CARGO), in.get(STEVEDORES), gun(in), in.said(SHIPS_HANDS)),
                        form -> boat(form, "Load from the ship", "load")
                                .then(CargoSlots.outOf(CargoSlots::inTheHold), Load::cargo)
                                .filler("by")
                                .then(STEVEDORES, Load::stevedores)
                                .maybe(load -> unlessProw(load.gun()), end -> end.then(GUN, same -> same))
                                .flag("Ship's hands first", SHIPS_HANDS, Load::shipsHands))
                .form(
                        ChainAboard.class,
                        in -> new ChainAboard(in.get(BOAT), in.get(HEAP), in.get(CARGO), gun(in)),
                        form -> boat(form, "Pass cargo aboard by a chain", "chain-aboard")
                                .then(CargoSlots.outOf(CargoSlots::ashore), ChainAboard::cargo)
                                .filler("from", "at", "to")
                                .then(HEAP, ChainAboard::heap)
                                .maybe(chain -> unlessProw(chain.gun()), end -> end.then(GUN, same -> same)))
                .form(
                        ChainAshore.class,
                        in -> new ChainAshore(in.get(BOAT), in.get(HEAP), in.get(CARGO)),
                        form -> boat(form, "Pass cargo ashore by a chain", "chain-ashore")
                                .then(inTheBoat, ChainAshore::cargo)
                                .filler("to", "at", "from")
                                .then(HEAP, ChainAshore::heap))
                .form(PickUp.class, in -> new PickUp(in.get(FIGURE)), form -> figure(form, "Pick up a load", "pick-up"))
                .form(
                        PutDown.class,
                        in -> new PutDown(in.get(FIGURE)),
                        form -> figure(form, "Put it down", "put-down"));
    }

    private static Forms<BoatsState, BoatsAction> towing(Forms<BoatsState, BoatsAction> forms) {
        return forms.form(
                        FixLines.class,
                        in -> new FixLines(in.get(BOAT), in.find(Slots.LINES)),
                        form -> boat(form, "Fix lines to the ship", "fix-lines")
                                .maybe(FixLines::end, end -> end.then(Slots.LINES, same -> same)))
                .form(
                        TakeInTow.class,
                        in -> new TakeInTow(in.get(BOAT), in.get(Slots.TOWED)),
                        form -> boat(form, "Take a boat in tow", "take-in-tow").then(Slots.TOWED, TakeInTow::towed))
                .form(CastOff.class, in -> new CastOff(in.get(BOAT)), form -> boat(form, "Cast off", "cast-off"))
                .word(new WeighAnchor(), "weigh-anchor")
                .word(new DropAnchor(), "drop-anchor")
                .word(new HeaveTo(), "heave-to")
                .word(new TakePrize(), "take-prize")
                .word(new SlipTow(), "slip-tow")
                .form(
                        Sail.class,
                        in -> new Sail(Legs.course(in)),
                        form -> form.cue("Sail the ship", "sail")
                                .any(sail -> sail.course().legs(), "", Legs::form)
                                .when(state ->
                                        BoatsPosition.of(state).side().ship().hasSails())
                                .showing(BoatsGuides::sailing))
                .form(
                        Tow.class,
                        in -> new Tow(Legs.pulls(in)),
                        form -> form.cue("Tow the ship", "tow")
                                .any(Tow::pulls, "", Legs::pull)
                                .when(state -> ShipMenu.mayTow(BoatsPosition.of(state)))
                                .showing(BoatsGuides::tow));
    }

    /** Most orders begin with a verb and a boat. */
    private static <B extends ForBoat> Form<BoatsState, B> boat(Form<BoatsState, B> form, String label, String verb) {
        return form.cue(label, verb).by(BOAT, ForBoat::boat).whenDoneBy(Slots::isOwnBoat);
    }

    private static <B extends ForFigure> Form<BoatsState, B> figure(
            Form<BoatsState, B> form, String label, String verb) {
        return form.cue(label, verb).by(FIGURE, ForFigure::figure).whenDoneBy(Slots::isOwnFigure);
    }

    private static <B> Form<BoatsState, B> berth(
            Form<BoatsState, B> form, Function<B, Point> at, Function<B, Angle> heading) {
        return form.ignoring("at", "to", "from")
                .then(BERTH, at)
                .ignoring("facing")
                .then(HEADING, heading)
                .filler("with")
                .showing(BoatsGuides::berth);
    }

    private static <B> Function<Filled, B> launch(Function4<String, Point, Angle, Integer, B> order) {
        return in -> order.apply(in.get(BOAT), in.get(BERTH), in.get(HEADING), in.get(CREW));
    }

    private static Form<BoatsState, Point> step(Form<BoatsState, Point> step) {
        return step.ignoring("at", "to", "from").then(STEP, same -> same);
    }

    private static End gun(Filled in) {
        return in.find(GUN).getOrElse(End.PROW);
    }

    /** A cannon goes at the prow unless the order says otherwise. */
    private static Option<End> unlessProw(End gun) {
        return Option.when(gun != End.PROW, gun);
    }

    private static Way way(BoatsState state) {
        return BoatsPosition.of(state).side().ship().way();
    }

    private static Option<Fraction> upright(BoatsState state, String boat, Davits davits) {
        BoatsState.BoatPiece own = state.boat(boat);
        return Option.some(Fraction.ONE.minus(
                davits.in(state).by(own.seat(), own.name()).odds().of(Davits.Outcome.CAPSIZED)));
    }

    private static Option<Fraction> toHit(BoatsState state, Fire fire) {
        BoatsPosition race = BoatsPosition.of(state);
        return Option.of(race.ownBoat(fire.boat()))
                .map(craft -> Firing.shot(race, craft, state.boat(fire.target()).name())
                        .odds()
                        .chance(damage -> damage > 0));
    }

    private static Option<Fraction> toKeepOrder(BoatsState state, RowTogether row) {
        BoatsPosition race = BoatsPosition.of(state);
        Seq<Craft> boats = row.boats().flatMap(name -> Option.of(race.ownBoat(name)));
        return Option.some(FlotillaMove.flotilla(race, boats).odds().of(Flotilla.Outcome.OBEYS));
    }
}
