/** Pirate Fun, Mick A's fleet action. */
module io.github.broadside.fleet {
    requires transitive io.github.broadside.core;

    exports io.github.broadside.fleet;

    opens io.github.broadside.fleet to
            io.github.broadside.core;
    opens io.github.broadside.fleet.battle to
            io.github.broadside.core;
    opens io.github.broadside.fleet.scenarios to
            io.github.broadside.core;

    provides io.github.broadside.core.box.GameBox with
            io.github.broadside.fleet.scenarios.FleetBox;
}
