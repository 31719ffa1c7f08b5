package io.github.broadside.skirmish.rules.cards;

import io.github.broadside.core.Game;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.dice.Roll;
import io.github.broadside.skirmish.Duty;
import io.github.broadside.skirmish.Pirate;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.cards.Aim;
import io.github.broadside.skirmish.combat.Weapon;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.state.Footing;
import io.github.broadside.skirmish.state.Groups;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** D6 cannibals with half pikes appear 6 inches from a group ashore, and go for the nearest pirate. */
final class Cannibals extends StandardCard {
    private static final double DISTANCE = 6;
    private static final Pirate CANNIBAL = Pirate.named("Cannibal").with(Weapon.HALF_PIKE);

    Cannibals() {
        super("cannibals", "Cannibals", 1, Note.TAKES_PLACE);
    }

    @Override
    Seq<Aim> candidates(SkirmishPosition state, int seat) {
        return onEach(Groups.all(state).map(Vector::head));
    }

    @Override
    @Nullable
    String objection(SkirmishPosition state, int seat, Aim aim) {
        Piece pirate = target(state, aim);
        if (aim.place().exists(place -> !state.table().holds(place))) {
            return "that place is off the table";
        }
        return pirate == null || pirate.isCannibal() || pirate.place() != Place.ASHORE
                ? "name a pirate of a group ashore"
                : null;
    }

    @Override
    void resolve(Play play, int seat, Aim aim) {
        Piece pirate = named(play.state(), aim);
        Vector<Piece> group = Groups.of(play.state(), pirate);
        Point side = pirate.at()
                .towards(aim.place().getOrElse(play.hunt().island().coast().centre()), DISTANCE + Piece.BASE);
        int count = play.roll(Roll.d6("cannibals").by(seat, ""));
        Predicate<Point> farEnough = point ->
                group.forAll(piece -> Tolerance.atMost(DISTANCE, piece.at().distanceTo(point) - Piece.BASE));
        for (int i = 0; i < count; i++) {
            Point spot = Footing.spot(play.state(), Game.NOBODY, Place.ASHORE, side, farEnough);
            if (spot != null) {
                play.put(CardStage.arrive(play, CANNIBAL, spot, Piece.Loyalty.CANNIBAL)
                        .ordered(Duty.CANNIBAL, seat));
            }
        }
    }

    @Override
    boolean pays(SkirmishPosition view, int seat, Aim aim) {
        Vector<Piece> group = Groups.of(view, named(view, aim));
        return group.exists(piece -> isRival(piece, seat)) && !group.exists(piece -> view.belongsTo(piece, seat));
    }
}
