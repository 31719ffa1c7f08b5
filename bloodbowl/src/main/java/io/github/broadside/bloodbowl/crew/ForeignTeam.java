package io.github.broadside.bloodbowl.crew;

import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/**
 * What another program's file says of a team, in that program's words. {@link Conversion} makes a crew of it.
 *
 * @param list the name of its team list, if the file has one
 * @param notes what could not be kept, so far
 */
record ForeignTeam(
        Place place, String name, Option<String> list, Assets assets, Vector<Player> players, Vector<String> notes) {
    record Assets(int reRolls, int fanFactor, int apothecaries, int coaches, int cheerleaders, int treasury) {}

    /**
     * One player.
     *
     * @param gains skills, and increases such as {@code +MA}
     * @param injuries each by its name, or by its effect alone, as {@code n} or {@code -ma}
     */
    record Player(
            Place place,
            Option<Integer> number,
            String name,
            String position,
            Status status,
            int spp,
            Vector<String> gains,
            Vector<String> injuries,
            boolean missesNextGame) {
        String who() {
            return number.fold(() -> "", worn -> "#" + worn + " ") + Names.show(name.isBlank() ? position : name);
        }
    }

    enum Status {
        ACTIVE,
        JOURNEYMAN,
        /** A journeyman if his position has them, for the file does not say. */
        EXTRA,
        DEAD,
        RETIRED;

        static Status named(String name) {
            return switch (Names.key(name)) {
                case "active" -> ACTIVE;
                case "journeyman" -> JOURNEYMAN;
                case "dead", "deadjourneyman" -> DEAD;
                case "retired", "retiredjourneyman" -> RETIRED;
                default ->
                    throw BadInputException.unknown(
                            "player status", name, Vector.of("active", "journeyman", "dead", "retired"));
            };
        }

        boolean hasLeft() {
            return this == DEAD || this == RETIRED;
        }
    }

    static BadInputException tooNew(Place place, String sign) {
        return place.error("This team is of the 2020 edition or later (" + sign
                + "); only teams of the Competition Rules Pack and of 2016 can be read");
    }

    /** A note that names some things, if there are any. */
    static Vector<String> note(String heading, Seq<String> things) {
        return things.isEmpty() ? Vector.empty() : Vector.of(heading + ": " + some(things, ", "));
    }

    /** The first few, so that a message stays short whatever the file holds. */
    static String some(Seq<String> things, String between) {
        Seq<String> all = things.distinct();
        Seq<String> shown = all.take(5);
        return shown.mkString(between)
                + (all.size() > shown.size() ? between + "and " + (all.size() - 5) + " more" : "");
    }
}
