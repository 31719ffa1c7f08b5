package io.github.broadside.skirmish.bot;

import io.github.broadside.core.table.Point;
import io.github.broadside.skirmish.Duty;
import io.github.broadside.skirmish.Island;
import io.github.broadside.skirmish.Site;
import io.github.broadside.skirmish.state.Hunt;
import io.github.broadside.skirmish.state.Piece;
import io.vavr.control.Option;

/**
 * A site where the seat knows that the chest is not. Two strangers of the Treasure Party dig there, to draw off whoever follows
 * the spades.
 */
record Decoy(Situation situation, Site site) {
    private static final int DIGGERS = 2;

    /** It is at least this far from the real site. */
    private static final double FAR_AFIELD = 15;

    /** There is one while others have yet to see the map and there are hands to spare, until a site has been dug out. */
    static Option<Decoy> of(Situation situation) {
        Hunt hunt = situation.view.hunt();
        Site real = hunt.map().site();
        if (real == null
                || !hunt.digging().empty().isEmpty()
                || hunt.map().seenBy().size() == situation.view.seats().size()
                || situation.hands().stream().filter(Piece::isAtLiberty).count() <= 2 * DIGGERS) {
            return Option.none();
        }
        Island island = hunt.island();
        Point chest = island.site(real).centre();
        return hunt.digging()
                .possible()
                .filter(other -> island.site(other).centre().distanceTo(chest) > FAR_AFIELD)
                .minBy(other -> island.site(other).centre().distanceTo(situation.voyage().landing))
                .map(site -> new Decoy(situation, site));
    }

    /** They are the first on the party's roll, living or dead, so that the same two are sent in every turn. */
    boolean takes(Piece piece) {
        int before = 0;
        for (int id = 0; id < piece.id() && before < DIGGERS; id++) {
            before += isStranger(situation.view.piece(id)) ? 1 : 0;
        }
        return before < DIGGERS && isStranger(piece) && !piece.isRevealed();
    }

    private boolean isStranger(Piece piece) {
        return piece.duty() == Duty.TREASURE && !situation.owns(piece);
    }
}
