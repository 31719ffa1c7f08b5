package io.github.broadside.bloodbowl.league;

import io.github.broadside.bloodbowl.Medic;
import io.github.broadside.core.json.Kind;
import io.github.broadside.core.json.Kinds;

/** One piece of business between matches. Nothing is refunded. {@link Harbour} does it. */
public sealed interface Deal {
    /** Hires a new player. */
    static Deal hire(String position, String name) {
        return new Sign(position, name);
    }

    /** Fires a player. */
    static Deal fire(int number) {
        return new Fire(number);
    }

    /** Keeps a journeyman, at his value; or a raised Zombie or new Rotter, for nothing. */
    static Deal keep(int number) {
        return new Keep(number);
    }

    /** Buys one more. */
    static Deal buy(Asset asset) {
        return new Buy(asset);
    }

    /** Gives one up, which lowers the crew's value. */
    static Deal drop(Asset asset) {
        return new Drop(asset);
    }

    /** What a crew can buy besides players. */
    enum Asset {
        /** A team re-roll, at double the list's price. */
        RE_ROLL,
        /** The surgeon, or the apothecary. */
        SURGEON,
        /** An assistant coach. */
        COACH,
        /** A cheerleader. */
        CHEERLEADER;

        /** What it is called where the injured have this medic. */
        public String title(Medic medic) {
            return this == SURGEON ? Kinds.of(medic) : Kinds.of(this);
        }
    }

    /** Hires a new player. */
    @Kind("hire")
    record Sign(String position, String name) implements Deal {}

    /** Fires a player. */
    @Kind("fire")
    record Fire(int number) implements Deal {}

    /** Makes a regular of a journeyman, Zombie or Rotter. */
    @Kind("keep")
    record Keep(int number) implements Deal {}

    /** Buys one more. */
    @Kind("buy")
    record Buy(Asset asset) implements Deal {}

    /** Gives one up. */
    @Kind("drop")
    record Drop(Asset asset) implements Deal {}
}
