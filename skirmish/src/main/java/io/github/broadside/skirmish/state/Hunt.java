package io.github.broadside.skirmish.state;

import io.github.broadside.core.Game;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.skirmish.Duty;
import io.github.broadside.skirmish.Island;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.Site;
import io.github.broadside.skirmish.cards.Card;
import io.vavr.collection.Vector;
import org.jspecify.annotations.Nullable;

/** All that a treasure hunt adds to a fight. The captain is a seat, or nobody. */
public record Hunt(
        Island island,
        int firstCaptain,
        int captain,
        Vector<Duty> tasksDone,
        TreasureMap map,
        Digging digging,
        @Nullable Chest chest,
        RowingBoat boat,
        Piles piles) {
    /** The map. Its site is blank for seats that have not seen it. Its bearer is a figure, who may be dead. */
    public record TreasureMap(@Nullable Site site, Vector<Integer> seenBy, int bearer) {
        public TreasureMap alsoSeenBy(int seat) {
            return seenBy.contains(seat)
                    ? this
                    : new TreasureMap(site, seenBy.append(seat).sorted(), bearer);
        }

        public TreasureMap showing(@Nullable Site other) {
            return new TreasureMap(other, seenBy, bearer);
        }
    }

    /**
     * The spadework so far.
     *
     * @param empty the sites that have been dug out
     * @param former where the empty chest was, which the new map cannot show
     * @param digger the figure who last dug at a site not yet dug out, or nobody
     * @param fearRounds the rounds left before the dead man's bones lose their hold
     */
    public record Digging(Vector<Site> empty, @Nullable Site former, int digger, int fearRounds) {
        public static final Digging NOT_BEGUN = new Digging(Vector.empty(), null, Game.NOBODY, 0);

        public Digging by(int figure) {
            return new Digging(empty, former, figure, fearRounds);
        }

        public Digging afraidFor(int rounds) {
            return new Digging(empty, former, digger, rounds);
        }

        /** The sites where, for all that is public, the chest may be. */
        public Vector<Site> possible() {
            return Site.mapped().filter(site -> site != former && !empty.contains(site));
        }
    }

    /** The chest above ground: with a carrier, or else lying at a place. */
    public record Chest(int carrier, Point at, Place place) {
        public static Chest lying(Point at, Place place) {
            return new Chest(Game.NOBODY, at, place);
        }
    }

    /** The boat, and the round in which it was last rowed. No rule reads the last two figures, which saves hold. */
    public record RowingBoat(Point at, Angle heading, int rowedIn, int gainedIn, int idleRounds) {
        public RowingBoat rowedTo(Point end, Angle bow, int round) {
            return new RowingBoat(end, bow, round, 0, 0);
        }

        public RowingBoat driftedTo(Point end) {
            return new RowingBoat(end, heading, rowedIn, 0, 0);
        }
    }

    /** The face-up play cards. The deck is whatever is not here or in a hand. */
    public record Piles(Vector<Card> discards, Vector<Card> gone) {
        public Piles plus(Card played) {
            return played.isPlayedOnce()
                    ? new Piles(discards, gone.append(played))
                    : new Piles(discards.append(played), gone);
        }
    }

    public Hunt withCaptain(int seat) {
        int first = firstCaptain == Game.NOBODY ? seat : firstCaptain;
        return new Hunt(island, first, seat, tasksDone, map, digging, chest, boat, piles);
    }

    public boolean isDone(Duty task) {
        return Lists.holds(tasksDone, task);
    }

    public Hunt having(Duty done) {
        return new Hunt(island, firstCaptain, captain, tasksDone.append(done), map, digging, chest, boat, piles);
    }

    public Hunt with(TreasureMap other) {
        return new Hunt(island, firstCaptain, captain, tasksDone, other, digging, chest, boat, piles);
    }

    public Hunt with(Digging other) {
        return new Hunt(island, firstCaptain, captain, tasksDone, map, other, chest, boat, piles);
    }

    public Hunt with(Chest other) {
        return new Hunt(island, firstCaptain, captain, tasksDone, map, digging, other, boat, piles);
    }

    public Hunt with(RowingBoat other) {
        return new Hunt(island, firstCaptain, captain, tasksDone, map, digging, chest, other, piles);
    }

    public Hunt with(Piles other) {
        return new Hunt(island, firstCaptain, captain, tasksDone, map, digging, chest, boat, other);
    }
}
