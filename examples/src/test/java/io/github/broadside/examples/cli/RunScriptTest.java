package io.github.broadside.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.examples.Launch;
import io.github.broadside.examples.Ran;
import io.vavr.collection.Vector;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.FutureTask;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the script in a checkout of its own, whose Maven makes an empty jar; the classes come as a stranger's would. */
@EnabledOnOs({OS.LINUX, OS.MAC})
class RunScriptTest {
    private static final String MAVEN = """
            #!/bin/sh
            echo built >> builds
            echo "Maven says hello"
            cp empty.jar examples/target/broadside.jar
            test ! -e broken
            """;

    @TempDir
    Path folder;

    private Path checkout;

    @BeforeEach
    void layOutCheckout() throws IOException {
        checkout = folder.resolve("a checkout");
        Files.createDirectories(checkout.resolve("examples/src/main"));
        Files.createFile(checkout.resolve("pom.xml"));
        Files.createFile(checkout.resolve("examples/pom.xml"));
        Files.createFile(checkout.resolve("examples/src/main/Source.java"));
        Files.copy(
                Launch.ROOT.resolve("examples/run"),
                checkout.resolve("examples/run"),
                StandardCopyOption.COPY_ATTRIBUTES);
        new JarOutputStream(Files.newOutputStream(checkout.resolve("empty.jar")), new Manifest()).close();
        Path bin = Files.createDirectory(folder.resolve("bin"));
        assertThat(Files.writeString(bin.resolve("mvn"), MAVEN).toFile().setExecutable(true))
                .isTrue();
        Files.createSymbolicLink(bin.resolve("broadside"), Path.of("../a checkout/examples/run"));
    }

    private Ran shell(String line) throws IOException, InterruptedException {
        ProcessBuilder shell = Launch.in(folder, Vector.of("sh", "-c", line));
        shell.environment().put("PATH", folder.resolve("bin") + ":" + System.getenv("PATH"));
        shell.environment().put("BROADSIDE_CLASSPATH", Launch.CLASS_PATH);
        shell.environment().put("LC_ALL", "C");
        return Launch.run(shell);
    }

    @Test
    void twoThatStartAtOnceBuildOnceAndBuildAgainWhenASourceGoes() throws Exception {
        var other = new FutureTask<>(() -> shell("broadside roll 1d1 --json"));
        new Thread(other).start();
        Ran one = shell("broadside roll 1d1 --json");

        assertThat(one.json().get("total")).isEqualTo(other.get().json().get("total"));
        assertThat(one.err() + other.get().err()).containsOnlyOnce("Maven says hello");

        Files.delete(checkout.resolve("examples/src/main/Source.java"));
        assertThat(shell("broadside roll 1d1").err()).contains("Maven says hello");
    }

    @Test
    void aBuildThatFailedIsNotTakenForDoneAndRelativePathsStayTheCallers() throws Exception {
        Files.createFile(checkout.resolve("broken"));
        Ran failed = shell("broadside games");
        assertThat(failed.exit()).isEqualTo(1);
        assertThat(failed.out()).isEmpty();

        Files.delete(checkout.resolve("broken"));
        Ran played = shell("file=$(printf 'Zo\\303\\253.json'); broadside play hoard --save $file && rm $file");

        assertThat(played.text()).contains("Victory");
        assertThat(played.err()).contains("Maven says hello", "Saved to Zoë.json");
    }
}
