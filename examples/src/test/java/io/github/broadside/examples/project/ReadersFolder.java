package io.github.broadside.examples.project;

import io.github.broadside.core.json.Json;
import io.github.broadside.examples.Launch;
import io.github.broadside.examples.Ran;
import io.vavr.collection.Vector;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Where a reader tries what the docs show: a folder that holds only the sample files, and a JVM of its own. */
record ReadersFolder(Path path) {
    /** Runs blocks in the other JVM, each printing to a file of its name, and fails after them all if any did. */
    static final class Blocks {
        private Blocks() {}

        public static void main(String[] classes) throws ReflectiveOperationException, IOException {
            int exit = 0;
            for (String name : classes) {
                try (var out = new PrintStream(name + ".out", StandardCharsets.UTF_8)) {
                    System.setOut(out);
                    Class.forName(name).getMethod("run").invoke(null);
                } catch (InvocationTargetException e) {
                    System.err.print(name + " throws ");
                    e.getCause().printStackTrace();
                    exit = 1;
                }
            }
            System.exit(exit);
        }
    }

    /** Runs commands in the other JVM, and prints what each did on a line. */
    static final class Commands {
        private Commands() {}

        public static void main(String[] lines) {
            Vector.of(lines).forEach(line -> System.out.println(Json.of(Ran.command(line))));
        }
    }

    static ReadersFolder at(Path path) throws IOException {
        copy(Launch.ROOT.resolve("examples/scenarios"), path.resolve("examples/scenarios"));
        copy(Launch.ROOT.resolve("examples/league"), path.resolve("examples/league"));
        return new ReadersFolder(path);
    }

    Ran compileAndRun(Vector<DocBlock> blocks) throws IOException, InterruptedException {
        Path classes = Files.createDirectory(path.resolve("classes"));
        Vector<String> arguments = Vector.of("-encoding", "UTF-8", "-proc:none", "-cp", Launch.CLASS_PATH);
        for (DocBlock block : blocks) {
            Path source = Files.writeString(classes.resolve(block.className() + ".java"), block.source());
            arguments = arguments.append(source.toString());
        }
        var messages = new ByteArrayOutputStream();
        int exit = ToolProvider.getSystemJavaCompiler()
                .run(null, messages, messages, arguments.toJavaArray(String[]::new));
        return exit == 0
                ? java(classes, Blocks.class, blocks.map(DocBlock::className))
                : new Ran(exit, "", messages.toString(StandardCharsets.UTF_8));
    }

    Vector<String> printedBy(DocBlock block) throws IOException {
        return Vector.ofAll(Files.readAllLines(path.resolve(block.className() + ".out")));
    }

    /** Runs commands one after another, with no input, and with the sample game on the class path. */
    Vector<Ran> run(Vector<String> commands) throws IOException, InterruptedException {
        String lines = java(Launch.ROOT.resolve("examples/own-game"), Commands.class, commands)
                .text();
        return Vector.ofAll(lines.lines()).map(line -> Json.parse(line).as(Ran.class));
    }

    private Ran java(Path moreClasses, Class<?> main, Vector<String> arguments)
            throws IOException, InterruptedException {
        return Launch.run(Launch.in(
                path,
                Launch.java(Launch.CLASS_PATH + File.pathSeparator + moreClasses)
                        .append("-Dfile.encoding=UTF-8")
                        .append(main.getName())
                        .appendAll(arguments)));
    }

    static void copy(Path from, Path to) throws IOException {
        for (Path file : filesIn(from, Integer.MAX_VALUE)) {
            Path copy = to.resolve(from.relativize(file));
            Files.createDirectories(copy.getParent());
            Files.copy(file, copy);
        }
    }

    static Vector<Path> filesIn(Path parent, int depth) throws IOException {
        try (Stream<Path> paths = Files.walk(parent, depth)) {
            return Vector.ofAll(paths.filter(Files::isRegularFile)).sorted();
        }
    }
}
