package io.github.broadside.examples;

import io.github.broadside.examples.cli.Broadside;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** Starts other processes for the tests. */
public final class Launch {
    /** The root of the checkout. */
    public static final Path ROOT = Path.of("..").toAbsolutePath().normalize();

    /** The class path of the tests. */
    public static final String CLASS_PATH = System.getProperty("java.class.path");

    private static final int MINUTES_BEFORE_HUNG = 5;

    private Launch() {}

    /** The command for another JVM, up to its main class. */
    public static Vector<String> java(String classPath) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return Vector.of(java, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp", classPath);
    }

    /** The command for the command line in another JVM. */
    public static Vector<String> broadside(String line, Object... more) {
        return java(CLASS_PATH).append(Broadside.class.getName()).appendAll(Ran.words(line, more));
    }

    /** A process that will run in a folder. */
    public static ProcessBuilder in(Path folder, Vector<String> command) {
        return new ProcessBuilder(command.toJavaList()).directory(folder.toFile());
    }

    /** Runs a process, with no input, to its end. */
    public static Ran run(ProcessBuilder builder) throws IOException, InterruptedException {
        Path out = Files.createTempFile("broadside", ".out");
        Path err = Files.createTempFile("broadside", ".err");
        Process process =
                builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
        try {
            process.getOutputStream().close();
            if (!process.waitFor(MINUTES_BEFORE_HUNG, TimeUnit.MINUTES)) {
                throw new AssertionError("It hangs: " + Files.readString(err));
            }
            return new Ran(process.exitValue(), Files.readString(out), Files.readString(err));
        } finally {
            process.destroyForcibly();
            Files.delete(out);
            Files.delete(err);
        }
    }

    /** The first of these programs that is on the PATH. */
    public static Option<Path> onPath(String... names) {
        Vector<String> folders = Vector.of(System.getenv("PATH").split(File.pathSeparator, -1));
        return Vector.of(names)
                .flatMap(name -> folders.map(folder -> Path.of(folder, name)))
                .find(Files::isExecutable);
    }
}
