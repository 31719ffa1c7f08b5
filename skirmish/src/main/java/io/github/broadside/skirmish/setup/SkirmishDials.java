package io.github.broadside.skirmish.setup;

import io.github.broadside.core.Dials;
import io.github.broadside.core.Game;
import io.github.broadside.skirmish.Skirmish;
import io.github.broadside.skirmish.SkirmishEdit;
import io.github.broadside.skirmish.SkirmishState;
import io.github.broadside.skirmish.state.Battery;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** What a host can correct. He may be playing, so no dial shows a secret or turns one up, and none is refused because of one. */
public record SkirmishDials(SkirmishPosition state, SkirmishEdit edit) {
    private static final String NOBODY = "nobody";

    public static Seq<Dials<SkirmishState>> of(SkirmishPosition view) {
        var dials = new SkirmishDials(view, Skirmish.edit());
        return Vector.of(dials.game())
                .appendAll(view.isHunt() ? dials.things() : Vector.empty())
                .appendAll(view.pieces().all().map(dials::figure))
                .appendAll(view.batteries().map(dials::cannon));
    }

    private Dials<SkirmishState> game() {
        Dials<SkirmishState> dials = Dials.of(Dials.GAME);
        return dials.number("round", state.round(), edit::round)
                .choice("turn", state.activeSeat(), state.sides(), edit::turnOf);
    }

    /** Whether the chest may be where it is found is a secret, so it has dials only once it is above ground. */
    private Seq<Dials<SkirmishState>> things() {
        Seq<String> names = state.living(any -> true).map(Piece::name);
        Dials<SkirmishState> boat = Dials.<SkirmishState>of("the boat")
                .place(Option.some(state.hunt().boat().at()), edit::boatAt);
        return Vector.of(boat)
                .appendAll(state.chest()
                        .map(at -> Dials.<SkirmishState>of("the chest")
                                .place(Option.some(at), edit::chestAt)
                                .choice(
                                        "carrier",
                                        state.carrier()
                                                .map(carrier -> names.indexOf(carrier.name()) + 1)
                                                .getOrElse(0),
                                        names.prepend(NOBODY),
                                        place ->
                                                place == 0 ? edit.chestAt(at) : edit.chestWith(names.get(place - 1)))));
    }

    private Dials<SkirmishState> figure(Piece piece) {
        String name = piece.name();
        Dials<SkirmishState> dials = Dials.<SkirmishState>of(name)
                .place(Option.some(piece.at()), to -> edit.move(name, to))
                .choice("wound", piece.wound(), wound -> edit.wound(name, wound))
                .flag("moved", state.round() > 0 && state.hasRolled(piece), moved -> edit.moved(name, moved))
                .flag("acted", state.round() > 0 && state.hasActed(piece), acted -> edit.acted(name, acted));
        if (piece.pirate().gun().isDefined()) {
            dials = dials.flag("loaded", piece.loaded(), loaded -> edit.loaded(name, loaded));
        }
        return state.isHunt()
                ? dials.choice("drink", piece.drink(), drink -> edit.drink(name, drink, state.round() + 1))
                        .flag("spooked", piece.spooked(), spooked -> edit.spooked(name, spooked))
                        .choice(
                                "duty",
                                piece.duty(),
                                duty -> edit.duty(
                                        name,
                                        duty,
                                        duty.isFree()
                                                ? Game.NOBODY
                                                : piece.orders().mover()))
                : dials;
    }

    private Dials<SkirmishState> cannon(Battery cannon) {
        String name = cannon.name();
        return Dials.<SkirmishState>of(state.find(name) == null ? name : "cannon " + name)
                .choice("charge", cannon.charge(), charge -> edit.charge(name, charge))
                .number("work", cannon.work(), points -> edit.work(name, points));
    }
}
