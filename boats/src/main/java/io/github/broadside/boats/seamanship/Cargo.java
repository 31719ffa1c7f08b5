package io.github.broadside.boats.seamanship;

import io.github.broadside.core.RefusedException;
import io.github.broadside.core.text.Phrases;
import io.vavr.collection.Vector;

/** What is carried besides figures: loads of goods, each as much as one figure can lift, and cannon. */
public record Cargo(int goods, int lightCannon, int mediumCannon) {
    /** No cargo at all. */
    public static final Cargo NONE = new Cargo(0, 0, 0);
    /** One light cannon, which weighs two loads. */
    public static final Cargo LIGHT_CANNON = new Cargo(0, 1, 0);
    /** One medium cannon, which weighs four loads. */
    public static final Cargo MEDIUM_CANNON = new Cargo(0, 0, 1);

    /** Rejects a count that is negative, or over a million. */
    public Cargo {
        Counts.require(goods, "loads");
        Counts.require(lightCannon, "light cannon");
        Counts.require(mediumCannon, "medium cannon");
    }

    /** So many loads of goods. Two of them take the place of one figure. */
    public static Cargo loads(int goods) {
        return new Cargo(goods, 0, 0);
    }

    /** What it all weighs, in loads. */
    public int weight() {
        return goods + 2 * lightCannon + 4 * mediumCannon;
    }

    /** Whether there is nothing. */
    public boolean isEmpty() {
        return weight() == 0;
    }

    /** Whether all of another cargo could be taken out of this one. */
    public boolean includes(Cargo part) {
        return goods >= part.goods && lightCannon >= part.lightCannon && mediumCannon >= part.mediumCannon;
    }

    /** This cargo and another together. */
    public Cargo plus(Cargo more) {
        return new Cargo(goods + more.goods, lightCannon + more.lightCannon, mediumCannon + more.mediumCannon);
    }

    /** This cargo less a part. Unless it {@link #includes} the part, that is a {@link RefusedException}. */
    public Cargo minus(Cargo part) {
        if (!includes(part)) {
            throw new RefusedException(new BoatRefusal.NoSuchCargo(part, this));
        }
        return new Cargo(goods - part.goods, lightCannon - part.lightCannon, mediumCannon - part.mediumCannon);
    }

    /** In words: "3 loads and 1 light cannon". */
    @Override
    public String toString() {
        Vector<String> parts = Vector.empty();
        if (goods > 0) {
            parts = parts.append(Phrases.count(goods, "load"));
        }
        if (lightCannon > 0) {
            parts = parts.append(lightCannon + " light cannon");
        }
        if (mediumCannon > 0) {
            parts = parts.append(mediumCannon + " medium cannon");
        }
        return parts.isEmpty() ? "nothing" : parts.mkString(" and ");
    }
}
