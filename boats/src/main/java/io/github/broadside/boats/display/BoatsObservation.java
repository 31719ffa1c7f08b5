package io.github.broadside.boats.display;

import io.github.broadside.boats.BoatsState;
import io.github.broadside.boats.forms.BoatsViewpoint;
import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.seamanship.Conditions;
import io.github.broadside.boats.seamanship.End;
import io.github.broadside.boats.seamanship.Ship;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.boats.state.Figure;
import io.github.broadside.boats.state.Side;
import io.github.broadside.core.form.Viewpoint;
import io.github.broadside.core.learn.Features;
import io.github.broadside.core.learn.Observation;
import io.github.broadside.core.learn.Sheet;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.vavr.collection.Array;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The race as a learner sees it. In each table the seat's own rows come first. */
public final class BoatsObservation {
    /** Heaps come and go, so only the largest have rows. */
    private static final int HEAPS = 8;

    private static final double A_FEW_HANDS = 6;
    private static final double A_FEW_LOADS = 6;
    private static final double A_FEW_INCHES = 6;

    private final BoatsPosition race;
    private final int seat;
    private final Viewpoint viewpoint;
    private final Sheet sheet;

    private BoatsObservation(BoatsPosition race, int seat) {
        this.race = race;
        this.seat = seat;
        this.viewpoint = BoatsViewpoint.of(race, seat);
        this.sheet = Sheet.of(race.table(), viewpoint);
    }

    public static Observation of(BoatsPosition race, int seat) {
        var seen = new BoatsObservation(race, seat);
        seen.globals();
        seen.ships();
        seen.boats();
        seen.figures();
        seen.ground();
        return seen.sheet.observation();
    }

    private void globals() {
        sheet.one("globals", race.conditions())
                .flag("own turn", any -> race.seat() == seat)
                .flag("last turn of the round", any -> race.turn().last())
                .share("round", race.rules().roundCap(), any -> race.round())
                .amount("loads needed", A_FEW_LOADS, any -> race.loadsNeeded())
                .oneOf("wind", Conditions.Wind.values(), Conditions::wind)
                .heading("wind from", Conditions::windFrom)
                .oneOf("current", Conditions.Current.values(), Conditions::current)
                .heading("current to", Conditions::currentTo);
    }

    private void ships() {
        Features<Side> ships = sheet.rows("ships", Array.of(seat, 1 - seat).map(race.sides()::get));
        ships.place("at", side -> side.hull().centre())
                .heading("heading", side -> side.hull().heading())
                .amount("inches to go", A_FEW_INCHES, race::toGo)
                .oneOf("is", Ship.Way.values(), side -> side.ship().way())
                .flag("has sails", side -> side.ship().hasSails())
                .flag("has sailed", Side::hasSailed)
                .flag("tows a prize", side -> side.towingOn().isDefined())
                .flag("anchor worked", Side::anchorWorked)
                .flag("lines at the prow", side -> side.lines() == End.PROW)
                .amount("crew", A_FEW_HANDS, Side::crew)
                .amount("free hands", A_FEW_HANDS, Side::freeHands);
        cargo(ships, Side::hold);
    }

    private void boats() {
        Features<Craft> boats = sheet.rows("boats", race.boatsOf(seat).appendAll(race.boatsOf(1 - seat)));
        boats.flag("own", craft -> craft.seat() == seat)
                .oneOf("is", BoatsState.Status.values(), Craft::status)
                .place("at", craft -> craft.isOnTable() ? craft.centre() : null)
                .heading("heading", craft -> craft.isOnTable() ? craft.heading() : null)
                .way("its ship", A_FEW_INCHES, Craft::centre, craft -> craft.isOnTable() ? shipOf(craft) : null)
                .amount("length", A_FEW_INCHES, craft -> craft.boat().length().value())
                .share(
                        "strength",
                        1,
                        craft -> (double) craft.boat().strength() / craft.boat().fullStrength())
                .amount("figures", A_FEW_HANDS, craft -> craft.boat().figures())
                .amount("free hands", A_FEW_HANDS, Craft::freeHands)
                .amount("room for loads", A_FEW_LOADS, craft -> craft.boat().roomForLoads())
                .flag("the captain's", craft -> craft.papers().captain())
                .oneOf("motion", Craft.Motion.values(), craft -> craft.work().motion())
                .oneOf("lines", Craft.Lines.values(), craft -> craft.berth().lines())
                .flag("on a line to a boat", craft -> race.partnerOf(craft) != null)
                .flag("tows a boat", craft -> race.inTowOf(craft) != null)
                .flag("slinging", craft -> craft.work().sling().isDefined())
                .flag("gun at the prow", craft -> craft.gun().end() == End.PROW)
                .flag("gun fired this turn", craft -> craft.gun().firedThisTurn())
                .flag("gun fired last turn", craft -> craft.gun().firedLastTurn());
        cargo(boats, Craft::cargo);
    }

    private Point shipOf(Craft craft) {
        return race.sides().get(craft.seat()).hull().centre();
    }

    /** A figure who is aboard something has an empty row. */
    private void figures() {
        int first = BoatsPosition.FIRST_BOAT + race.boats().size();
        int[] ids = IntStream.range(0, race.waters().names().names().size())
                .map(viewpoint::pieceIn)
                .filter(id -> id >= first)
                .toArray();
        sheet.<Figure>rows("figures", ids.length, row -> race.figure(ids[row]))
                .flag("own", figure -> figure.seat() == seat)
                .place("at", Figure::at)
                .flag("swimming", Figure::swimming)
                .flag("laden", Figure::laden)
                .share("move left", race.rules().figureMa(), Figure::ma);
    }

    private void ground() {
        Array<BoatsState.Heap> heaps = race.heaps()
                .sortBy(heap -> viewpoint.north(heap.at().y()))
                .sortBy(heap -> -heap.cargo().weight());
        cargo(
                sheet.<BoatsState.Heap>rows("heaps", HEAPS, row -> row < heaps.size() ? heaps.get(row) : null)
                        .place("at", BoatsState.Heap::at),
                BoatsState.Heap::cargo);
        sheet.<Shape>ground("land", race.land(), shore -> shore);
    }

    private static <T> void cargo(Features<T> holders, Function<T, Cargo> held) {
        holders.amount("loads", A_FEW_LOADS, holder -> held.apply(holder).goods())
                .amount("light cannon", 1, holder -> held.apply(holder).lightCannon())
                .amount("medium cannon", 1, holder -> held.apply(holder).mediumCannon());
    }
}
