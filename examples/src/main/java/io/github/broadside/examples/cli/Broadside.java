package io.github.broadside.examples.cli;

import io.github.broadside.core.RefusedException;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.dice.NotationException;
import io.github.broadside.dice.OverBudgetException;
import io.github.broadside.examples.league.CrewCommand;
import io.github.broadside.examples.league.LeagueCommand;
import io.github.broadside.examples.terminal.Terminal;
import io.vavr.collection.Vector;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** The command line. It exits with 0 when done, 2 on bad input, and 1 when something else went wrong. */
@Command(
        name = "${sys:broadside.command:-examples/run}",
        description = "Referees tabletop games, with exact odds and seeded replays.",
        synopsisSubcommandLabel = "COMMAND",
        footer = "%nTry: ${COMMAND-NAME} play musket")
public final class Broadside {
    private static final int DONE = 0;
    private static final int FAILED = 1;
    private static final int BAD_INPUT = 2;

    /** A command, made only when it is wanted: reading every command's options would double the time to start. */
    private record Entry(String name, Function<Terminal, Runnable> make) {}

    private static final Vector<Entry> COMMANDS = Vector.of(
            new Entry("games", GamesCommand::new),
            new Entry("play", PlayCommand::new),
            new Entry("serve", ServeCommand::new),
            new Entry("resume", ResumeCommand::new),
            new Entry("replay", ReplayCommand::new),
            new Entry("simulate", SimulateCommand::new),
            new Entry("tournament", TournamentCommand::new),
            new Entry("sweep", SweepCommand::new),
            new Entry("spar", SparCommand::new),
            new Entry("tune", TuneCommand::new),
            new Entry("crew", CrewCommand::new),
            new Entry("league", LeagueCommand::new),
            new Entry("roll", RollCommand::new),
            new Entry("odds", OddsCommand::new),
            new Entry("resolve", ResolveCommand::new),
            new Entry("print", PrintCommand::new),
            new Entry("schema", SchemaCommand::new),
            new Entry("engine", EngineCommand::new),
            new Entry("envs", EnvsCommand::new),
            new Entry("dataset", DatasetCommand::new));

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Shows this help.")
    boolean help;

    private Broadside() {}

    /** Runs one command on this process's streams, and exits. */
    public static void main(String[] arguments) {
        // Whatever a caller's own bot or rule prints must not land among the results.
        System.setOut(System.err);
        System.exit(run(Terminal.system(), arguments));
    }

    /** Runs one command, and gives its exit code. */
    public static int run(Terminal terminal, String... arguments) {
        try {
            execute(terminal, Vector.of(arguments));
        } catch (ParameterException e) {
            UsageErrors.explain(e).forEach(terminal.err()::line);
            return BAD_INPUT;
        } catch (NotationException e) {
            terminal.err().lines(e.pointer() + " " + e.getMessage());
            return BAD_INPUT;
        } catch (BadInputException | RefusedException | OverBudgetException e) {
            terminal.err().line(String.valueOf(e.getMessage()));
            return BAD_INPUT;
        } catch (UncheckedIOException e) {
            terminal.err().line(String.valueOf(e.getMessage()));
            return FAILED;
        }
        // A reader that has seen enough, such as head, is no failure; a full disk is.
        for (IOException e : terminal.out().failure().filter(e -> !isClosedPipe(e))) {
            terminal.err().line("Cannot write to standard output (" + e.getMessage() + ")");
            return FAILED;
        }
        return DONE;
    }

    private static boolean isClosedPipe(IOException e) {
        return String.valueOf(e.getMessage()).contains("pipe");
    }

    private static void execute(Terminal terminal, Vector<String> typed) {
        Vector<String> arguments =
                typed.headOption().contains("help") ? typed.tail().append("--help") : typed;
        ParseResult parsed = parser(terminal, arguments).parseArgs(arguments.toJavaArray(String[]::new));
        ParseResult command = parsed;
        boolean wantsHelp = parsed.isUsageHelpRequested();
        while (command.hasSubcommand()) {
            command = command.subcommand();
            wantsHelp |= command.isUsageHelpRequested();
        }
        if (wantsHelp) {
            var usage = new StringWriter();
            command.commandSpec().commandLine().usage(new PrintWriter(usage), Ansi.OFF);
            terminal.out().lines(usage.toString());
        } else {
            ((Runnable) command.commandSpec().userObject()).run();
        }
    }

    private static CommandLine parser(Terminal terminal, Vector<String> arguments) {
        Vector<String> names = COMMANDS.map(Entry::name);
        String first = arguments
                .headOption()
                .getOrElseThrow(() ->
                        new BadInputException("Name a command: " + names.mkString(", ") + ". For more, add --help"));
        boolean overview = first.equals("--help") || first.equals("-h");
        if (!overview && !names.contains(first)) {
            throw BadInputException.unknown("command", first, names);
        }
        var parser = new CommandLine(new Broadside());
        COMMANDS.filter(entry -> overview || entry.name().equals(first))
                .forEach(
                        entry -> parser.addSubcommand(entry.name(), entry.make().apply(terminal)));
        return parser.setExpandAtFiles(false).setUnmatchedOptionsArePositionalParams(SignedWords.areTakenBy(first));
    }
}
