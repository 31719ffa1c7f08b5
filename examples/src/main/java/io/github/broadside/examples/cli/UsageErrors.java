package io.github.broadside.examples.cli;

import io.vavr.collection.Vector;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/** Puts a mistake in a command's arguments in two lines: the cause, and what the command takes. */
final class UsageErrors {
    private UsageErrors() {}

    static Vector<String> explain(ParameterException e) {
        String cause = String.valueOf(e.getMessage())
                .replaceFirst("is not an? (int|long)$", "is not a whole number, or is too large");
        CommandSpec command = e.getCommandLine().getCommandSpec();
        Vector<String> parameters = Vector.ofAll(command.subcommands().keySet())
                .appendAll(Vector.ofAll(command.positionalParameters()).map(spec -> spec.paramLabel()));
        Vector<String> options = Vector.ofAll(command.options()).map(UsageErrors::shown);
        return Vector.of(cause, parameters.appendAll(options).mkString(command.name() + " takes ", ", ", ""));
    }

    private static String shown(OptionSpec option) {
        return option.longestName() + (option.arity().max() == 0 ? "" : " " + option.paramLabel());
    }
}
