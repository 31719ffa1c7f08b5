package io.github.broadside.skirmish.rules.cards;

import io.github.broadside.core.NameIndex;
import io.github.broadside.dice.Roll;
import io.github.broadside.skirmish.CardEvent.CardEffect;
import io.github.broadside.skirmish.Drink;
import io.github.broadside.skirmish.Duty;
import io.github.broadside.skirmish.HuntEvent.Freed;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.SkirmishState;
import io.github.broadside.skirmish.cards.Aim;
import io.github.broadside.skirmish.rules.loyalty.Loyalties;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.github.broadside.skirmish.state.Trait;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** The ship's party leaves the watch for the grog. The seat's own pirates aboard may show themselves and stay fit. */
public final class EightBells extends StandardCard {

    private static final String ID = "when-eight-bells-toll";

    EightBells() {
        super(ID, "When Eight Bells Toll", NameIndex.MAX_PIECES);
    }

    @Override
    Seq<Aim> candidates(SkirmishPosition state, int seat) {
        return Vector.of(new Aim(ownAboard(state, seat).map(Piece::name), Option.none()), Aim.NONE)
                .distinct();
    }

    private static Vector<Piece> ownAboard(SkirmishPosition state, int seat) {
        return state.living(Trait.of(Place.ABOARD), piece -> isOwnAboard(state, seat, piece));
    }

    private static boolean isOwnAboard(SkirmishPosition state, int seat, @Nullable Piece piece) {
        return piece != null && piece.isAlive() && piece.place() == Place.ABOARD && state.belongsTo(piece, seat);
    }

    @Override
    @Nullable
    String bar(SkirmishPosition state, int seat) {
        return state.any(Trait.of(Duty.SHIP_GUARD)) ? null : "the ship has no watch";
    }

    @Override
    @Nullable
    String objection(SkirmishPosition state, int seat, Aim aim) {
        boolean own = aim.words().forAll(name -> isOwnAboard(state, seat, state.find(name)));
        return own ? null : "name only pirates of your own who are aboard";
    }

    @Override
    public String phrase(SkirmishState state, Aim aim) {
        return "on the Ship's Party";
    }

    @Override
    void resolve(Play play, int seat, Aim aim) {
        play.state().named(aim.words()).map(Piece::id).sorted().forEach(id -> Loyalties.turnUp(play, id));
        Vector<Piece> watch = play.state().living(Trait.of(Duty.SHIP_GUARD));
        play.change(watch, Piece::freed);
        play.tell(new Freed(Duty.SHIP_GUARD));
        Vector<Piece> drinkers = watch.filter(piece -> piece.seat() != seat || !refrains(play, piece));
        if (!drinkers.isEmpty()) {
            int rounds = play.roll(Roll.dice(2, 6, "rounds until they fall")
                    .by(seat, drinkers.head().name()));
            Rum.drink(play, drinkers, Drink.GROG, play.state().round() + rounds);
            tell(play, "The grog will fell them in " + rounds + " rounds.");
        }
    }

    @Override
    boolean pays(SkirmishPosition view, int seat, Aim aim) {
        return seat != view.captainSeat();
    }

    private static boolean refrains(Play play, Piece piece) {
        return piece.isLeader() || play.throwFor(4, "refrain", piece.seat(), piece.name());
    }

    /** At a round's end, the drinkers whose time has come fall down or wake up. */
    public static void passTime(Play play) {
        SkirmishPosition state = play.state();
        Vector<Piece> due = state.living(Trait.DRUNK, piece -> piece.condition().drunkUntil() == state.round());
        Rum.drink(play, due.filter(piece -> piece.drink() == Drink.FALLEN), Drink.SOBER, 0);
        Vector<Piece> falling = due.filter(piece -> piece.drink() == Drink.GROG);
        if (!falling.isEmpty()) {
            int rounds = play.roll(Roll.dice(4, 6, "rounds until they wake")
                    .by(Sides.commander(state), falling.head().name()));
            Rum.drink(play, falling, Drink.FALLEN, state.round() + rounds);
            play.tell(new CardEffect(ID, "They will sleep it off in " + rounds + " rounds."));
        }
    }
}
