package io.github.broadside.examples.league;

import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.examples.terminal.Terminal;
import io.vavr.collection.Vector;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** The command {@code league}, which only holds those that run one. */
@Command(description = "Runs a Blood Bowl league, which is kept in one file.", synopsisSubcommandLabel = "COMMAND FILE")
public final class LeagueCommand implements Runnable {
    private final Terminal terminal;
    private Vector<String> names = Vector.empty();

    /** On these streams. */
    public LeagueCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Spec
    void addCommands(CommandSpec league) {
        league.addSubcommand("start", new CommandLine(new StartCommand(terminal)))
                .addSubcommand("play", new CommandLine(new RoundCommand(terminal)))
                .addSubcommand("sheet", new CommandLine(new SheetCommands.Form(terminal)))
                .addSubcommand("enter", new CommandLine(new SheetCommands.Enter(terminal)))
                .addSubcommand("choose", new CommandLine(new ChooseCommand(terminal)))
                .addSubcommand("withdraw", new CommandLine(new SheetCommands.Withdraw(terminal)));
        for (View view : View.values()) {
            league.addSubcommand(Kinds.of(view), showing(Vector.of(view), view.about()));
        }
        league.addSubcommand("show", showing(Vector.of(View.values()), "Shows all four."));
        names = Vector.ofAll(league.subcommands().keySet());
    }

    private CommandLine showing(Vector<View> views, String about) {
        var command = new CommandLine(new ShowCommand(terminal, views));
        command.getCommandSpec().usageMessage().description(about);
        return command;
    }

    @Override
    public void run() {
        throw new BadInputException(
                "Name what to do with the league: " + names.mkString(", ") + ". For more, add --help");
    }
}
