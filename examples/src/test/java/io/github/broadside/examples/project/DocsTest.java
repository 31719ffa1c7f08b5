package io.github.broadside.examples.project;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.examples.Launch;
import io.github.broadside.examples.Ran;
import io.vavr.collection.Vector;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles and runs the Java in the README and the docs, in a folder that holds only the sample files. */
class DocsTest {
    @TempDir
    Path folder;

    /** Runs blocks in the other JVM, and fails after them all if any did. */
    static final class Runner {
        private Runner() {}

        public static void main(String[] classes) throws ReflectiveOperationException {
            int exit = 0;
            for (String name : classes) {
                try {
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

    @Test
    void everyJavaBlockCompilesAndRuns() throws Exception {
        Vector<DocBlock> blocks = Vector.empty();
        for (Path page : filesIn(Launch.ROOT, 1).appendAll(filesIn(Launch.ROOT.resolve("docs"), 1))) {
            blocks = blocks.appendAll(page.toString().endsWith(".md") ? DocBlock.in(page) : Vector.empty());
        }
        assertThat(blocks).isNotEmpty();

        Ran ran = compileAndRun(blocks);

        assertThat(ran.exit()).withFailMessage(ran.err()).isZero();
    }

    @Test
    void aBlockThatThrowsIsNamed() throws Exception {
        Path page = Files.writeString(folder.resolve("page.md"), """
                ```java
                import java.util.List;

                sealed interface Side {}

                record Port(
                        String name) implements Side {
                    static final String BRACE = "}";
                }

                List.of(new Port(Port.BRACE)).get(1);
                ```
                """);

        Ran ran = compileAndRun(DocBlock.in(page));

        assertThat(ran.exit()).isEqualTo(1);
        assertThat(ran.err()).contains("Page_page_md_line_1 throws java.lang.IndexOutOfBoundsException");
    }

    private Ran compileAndRun(Vector<DocBlock> blocks) throws IOException, InterruptedException {
        Path classes = Files.createDirectory(folder.resolve("classes"));
        Vector<String> arguments = Vector.of("-encoding", "UTF-8", "-proc:none", "-cp", Launch.CLASS_PATH);
        for (DocBlock block : blocks) {
            Path source = Files.writeString(classes.resolve(block.className() + ".java"), block.source());
            arguments = arguments.append(source.toString());
        }
        var messages = new ByteArrayOutputStream();
        int exit = ToolProvider.getSystemJavaCompiler()
                .run(null, messages, messages, arguments.toJavaArray(String[]::new));
        if (exit != 0) {
            return new Ran(exit, "", messages.toString(StandardCharsets.UTF_8));
        }
        for (Path sample : filesIn(Launch.ROOT.resolve("examples/scenarios"), Integer.MAX_VALUE)) {
            Path copy = folder.resolve(Launch.ROOT.relativize(sample));
            Files.createDirectories(copy.getParent());
            Files.copy(sample, copy);
        }
        return Launch.run(Launch.in(
                folder,
                Launch.java(Launch.CLASS_PATH + File.pathSeparator + classes)
                        .append("-Dfile.encoding=UTF-8")
                        .append(Runner.class.getName())
                        .appendAll(blocks.map(DocBlock::className))));
    }

    private static Vector<Path> filesIn(Path parent, int depth) throws IOException {
        try (Stream<Path> paths = Files.walk(parent, depth)) {
            return Vector.ofAll(paths.filter(Files::isRegularFile)).sorted();
        }
    }
}
