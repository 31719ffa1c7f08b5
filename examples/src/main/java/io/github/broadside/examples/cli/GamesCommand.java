package io.github.broadside.examples.cli;

import io.github.broadside.core.bot.Bots;
import io.github.broadside.core.box.GameBox;
import io.github.broadside.core.box.Games;
import io.github.broadside.core.box.NamedResolver;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.rules.HouseRule;
import io.github.broadside.core.rules.Part;
import io.github.broadside.examples.engine.Catalogue;
import io.github.broadside.examples.guest.Guests;
import io.github.broadside.examples.sitting.Lineup;
import io.github.broadside.examples.terminal.Output;
import io.github.broadside.examples.terminal.Output.Style;
import io.github.broadside.examples.terminal.Terminal;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(description = "Lists games, scenarios, house rules, bots and resolvers.")
final class GamesCommand implements Runnable {
    private static final int SCENARIOS_IN_BRIEF = 8;

    private final Output out;

    @Parameters(arity = "0..1", paramLabel = "GAME", description = "One game, with everything explained.")
    @Nullable
    String game;

    @Mixin
    Format format = new Format();

    GamesCommand(Terminal terminal) {
        this.out = terminal.out();
    }

    @Override
    public void run() {
        Vector<GameBox<?, ?>> boxes = game == null ? Games.installed() : Vector.of(Games.named(game));
        Vector<String> bots = Bots.names().appendAll(Guests.NAMES).append(Lineup.HUMAN);
        if (format.json) {
            out.json(Catalogue.of(boxes).with("bots", bots));
            return;
        }
        boxes.forEach(box -> describe(box, game != null));
        out.line("Bots: " + bots.mkString(", "));
        out.line(Style.DIM, "The first scenario or value is the default. \"games GAME\" explains the rules and keys.");
    }

    private void describe(GameBox<?, ?> box, boolean inFull) {
        out.line(Style.BOLD, box.game().name() + ": " + box.title());
        Seq<String> scenarios = box.scenarios();
        int left = inFull ? 0 : Math.max(0, scenarios.size() - SCENARIOS_IN_BRIEF);
        out.line("  Scenarios: " + scenarios.dropRight(left).mkString(", ")
                + (left == 0 ? "" : " and " + left + " more"));
        section("House rules:", box.houseRules().flatMap(rule -> lines(rule, inFull)));
        if (inFull) {
            section("Parts, for house rules of your own:", box.parts().flatMap(GamesCommand::lines));
        }
        section("Resolvers:", box.resolvers().flatMap(resolver -> lines(resolver, inFull)));
        out.line("");
    }

    private void section(String heading, Seq<String> lines) {
        if (lines.nonEmpty()) {
            out.line("  " + heading);
            lines.forEach(line -> out.line("    " + line));
        }
    }

    private static Vector<String> lines(HouseRule<?> rule, boolean inFull) {
        var brief = Vector.of(rule.name() + " = " + rule.values().mkString(" | "));
        return inFull ? brief.append("    " + rule.about()) : brief;
    }

    private static Vector<String> lines(NamedResolver resolver, boolean inFull) {
        if (!inFull) {
            return Vector.of(resolver.keys()
                    .map(key -> key.usual().isEmpty() ? key.name() + "=" : "[" + key.name() + "=]")
                    .prepend(resolver.name())
                    .mkString(" "));
        }
        return resolver.keys()
                .map(key -> "    " + key.name() + ": " + key.about()
                        + key.usual().map(usual -> " (default " + usual + ")").getOrElse(""))
                .prepend(resolver.name() + ": " + resolver.about());
    }

    private static Vector<String> lines(Part<?, ?> part) {
        var about = Vector.of(part.name() + " (" + Kinds.of(part.sort()) + "): " + part.about());
        return part.facts().isEmpty() ? about : about.append(part.facts().mkString("    when: ", ", ", ""));
    }
}
