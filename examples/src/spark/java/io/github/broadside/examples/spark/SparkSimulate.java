package io.github.broadside.examples.spark;

import io.github.broadside.core.bot.Arena;
import io.github.broadside.core.bot.Report;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.examples.cli.Broadside;
import io.github.broadside.examples.terminal.Input;
import io.github.broadside.examples.terminal.Output;
import io.github.broadside.examples.terminal.Seeds;
import io.github.broadside.examples.terminal.Terminal;
import io.vavr.collection.Vector;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Unmatched;

/**
 * The {@code simulate} command as an Apache Spark job. A game's seeds depend only on the run's seed and its number, so
 * each task plays a range of games by itself, and the tallies add up to those of one machine.
 */
public final class SparkSimulate {
    private static final int BAD_INPUT = 2;
    private static final int TASKS_A_CORE = 4;

    @Option(names = "--games")
    long games = 100;

    @Option(names = "--seed")
    long seed = Seeds.pick();

    @Option(names = "--json")
    boolean json;

    /** The game, its scenario, rules and bots, which go to {@code simulate} as they are. */
    @Unmatched
    List<String> others = new ArrayList<>();

    private SparkSimulate() {}

    /** Takes the arguments of {@code simulate}, apart from {@code --threads} and {@code --first-game}. */
    public static void main(String[] arguments) {
        Terminal terminal = Terminal.system();
        var job = new SparkSimulate();
        try {
            new CommandLine(job).setExpandAtFiles(false).parseArgs(arguments);
            job.run(terminal.out());
        } catch (ParameterException | BadInputException e) {
            terminal.err().lines(String.valueOf(e.getMessage()));
            System.exit(BAD_INPUT);
        }
    }

    private void run(Output out) {
        if (games < 1 || games > Arena.MAX_GAMES) {
            throw new BadInputException("--games is from 1 to " + Arena.MAX_GAMES + ", not " + games);
        }
        long start = System.nanoTime();
        // The driver plays the first game, so that bad arguments are refused before a cluster is asked for.
        Json first = Json.parse(simulate(task(0, 1)));
        Report report = Report.fromJson(first);
        if (games > 1) {
            report = report.plus(read(playTheRest()));
        }
        double seconds = (System.nanoTime() - start) / 1e9;
        if (json) {
            out.json(report.toJson()
                    .with("seconds", seconds)
                    .with("game", first.get("game"))
                    .with("seed", seed));
        } else {
            out.line(report.games() + " games on seed " + seed + ", " + report.capped() + " capped");
            out.lines("\n" + report.table());
        }
    }

    private String playTheRest() {
        try (var spark = new JavaSparkContext(new SparkConf().setAppName("Broadside simulate"))) {
            long size = Math.max(1, (games - 1) / (TASKS_A_CORE * spark.defaultParallelism()));
            List<String[]> tasks = new ArrayList<>();
            for (long first = 1; first < games; first += size) {
                tasks.add(task(first, Math.min(size, games - first)));
            }
            return spark.parallelize(tasks, tasks.size())
                    .map(SparkSimulate::simulate)
                    .reduce((one, other) -> read(one).plus(read(other)).toJson().toString());
        }
    }

    private String[] task(long first, long count) {
        return Vector.of("simulate", "--json", "--threads=1", "--seed=" + seed)
                .appendAll(Vector.of("--first-game=" + first, "--games=" + count))
                .appendAll(others)
                .toJavaArray(String[]::new);
    }

    private static String simulate(String[] arguments) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        var terminal = new Terminal(Input.from(InputStream.nullInputStream()), Output.to(out), Output.to(err));
        if (Broadside.run(terminal, arguments) != 0) {
            throw new BadInputException(err.toString(StandardCharsets.UTF_8).strip());
        }
        return out.toString(StandardCharsets.UTF_8);
    }

    private static Report read(String json) {
        return Report.fromJson(Json.parse(json));
    }
}
