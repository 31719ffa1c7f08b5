package io.github.broadside.skirmish.bot;

import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.Site;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.Dig;
import io.github.broadside.skirmish.SkirmishAction.TakeChest;
import io.github.broadside.skirmish.SkirmishAction.TakeMap;
import io.github.broadside.skirmish.rules.treasure.Loot;
import io.github.broadside.skirmish.rules.treasure.Spadework;
import io.github.broadside.skirmish.state.Hunt;
import io.github.broadside.skirmish.state.Lists;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.Comparator;

/** Digging, and picking up the chest and the map. */
final class Spoils {
    private Spoils() {}

    /** One of the seat's own men lifts the chest if he can, and takes it over from one who is hurt, drunk or a stranger. */
    static Seq<SkirmishAction> lifting(Situation situation) {
        SkirmishPosition view = situation.view;
        Hunt.Chest chest = view.hunt().chest();
        Piece carrier = view.carrierPiece();
        Piece body = view.hunt().map().site() == null ? Loot.mapLiesOn(view) : null;
        if (chest == null) {
            return body == null ? Vector.empty() : at(situation, body.at()).map(piece -> new TakeMap(piece.name()));
        }
        Vector<Piece> takers = carrier == null
                ? at(situation, chest.at()).filter(piece -> situation.owns(piece) || situation.commands())
                : at(situation, carrier.at()).filter(piece -> carriesBetter(situation, piece, carrier));
        return Lists.sortedBy(takers, piece -> -fitness(situation, piece)).map(piece -> new TakeChest(piece.name()));
    }

    private static Vector<Piece> at(Situation situation, Point thing) {
        Vector<Piece> touching = Vector.empty();
        for (Piece hand : situation.hands()) {
            boolean mayTouch =
                    hand.place() == Place.IN_BOAT || Tolerance.atMost(hand.at().distanceTo(thing), Piece.BASE);
            touching = mayTouch && hand.isAtLiberty() ? touching.append(hand) : touching;
        }
        return touching;
    }

    static boolean carriesBetter(Situation situation, Piece piece, Piece carrier) {
        return fitness(situation, piece) > fitness(situation, carrier)
                && (situation.owns(piece) || situation.commands());
    }

    /** One who can walk comes first, then one who can be trusted, and then one who is unhurt. */
    private static int fitness(Situation situation, Piece piece) {
        return (piece.isSober() && piece.isAtLiberty() ? 6 : 0)
                + (situation.owns(piece) ? 3 : 0)
                - piece.wound().points();
    }

    /** The chest comes up at the digger's feet, so one of the seat's own men digs if he can. */
    static Seq<SkirmishAction> digging(Situation situation, Goals goals) {
        SkirmishPosition view = situation.view;
        if (view.hunt().chest() != null) {
            return Vector.empty();
        }
        Vector<SkirmishAction> digs = Vector.empty();
        var diggers = new ArrayList<>(situation.hands());
        diggers.sort(Comparator.comparingInt(piece -> -fitness(situation, piece)));
        boolean isGuessing = view.hunt().map().site() == null;
        for (Site site : view.hunt().digging().possible()) {
            Piece digger = Lists.holds(view.clock().dug(), site) ? null : Spadework.diggerAt(view, diggers, site);
            if (digger != null && (isGuessing || site == view.hunt().map().site() || site == goals.siteFor(digger))) {
                digs = digs.append(new Dig(digger.name()));
            }
        }
        return digs;
    }
}
