/** Boats and Canoes, by Baggins Wood Ltd: boat rules for any game to embed, and a salvage race played with them. */
module io.github.broadside.boats {
    requires transitive io.github.broadside.core;
    requires static com.fasterxml.jackson.annotation;

    exports io.github.broadside.boats;
    exports io.github.broadside.boats.seamanship;

    opens io.github.broadside.boats to
            io.github.broadside.core;
    opens io.github.broadside.boats.state to
            io.github.broadside.core;
    opens io.github.broadside.boats.setup to
            io.github.broadside.core;
    opens io.github.broadside.boats.seamanship to
            io.github.broadside.core;

    provides io.github.broadside.core.box.GameBox with
            io.github.broadside.boats.setup.BoatsBox;
}
