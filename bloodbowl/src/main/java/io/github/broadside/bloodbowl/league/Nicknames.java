package io.github.broadside.bloodbowl.league;

import io.github.broadside.bloodbowl.crew.Crew;
import io.github.broadside.bloodbowl.crew.CrewMember;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** Names for the players whom nobody else has named. */
final class Nicknames {
    private static final Vector<String> FIRST = Vector.of(
            "Surly", "Lucky", "Black", "Mad", "Old", "Red", "Squint", "Hairy", "Dry", "Gentle", "Bandy", "Long", "Wee");
    private static final Vector<String> SECOND =
            Vector.of("Jack", "Moll", "Ned", "Sal", "Kit", "Bess", "Gib", "Nan", "Hob", "Peg", "Wat");

    private Nicknames() {}

    /** There are more names than shirt numbers, so one is always free. The search starts elsewhere as the crew changes. */
    static String unused(Crew crew) {
        return unused(
                crew, (crew.name() + crew.members().map(CrewMember::name).mkString() + crew.treasury()).hashCode());
    }

    static String unused(Crew crew, int start) {
        Seq<String> taken = crew.members().map(CrewMember::name);
        int next = Math.floorMod(start, 1_000);
        while (taken.contains(name(next))) {
            next++;
        }
        return name(next);
    }

    private static String name(int index) {
        return FIRST.get(index % FIRST.size()) + " " + SECOND.get(index % SECOND.size());
    }
}
