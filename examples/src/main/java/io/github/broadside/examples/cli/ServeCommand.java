package io.github.broadside.examples.cli;

import io.github.broadside.core.json.Json;
import io.github.broadside.examples.guest.Guests;
import io.github.broadside.examples.serve.Address;
import io.github.broadside.examples.serve.Bench;
import io.github.broadside.examples.serve.Server;
import io.github.broadside.examples.terminal.Terminal;
import io.vavr.collection.Vector;
import java.awt.AWTError;
import java.awt.Desktop;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Opens the table for people to play at in a browser.", sortOptions = false)
final class ServeCommand implements Runnable {
    private final Terminal terminal;

    @Option(names = "--port", paramLabel = "N", description = "The port; 0 picks a free one. Default: 7070.")
    int port = 7070;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "Where to listen; 0.0.0.0 lets other machines in. Default: 127.0.0.1.")
    String host = "127.0.0.1";

    @Option(
            names = "--dir",
            paramLabel = "FOLDER",
            description = "Where the tables are kept. Default: broadside-tables.")
    Path folder = Path.of("broadside-tables");

    @Option(
            names = "--url",
            paramLabel = "URL",
            description = "The address by which players come, behind a proxy or under a name.")
    @Nullable
    URI url;

    @Option(names = "--open", description = "Opens the host's link in this machine's browser.")
    boolean open;

    @Option(
            names = "--bots",
            paramLabel = "A,B",
            split = ",",
            description = "More bots for the lobby to offer, such as exec:COMMAND or class:NAME.")
    List<String> bots = new ArrayList<>();

    @Mixin
    TimeLimitOption time = new TimeLimitOption();

    @Mixin
    Format format = new Format();

    ServeCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        try (Guests guests = time.guests();
                Server server = Server.start(
                        new Address(host, port, io.vavr.control.Option.of(url)),
                        folder,
                        new Bench(guests, Vector.ofAll(bots).map(String::strip)),
                        terminal.err())) {
            if (format.json) {
                terminal.out().json(Json.object().with("url", server.url()));
            } else {
                terminal.out().line("The table is open. Your link, as host: " + server.url());
            }
            if (open) {
                browse(server.url());
            }
            server.await();
        } catch (IOException e) {
            throw new UncheckedIOException("The server cannot let go of " + folder, e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void browse(String link) {
        try {
            Desktop.getDesktop().browse(URI.create(link));
        } catch (IOException | UnsupportedOperationException | AWTError e) {
            terminal.err().line("No browser could be opened here; open the link yourself.");
        }
    }
}
