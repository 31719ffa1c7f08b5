package io.github.broadside.examples.cli;

import io.github.broadside.core.Refusal;
import io.github.broadside.core.Setup;
import io.github.broadside.core.box.GameBox;
import io.github.broadside.core.box.Games;
import io.github.broadside.core.box.ScenarioFile;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.examples.sitting.RuleOptions;
import io.github.broadside.examples.terminal.Terminal;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments that choose a game, a scenario and house rules. */
final class GameOptions {
    /** A set-up, with its game's box and its scenario's name or file. */
    record Chosen(GameBox<?, ?> box, String scenario, Setup<?, ?> setup) {}

    @Parameters(index = "0", arity = "0..1", paramLabel = "GAME", description = "The game; \"games\" lists them.")
    @Nullable
    String game;

    @Option(names = "--scenario", paramLabel = "NAME", description = "One of the game's scenarios.")
    @Nullable
    String scenario;

    @Option(names = "--scenario-file", paramLabel = "FILE", description = "A scenario of your own.")
    @Nullable
    Path file;

    @Option(names = "--position", paramLabel = "FILE", description = "A state in JSON, to start from.")
    @Nullable
    Path position;

    @Mixin
    RuleOptions rules = new RuleOptions();

    Chosen choose(Terminal terminal) {
        if (position != null) {
            return fromPosition(position);
        }
        if (file == null) {
            GameBox<?, ?> box = named();
            String name = scenario == null ? box.scenarios().head() : scenario;
            return new Chosen(box, name, withRules(box.scenario(name)));
        }
        if (scenario != null) {
            throw new BadInputException("Give --scenario or --scenario-file, not both");
        }
        ScenarioFile written = ScenarioFile.read(file).telling(terminal.err()::line);
        GameBox<?, ?> box = Games.named(game == null ? written.game() : game);
        return new Chosen(box, file.toString(), withRules(written.setUp(box)));
    }

    private Chosen fromPosition(Path state) {
        if (scenario != null || file != null) {
            throw new BadInputException("Give --position or a scenario, not both");
        }
        GameBox<?, ?> box = named();
        Json json = Json.read(state);
        if (json.find("format").isDefined()) {
            throw json.error("This is a save, not a position; go on with: resume " + state);
        }
        Setup<?, ?> setup = withRules(Setup.read(box.game(), json));
        for (Refusal refusal : setup.layOut().swap()) {
            throw new BadInputException(state + ": " + refusal.message());
        }
        return new Chosen(box, state.toString(), setup);
    }

    private GameBox<?, ?> named() {
        if (game == null) {
            throw new BadInputException(
                    Games.installed().map(box -> box.game().name()).mkString("Name a game: ", ", ", ""));
        }
        return Games.named(game);
    }

    private Setup<?, ?> withRules(Setup<?, ?> standard) {
        return rules.<Setup<?, ?>>applied(standard, Setup::rule);
    }
}
