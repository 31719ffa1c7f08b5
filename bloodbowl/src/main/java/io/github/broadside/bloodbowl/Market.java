package io.github.broadside.bloodbowl;

import io.github.broadside.bloodbowl.crew.TeamList;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.EnumSet;

/** What is for sale before a match. */
public enum Market {
    /** The author's contraband, Freebooters and Swashbucklers, for pieces of eight. */
    CONTRABAND(Contraband.GROG, Contraband.SNIPER),
    /** The rulebook's inducements, mercenaries and star players, for petty cash. */
    INDUCEMENTS(Contraband.BLOODWEISER_BABE, Contraband.WIZARD);

    private final Contraband first;
    private final Contraband last;

    Market(Contraband first, Contraband last) {
        this.first = first;
        this.last = last;
    }

    /** All its goods. */
    public Seq<Contraband> goods() {
        return Vector.ofAll(EnumSet.range(first, last));
    }

    /** The goods that a team may buy: Igor if it can have no apothecary, and otherwise a wandering one. */
    public Seq<Contraband> goodsFor(TeamList team) {
        return goods().remove(team.allowsSurgeon() ? Contraband.IGOR : Contraband.WANDERING_APOTHECARY);
    }

    /** Of two ways to say a thing, the one that suits this market. */
    public String wording(String smuggled, String induced) {
        return this == CONTRABAND ? smuggled : induced;
    }
}
