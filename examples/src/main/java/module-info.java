/** The command line, the engine protocol, the browser table, the replay page and samples. They find the games as services. */
@SuppressWarnings("requires-automatic") // JLine has no module descriptor, and this module is not published.
module io.github.broadside.examples {
    requires io.github.broadside.bloodbowl;
    requires io.github.broadside.boats;
    requires io.github.broadside.core;
    requires io.github.broadside.fleet;
    requires io.github.broadside.musket;
    requires io.github.broadside.skirmish;
    requires info.picocli;
    requires io.javalin;
    requires java.desktop;
    requires java.xml;
    requires me.tongfei.progressbar;
    requires org.jline.reader;
    requires org.jline.terminal;

    opens io.github.broadside.examples.cli to
            info.picocli;
    opens io.github.broadside.examples.league to
            info.picocli;
    opens io.github.broadside.examples.owngame to
            io.github.broadside.core;
    opens io.github.broadside.examples.serve to
            io.github.broadside.core;
    opens io.github.broadside.examples.sitting to
            info.picocli;
}
