module consumer {
    requires io.github.broadside.core;
}
