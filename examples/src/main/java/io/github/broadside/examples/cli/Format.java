package io.github.broadside.examples.cli;

import picocli.CommandLine.Option;

/** The option that turns a command's output into JSON. */
final class Format {
    @Option(names = "--json", description = "Writes one JSON object to standard output, and nothing else.")
    boolean json;
}
