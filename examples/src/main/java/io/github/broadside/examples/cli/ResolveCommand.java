package io.github.broadside.examples.cli;

import io.github.broadside.core.Event;
import io.github.broadside.core.Step;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.box.Games;
import io.github.broadside.core.box.NamedResolver;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.dice.Attempt;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.DiceStream;
import io.github.broadside.dice.RealDice;
import io.github.broadside.dice.Request;
import io.github.broadside.dice.Resolver;
import io.github.broadside.examples.terminal.Output;
import io.github.broadside.examples.terminal.Output.Style;
import io.github.broadside.examples.terminal.Terminal;
import io.github.broadside.examples.terminal.TypedFaces;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Resolves one rule, and shows its working.", sortOptions = false)
final class ResolveCommand implements Runnable {
    private final Terminal terminal;

    @Parameters(index = "0", arity = "0..1", paramLabel = "RESOLVER", description = "The rule; \"games\" lists them.")
    @Nullable
    String name;

    @Parameters(index = "1..*", paramLabel = "KEY=VALUE", description = "Its arguments.")
    List<String> arguments = new ArrayList<>();

    @Mixin
    SeedOption seed = new SeedOption();

    @Option(names = "--dice", paramLabel = "FACES", description = "The faces thrown, one for each die: 57,6.")
    @Nullable
    String faces;

    @Option(names = "--real-dice", description = "Asks you to throw each roll.")
    boolean realDice;

    @Mixin
    Format format = new Format();

    ResolveCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        if (Vector.of(seed.given != null, faces != null, realDice).count(given -> given) > 1) {
            throw new BadInputException("Give only one of --seed, --dice and --real-dice");
        }
        Resolver<Step<String>> rule = withWorking(named().with(arguments));
        boolean seeded = faces == null && !realDice;
        Step<String> step = seeded ? rule.roll(Dice.seeded(seed.value())) : thrown(rule);
        Output out = terminal.out();
        if (format.json) {
            Json json = Json.object()
                    .with("outcome", step.state())
                    .with("working", step.events().map(Event::toJson));
            out.json(seeded ? json.with("seed", seed.value()) : json);
            return;
        }
        step.events().forEach(event -> out.line("  " + event.sentence()));
        out.line(Style.BOLD, step.state());
        if (seeded) {
            out.line(Style.DIM, "seed " + seed.value());
        }
    }

    private NamedResolver named() {
        if (name == null) {
            Vector<NamedResolver> all = Games.installed().flatMap(box -> box.resolvers());
            throw new BadInputException(all.map(NamedResolver::name).mkString("Name a resolver: ", ", ", ""));
        }
        return Games.resolver(name);
    }

    private static Resolver<Step<String>> withWorking(Resolver<String> rule) {
        return dice -> {
            Umpire umpire = Umpire.recording(dice);
            String outcome = rule.roll(umpire);
            return new Step<>(outcome, umpire.events());
        };
    }

    private Step<String> thrown(Resolver<Step<String>> rule) {
        Attempt<Step<String>> attempt = rule.withRealDice(RealDice.drawingFrom(DiceStream.seeded(seed.value())));
        if (faces != null) {
            attempt = give(attempt, TypedFaces.read(faces));
        }
        while (attempt.wanted().isDefined()) {
            attempt = ask(attempt, attempt.wanted().get());
        }
        return attempt.result().get();
    }

    private Attempt<Step<String>> ask(Attempt<Step<String>> attempt, Request wanted) {
        if (!realDice) {
            throw new BadInputException("--dice has too few faces: the rule still wants " + wanted);
        }
        Output prompts = format.json ? terminal.err() : terminal.out();
        String typed = terminal.in()
                .ask(prompts, "Roll " + wanted)
                .getOrElseThrow(() -> new BadInputException("The input ended, but the rule still wants " + wanted));
        try {
            return give(attempt, TypedFaces.read(typed, wanted));
        } catch (BadInputException e) {
            prompts.line(Style.WARNING, String.valueOf(e.getMessage()));
            return attempt;
        }
    }

    private static <T> Attempt<T> give(Attempt<T> attempt, Vector<Integer> thrown) {
        try {
            return attempt.give(thrown, Vector.empty());
        } catch (IllegalArgumentException e) {
            throw new BadInputException(String.valueOf(e.getMessage()), e);
        }
    }
}
