package io.github.broadside.musket.forms;

import io.github.broadside.core.form.Filled;
import io.github.broadside.core.form.Forms;
import io.github.broadside.core.form.Free;
import io.github.broadside.core.form.Indices;
import io.github.broadside.core.form.Slot;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Path;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.core.table.Unit;
import io.github.broadside.dice.Fraction;
import io.github.broadside.musket.BoutResult;
import io.github.broadside.musket.Figure;
import io.github.broadside.musket.Musket;
import io.github.broadside.musket.MusketAction;
import io.github.broadside.musket.MusketAction.Charge;
import io.github.broadside.musket.MusketAction.EndTurn;
import io.github.broadside.musket.MusketAction.Fight;
import io.github.broadside.musket.MusketAction.Move;
import io.github.broadside.musket.MusketAction.Rally;
import io.github.broadside.musket.MusketAction.Reload;
import io.github.broadside.musket.MusketAction.Shoot;
import io.github.broadside.musket.MusketState;
import io.github.broadside.musket.RallyResult;
import io.github.broadside.musket.ShotResult;
import io.github.broadside.musket.rules.movement.Moving;
import io.github.broadside.musket.state.MusketPosition;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** How each order is said: {@code Abel moves 25,10}, {@code Abel shoots Zeno}, {@code end}. */
public final class MusketForms {
    /** Less than this is not worth asking about. */
    private static final double SHORTEST_LEG = 0.1;

    /** How far from a target's base a way round it is tried. */
    private static final double FLANK = 1;

    private static final String[] KEYWORDS = {"end", "end-turn", "at"};
    private static final Indices<MusketState, String> FIGURES = Indices.pieces(
            state -> MusketPosition.of(state).ranks().size(),
            (state, name) -> MusketPosition.of(state).ranks().idOf(name));

    private static final Slot<MusketState, String> FIGURE = Slot.piece("Which figure?", FIGURES, KEYWORDS);
    private static final Slot<MusketState, String> TARGET = Slot.piece("Which enemy?", FIGURES, KEYWORDS);
    private static final Slot<MusketState, Point> PLACE =
            Slot.<MusketState>place("Where to?", Unit.CENTIMETRES).free(MusketForms::restOfTheMove);

    public static final Forms<MusketState, MusketAction> ALL = Forms.<MusketState, MusketAction>asking(
                    state -> "Which figure acts?")
            .seenFrom(MusketViewpoint::of)
            .word(new EndTurn(), "end", "end turn")
            .form(
                    Move.class,
                    in -> new Move(in.get(FIGURE), in.all(PLACE)),
                    form -> form.by(FIGURE, Move::figure)
                            .verb("moves", "move")
                            .ignoring("to")
                            .any(PLACE, Move::places, "")
                            .showing((state, in) -> guides(state, in).flatMap(figure -> figure.move(in.all(PLACE)))))
            .form(
                    Shoot.class,
                    in -> new Shoot(in.get(FIGURE), in.get(TARGET)),
                    form -> form.by(FIGURE, Shoot::figure)
                            .verb("shoots", "shoot")
                            .ignoring("at")
                            .then(TARGET, Shoot::target)
                            .upTo((state, in) -> (double) state.rules().range(state.figure(in.get(FIGURE))), "cm")
                            .showing((state, in) ->
                                    guides(state, in).flatMap(figure -> figure.shot(idOf(state, in, TARGET))))
                            .chance(MusketForms::toKill))
            .form(
                    Charge.class,
                    in -> new Charge(in.get(FIGURE), in.get(TARGET), in.all(PLACE)),
                    form -> form.by(FIGURE, Charge::figure)
                            .verb("charges", "charge")
                            .ignoring("at")
                            .then(TARGET.trying(MusketForms::withinACharge), Charge::target)
                            .maybe(
                                    charge -> Option.when(charge.via().nonEmpty(), charge),
                                    via -> via.word("via")
                                            .any(
                                                    PLACE.asking("By way of where?")
                                                            .trying(MusketForms::flanks),
                                                    Charge::via,
                                                    ""))
                            .ignoring("via")
                            .upTo((state, in) -> (double) state.rules().move(state.figure(in.get(FIGURE))), "cm")
                            .showing((state, in) -> guides(state, in)
                                    .flatMap(figure -> figure.charge(idOf(state, in, TARGET), in.all(PLACE))))
                            .chance((state, charge) -> toWin(state, charge.figure(), charge.target())))
            .form(
                    Fight.class,
                    in -> new Fight(in.get(FIGURE), in.get(TARGET)),
                    form -> form.by(FIGURE, Fight::figure)
                            .verb("fights", "fight")
                            .ignoring("at")
                            .then(TARGET, Fight::target)
                            .chance((state, fight) -> toWin(state, fight.figure(), fight.target())))
            .form(
                    Reload.class,
                    in -> new Reload(in.get(FIGURE)),
                    form -> form.by(FIGURE, Reload::figure).verb("reloads", "reload"))
            .form(
                    Rally.class,
                    in -> new Rally(in.get(FIGURE)),
                    form -> form.by(FIGURE, Rally::figure)
                            .verb("rallies", "rally")
                            .chance((state, rally) -> Option.some(Musket.rally()
                                    .in(state)
                                    .by(state.figure(rally.figure()))
                                    .odds()
                                    .of(RallyResult.STANDS))));

    private MusketForms() {}

    private static Option<Integer> idOf(MusketState state, Filled in, Slot<MusketState, String> slot) {
        return in.find(slot).map(MusketPosition.of(state).ranks()::idOf).filter(id -> id >= 0);
    }

    private static Seq<MusketGuides> guides(MusketState state, Filled in) {
        return idOf(state, in, FIGURE)
                .map(id -> new MusketGuides(MusketPosition.of(state), id))
                .toVector();
    }

    /** The enemies that a charge might reach, though the menu has none because their near side is taken. */
    private static Seq<String> withinACharge(MusketState state, Filled in) {
        return idOf(state, in, FIGURE)
                .map(MusketPosition.of(state)::soldier)
                .toVector()
                .flatMap(charger -> state.inPlay(1 - charger.seat())
                        .filter(enemy -> !charger.touches(enemy.at())
                                && Tolerance.atMost(
                                        charger.gapTo(enemy), state.rules().move(charger))))
                .map(Figure::name);
    }

    /** Places round a target that the menu has no charge at, from each of which contact is a short step. */
    private static Seq<Point> flanks(MusketState state, Filled in) {
        MusketPosition field = MusketPosition.of(state);
        return idOf(state, in, FIGURE)
                .filter(id -> in.find(PLACE).isEmpty())
                .flatMap(id -> idOf(state, in, TARGET).filter(target -> MusketMenu.attack(field, id, target) == null))
                .toVector()
                .flatMap(target -> Angle.compass()
                        .map(side -> field.soldier(target)
                                .at()
                                .moved(side, Figure.BASE + FLANK)
                                .rounded()));
    }

    private static Option<Free> restOfTheMove(MusketState state, Filled in) {
        MusketPosition field = MusketPosition.of(state);
        int id = field.ranks().idOf(in.get(FIGURE));
        if (id < 0) {
            return Option.none();
        }
        Path soFar = Moving.pathOf(field.soldier(id), in.all(PLACE));
        double left = field.rules().move(field.soldier(id)) - soFar.length();
        return Option.when(left >= SHORTEST_LEG, Free.place(field.table(), soFar.end(), left, "cm"));
    }

    private static Option<Fraction> toKill(MusketState state, Shoot shoot) {
        return state.aim(shoot.figure(), shoot.target())
                .toOption()
                .map(shot -> shot.odds().of(ShotResult.KILLED));
    }

    private static Option<Fraction> toWin(MusketState state, String attacker, String defender) {
        return Option.some(Musket.melee()
                .in(state)
                .between(state.figure(attacker), state.figure(defender))
                .odds()
                .of(BoutResult.ATTACKER_WINS));
    }
}
