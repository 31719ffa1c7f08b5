package io.github.broadside.boats.setup;

import io.github.broadside.boats.Boats;
import io.github.broadside.boats.BoatsEdit;
import io.github.broadside.boats.BoatsState;
import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.seamanship.Conditions;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.boats.state.Figure;
import io.github.broadside.boats.state.Side;
import io.github.broadside.core.Dials;
import io.github.broadside.core.Edit;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Numbers;
import io.github.broadside.core.table.Shape.Hull;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** What a host can correct. */
public record BoatsDials(BoatsPosition race, BoatsEdit edit) {
    public static Seq<Dials<BoatsState>> of(BoatsPosition race) {
        var dials = new BoatsDials(race, Boats.edit());
        return Vector.of(dials.game())
                .appendAll(race.sides().map(dials::ship))
                .appendAll(race.boats().map(dials::boat))
                .appendAll(race.outside().map(dials::figure))
                .appendAll(race.heaps().map(dials::heap));
    }

    private Dials<BoatsState> game() {
        Seq<String> turns = race.sides()
                .flatMap(side ->
                        Vector.of(" first", " last").map(when -> side.articles().side() + when));
        Conditions now = race.conditions();
        return Dials.<BoatsState>of(Dials.GAME)
                .number("round", race.round(), edit::round)
                .choice(
                        "turn",
                        2 * race.seat() + (race.turn().last() ? 1 : 0),
                        turns,
                        turn -> edit.turnOf(turn / 2, turn % 2 == 1))
                .choice("wind", now.wind(), wind -> edit.conditions(was -> was.withWind(wind, was.windFrom())))
                .text(
                        "wind from",
                        now.windFrom().toString(),
                        from -> edit.conditions(was -> was.withWind(was.wind(), Angle.parse(from))));
    }

    private Dials<BoatsState> vessel(String name, Option<Hull> hull, int hands, int busy, Cargo cargo) {
        Dials<BoatsState> dials = Dials.<BoatsState>of(name).place(hull.map(Hull::centre), to -> edit.move(name, to));
        dials = hull.isEmpty() ? dials : dials.heading(hull.get().heading(), heading -> edit.face(name, heading));
        return withCargo(
                dials.number("hands", hands, figures -> edit.hands(name, figures))
                        .number("busy hands", busy, figures -> edit.busyHands(name, figures)),
                cargo,
                other -> edit.cargo(name, other));
    }

    private static Dials<BoatsState> withCargo(
            Dials<BoatsState> dials, Cargo now, Function<UnaryOperator<Cargo>, Edit<BoatsState, ?>> setting) {
        return dials.number(
                        "loads",
                        now.goods(),
                        loads -> setting.apply(was -> new Cargo(loads, was.lightCannon(), was.mediumCannon())))
                .number(
                        "light cannon",
                        now.lightCannon(),
                        guns -> setting.apply(was -> new Cargo(was.goods(), guns, was.mediumCannon())))
                .number(
                        "medium cannon",
                        now.mediumCannon(),
                        guns -> setting.apply(was -> new Cargo(was.goods(), was.lightCannon(), guns)));
    }

    private Dials<BoatsState> ship(Side side) {
        return vessel(side.name(), Option.some(side.hull()), side.crew(), side.busy(), side.hold())
                .choice("way", side.ship().way(), way -> edit.way(side.name(), way));
    }

    private Dials<BoatsState> boat(Craft craft) {
        String name = craft.name();
        return vessel(name, craft.place(), craft.boat().figures(), craft.work().busy(), craft.cargo())
                .number("strength", craft.boat().strength(), points -> edit.strength(name, points))
                .choice("status", craft.status(), status -> edit.status(name, status))
                .flag("moved", craft.work().motion() != Craft.Motion.FREE, moved -> edit.moved(name, moved))
                .flag("tied", craft.isTied(), tied -> edit.tied(name, tied));
    }

    private Dials<BoatsState> figure(Figure figure) {
        String name = figure.name();
        return Dials.<BoatsState>of(name)
                .place(Option.some(figure.at()), to -> edit.move(name, to))
                .flag("laden", figure.laden(), laden -> edit.laden(name, laden))
                .text(
                        "ma",
                        Numbers.rounded(figure.ma(), 2),
                        ma -> edit.ma(name, Json.of(ma).number()))
                .flag("drowned", false, drowned -> drowned ? edit.remove(name) : edit);
    }

    private Dials<BoatsState> heap(BoatsState.Heap heap) {
        return withCargo(Dials.of("heap " + heap.at()), heap.cargo(), cargo -> edit.heap(heap.at(), cargo));
    }
}
