/** Pirate Blood Bowl by Cap'n Neri, an unofficial fan variant of Blood Bowl. */
module io.github.broadside.bloodbowl {
    requires transitive io.github.broadside.core;
    // Only for the teams of other programs.
    requires static java.xml;
    requires static com.fasterxml.jackson.annotation;

    exports io.github.broadside.bloodbowl;
    exports io.github.broadside.bloodbowl.crew;
    exports io.github.broadside.bloodbowl.league;

    opens io.github.broadside.bloodbowl to
            io.github.broadside.core;
    opens io.github.broadside.bloodbowl.crew to
            io.github.broadside.core;
    opens io.github.broadside.bloodbowl.league to
            io.github.broadside.core;
    opens io.github.broadside.bloodbowl.state to
            io.github.broadside.core;
    opens io.github.broadside.bloodbowl.setup to
            io.github.broadside.core;

    provides io.github.broadside.core.box.GameBox with
            io.github.broadside.bloodbowl.setup.BloodBowlBox;
}
