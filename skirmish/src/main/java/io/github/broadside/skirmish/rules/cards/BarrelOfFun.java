package io.github.broadside.skirmish.rules.cards;

import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.dice.Roll;
import io.github.broadside.skirmish.CardEvent.Exploded;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.SkirmishState;
import io.github.broadside.skirmish.cards.Aim;
import io.github.broadside.skirmish.combat.Wound;
import io.github.broadside.skirmish.rules.casualties.Casualties;
import io.github.broadside.skirmish.rules.fighting.Quarrels;
import io.github.broadside.skirmish.rules.loyalty.Loyalties;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.state.Chore.Blast;
import io.github.broadside.skirmish.state.Chore.Flight;
import io.github.broadside.skirmish.state.Footing;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** One of the seat's pirates shows himself and rolls a lit powder barrel. All who are near it run. */
public final class BarrelOfFun extends StandardCard {
    private static final double DEAD_WITHIN = 4;
    private static final double RED_WITHIN = 5;
    private static final double YELLOW_WITHIN = 6;

    BarrelOfFun() {
        super("barrel-of-fun", "the Barrel of Fun", 1, Note.TAKES_PLACE, Note.FORESTALLS);
    }

    @Override
    Seq<Aim> candidates(SkirmishPosition state, int seat) {
        return state.piratesOf(seat)
                .flatMap(roller -> Option.of(state.nearest(roller.at(), other -> isRival(other, seat)))
                        .orElse(() -> Option.of(state.nearest(roller.at(), other -> other.id() != roller.id())))
                        .map(rival -> Aim.on(roller.name()).at(rival.at().rounded())));
    }

    @Override
    @Nullable
    String objection(SkirmishPosition state, int seat, Aim aim) {
        Piece roller = target(state, aim);
        if (roller == null || !roller.isFit() || !state.belongsTo(roller, seat) || roller.place() == Place.IN_BOAT) {
            return "name a fit pirate of your own, ashore or aboard";
        }
        return aim.place().exists(place -> state.table().holds(place) && !place.equals(roller.at()))
                ? null
                : "say where on the table he rolls it, as \"at x,y\"";
    }

    @Override
    public String phrase(SkirmishState state, Aim aim) {
        return "with " + state.figure(aim.words().head()).name();
    }

    @Override
    void resolve(Play play, int seat, Aim aim) {
        Piece roller = named(play.state(), aim);
        Loyalties.turnUp(play, roller.id());
        int inches = play.roll(Roll.d6("barrel").by(seat, roller.name()));
        Point at = Footing.nearest(
                play.state(), roller.place(), roller.at().towards(aim.place().get(), Piece.RADIUS + inches));
        tell(play, roller.name() + " lights the barrel and rolls it " + inches + "\". Run!");
        SkirmishPosition state = play.state();
        Vector<Piece> near = state.living(piece -> piece.id() != roller.id() && woundAt(at, piece) != Wound.NONE);
        play.next(new Blast(seat, at));
        play.next(near.sortBy(piece -> Math.floorMod(
                        Sides.keeperOf(state, piece) - seat, state.seats().size()))
                .map(piece -> new Flight(piece.id(), Flight.Run.ONE_DIE)));
        play.next(new Flight(roller.id(), Flight.Run.TWO_DICE));
    }

    @Override
    boolean pays(SkirmishPosition view, int seat, Aim aim) {
        Piece roller = named(view, aim);
        Point likely = roller.at().towards(aim.place().get(), DEAD_WITHIN);
        Vector<Piece> near = view.living(piece -> piece.id() != roller.id() && woundAt(likely, piece) == Wound.DEAD);
        return near.exists(piece -> isAhead(view, piece, seat)) && !near.exists(piece -> view.belongsTo(piece, seat));
    }

    private static Wound woundAt(Point barrel, Piece piece) {
        double distance = barrel.distanceTo(piece.at()) - Piece.RADIUS;
        if (Tolerance.atMost(distance, DEAD_WITHIN)) {
            return Wound.DEAD;
        }
        if (Tolerance.atMost(distance, RED_WITHIN)) {
            return Wound.RED;
        }
        return Tolerance.atMost(distance, YELLOW_WITHIN) ? Wound.YELLOW : Wound.NONE;
    }

    /** The barrel goes up, once everyone has run. */
    public static void explode(Play play, Blast blast) {
        Vector<Piece> caught = play.state().living(piece -> woundAt(blast.at(), piece) != Wound.NONE);
        play.tell(new Exploded(blast.at(), YELLOW_WITHIN));
        Quarrels.endanger(play, blast.seat(), caught);
        Casualties.inflictAll(play, caught, caught.map(piece -> woundAt(blast.at(), piece)), blast.seat(), blast.at());
    }
}
