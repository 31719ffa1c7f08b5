/** Pirate Fun, Mick A's fleet action. */
module io.github.broadside.fleet {
    requires transitive io.github.broadside.core;
    requires static com.fasterxml.jackson.annotation;

    exports io.github.broadside.fleet;

    opens io.github.broadside.fleet to
            io.github.broadside.core;
    opens io.github.broadside.fleet.state to
            io.github.broadside.core;
    opens io.github.broadside.fleet.setup to
            io.github.broadside.core;

    provides io.github.broadside.core.box.GameBox with
            io.github.broadside.fleet.setup.FleetBox;
}
