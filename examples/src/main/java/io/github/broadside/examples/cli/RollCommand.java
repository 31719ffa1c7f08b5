package io.github.broadside.examples.cli;

import io.github.broadside.core.json.Json;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Notation;
import io.github.broadside.examples.terminal.Output;
import io.github.broadside.examples.terminal.Output.Style;
import io.github.broadside.examples.terminal.Terminal;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(description = "Rolls dice notation.")
final class RollCommand implements Runnable {
    private final Output out;

    @Parameters(arity = "1..*", paramLabel = "EXPR", description = "Such as 2d6+1, d%%, 4d6kh3 or '5d6>=4'.")
    List<String> words = new ArrayList<>();

    @Mixin
    SeedOption seed = new SeedOption();

    @Mixin
    Format format = new Format();

    RollCommand(Terminal terminal) {
        this.out = terminal.out();
    }

    @Override
    public void run() {
        Notation notation = Notation.parse(String.join(" ", words));
        Notation.Thrown thrown = notation.withFaces().roll(Dice.seeded(seed.value()));
        if (format.json) {
            out.json(Json.object()
                    .with("total", thrown.total())
                    .with("dice", thrown.faces())
                    .with("seed", seed.value()));
            return;
        }
        out.line(Style.BOLD, notation + " = " + thrown.total());
        String faces = thrown.faces().isEmpty() ? "" : thrown.faces().mkString("dice ", ", ", "; ");
        out.line(Style.DIM, faces + "seed " + seed.value());
    }
}
