/** Pirate Blood Bowl by Cap'n Neri, an unofficial fan variant of Blood Bowl. */
module io.github.broadside.bloodbowl {
    requires transitive io.github.broadside.core;

    exports io.github.broadside.bloodbowl;
    exports io.github.broadside.bloodbowl.crew;
    exports io.github.broadside.bloodbowl.league;

    opens io.github.broadside.bloodbowl to
            io.github.broadside.core;
    opens io.github.broadside.bloodbowl.crew to
            io.github.broadside.core;
    opens io.github.broadside.bloodbowl.league to
            io.github.broadside.core;
    opens io.github.broadside.bloodbowl.ball to
            io.github.broadside.core;
    opens io.github.broadside.bloodbowl.blocking to
            io.github.broadside.core;
    opens io.github.broadside.bloodbowl.injury to
            io.github.broadside.core;
    opens io.github.broadside.bloodbowl.kickoff to
            io.github.broadside.core;
    opens io.github.broadside.bloodbowl.match to
            io.github.broadside.core;
    opens io.github.broadside.bloodbowl.movement to
            io.github.broadside.core;
    opens io.github.broadside.bloodbowl.prematch to
            io.github.broadside.core;
    opens io.github.broadside.bloodbowl.rolls to
            io.github.broadside.core;
    opens io.github.broadside.bloodbowl.skills to
            io.github.broadside.core;
    opens io.github.broadside.bloodbowl.turn to
            io.github.broadside.core;
    opens io.github.broadside.bloodbowl.water to
            io.github.broadside.core;
    opens io.github.broadside.bloodbowl.scenarios to
            io.github.broadside.core;

    provides io.github.broadside.core.box.GameBox with
            io.github.broadside.bloodbowl.scenarios.BloodBowlBox;
}
