/** The command line, the engine protocol, the replay page and samples. They find the games as services. */
module io.github.broadside.examples {
    requires io.github.broadside.bloodbowl;
    requires io.github.broadside.core;
    requires io.github.broadside.skirmish;
    requires info.picocli;
    requires me.tongfei.progressbar;

    opens io.github.broadside.examples.cli to
            info.picocli;
    opens io.github.broadside.examples.owngame to
            io.github.broadside.core;
}
