/** Aarrr Jim Lad, by Jeff Herbert: a pirate skirmish and treasure hunt with hidden loyalties. */
module io.github.broadside.skirmish {
    requires transitive io.github.broadside.core;
    requires transitive io.github.broadside.boats;
    requires static com.fasterxml.jackson.annotation;

    exports io.github.broadside.skirmish;
    exports io.github.broadside.skirmish.cards;
    exports io.github.broadside.skirmish.combat;

    opens io.github.broadside.skirmish to
            io.github.broadside.core;
    opens io.github.broadside.skirmish.cards to
            io.github.broadside.core;
    opens io.github.broadside.skirmish.combat to
            io.github.broadside.core;
    opens io.github.broadside.skirmish.setup to
            io.github.broadside.core;
    opens io.github.broadside.skirmish.state to
            io.github.broadside.core;

    uses io.github.broadside.skirmish.cards.Card;

    provides io.github.broadside.core.box.GameBox with
            io.github.broadside.skirmish.setup.SkirmishBox;
}
