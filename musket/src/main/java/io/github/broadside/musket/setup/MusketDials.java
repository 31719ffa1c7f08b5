package io.github.broadside.musket.setup;

import io.github.broadside.core.Dials;
import io.github.broadside.musket.Figure;
import io.github.broadside.musket.Musket;
import io.github.broadside.musket.MusketEdit;
import io.github.broadside.musket.MusketState;
import io.github.broadside.musket.state.MusketPosition;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** What a host can correct. */
public final class MusketDials {
    private MusketDials() {}

    public static Seq<Dials<MusketState>> of(MusketPosition field) {
        MusketEdit edit = Musket.edit();
        Dials<MusketState> game = Dials.<MusketState>of(Dials.GAME)
                .number("round", field.round(), edit::round)
                .choice("turn", field.activeSeat(), field.sides(), edit::turnOf)
                .choice("first in each round", field.turn().firstSeat(), field.sides(), edit::firstInEachRound);
        return field.figures()
                .map(figure -> of(figure, field, edit))
                .prepend(Vector.of(0, 1)
                        .foldLeft(
                                game,
                                (dials, seat) -> dials.flag(
                                        "morale test for " + field.sides().get(seat),
                                        field.turn().bloodied().contains(seat),
                                        owes -> edit.owesMoraleTest(seat, owes))));
    }

    private static Dials<MusketState> of(Figure figure, MusketPosition field, MusketEdit edit) {
        String name = figure.name();
        Dials<MusketState> dials = Dials.<MusketState>of(name)
                .place(Option.some(figure.at()), to -> edit.move(name, to))
                .flag("loaded", figure.loaded(), loaded -> edit.loaded(name, loaded))
                .flag("down", figure.down(), down -> edit.down(name, down))
                .flag("dead", figure.dead(), dead -> edit.dead(name, dead))
                .choice("troop", figure.troop(), troop -> edit.troop(name, troop));
        return figure.seat() == field.activeSeat()
                ? dials.flag("acted", !field.yetToAct().contains(figure), acted -> edit.acted(name, acted))
                : dials;
    }
}
