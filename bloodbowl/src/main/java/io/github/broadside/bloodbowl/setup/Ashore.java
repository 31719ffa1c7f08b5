package io.github.broadside.bloodbowl.setup;

import io.github.broadside.bloodbowl.Venue;
import io.github.broadside.bloodbowl.crew.Crew;
import io.github.broadside.bloodbowl.crew.CrewMember;
import java.util.ResourceBundle;

/** The ready-made crews have names of the sea, and others for a pitch. */
public final class Ashore {
    private static final String SECOND = " II";

    private Ashore() {}

    /** A ready-made crew, by the names that it has at a venue. */
    public static Crew named(Crew readyMade, Venue venue) {
        if (venue == Venue.RAFT) {
            return readyMade;
        }
        String name = readyMade.name();
        return readyMade
                .withName(name.endsWith(SECOND) ? dry(name.replace(SECOND, "")) + SECOND : dry(name))
                .withMembers(readyMade
                        .members()
                        .map(member -> CrewMember.of(member.number(), dry(member.name()), member.position())));
    }

    private static String dry(String name) {
        ResourceBundle names = ResourceBundle.getBundle("io.github.broadside.bloodbowl.setup.ashore");
        return names.containsKey(name) ? names.getString(name) : name;
    }
}
