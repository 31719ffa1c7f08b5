/** Deathshot, a musket skirmish by Deathzap. */
module io.github.broadside.musket {
    requires transitive io.github.broadside.core;
    requires static com.fasterxml.jackson.annotation;

    exports io.github.broadside.musket;

    opens io.github.broadside.musket to
            io.github.broadside.core;
    opens io.github.broadside.musket.state to
            io.github.broadside.core;
    opens io.github.broadside.musket.setup to
            io.github.broadside.core;

    provides io.github.broadside.core.box.GameBox with
            io.github.broadside.musket.setup.MusketBox;
}
