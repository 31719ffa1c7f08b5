package io.github.broadside.examples.serve;

import io.github.broadside.core.Match;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.github.broadside.examples.replay.ReplayPage;
import io.github.broadside.examples.terminal.Output;
import io.github.broadside.examples.web.Web;
import io.javalin.Javalin;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import io.javalin.util.JavalinException;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** The browser table's server. Whoever has a link has what it opens, and nothing else. */
public final class Server implements AutoCloseable {
    private static final String HOST = "/host/{token}/";
    private static final String TABLE = "/table/{token}/";
    private static final int FRAMES_FOR_A_SLOW_PAGE = 64;
    private static final int LONGEST_MESSAGE = 256;

    private final Address address;
    private final Club club;
    private final Lobby lobby;
    private final Guard guard;
    private final Javalin javalin;

    private Server(Address address, Club club, Bench bench, Output log) {
        this.address = address;
        this.club = club;
        this.lobby = new Lobby(club, bench);
        this.guard = new Guard(address, log);
        this.javalin = Javalin.create(config -> {
            config.startup.showJavalinBanner = false;
            config.startup.startupWatcherEnabled = false;
            config.router.ignoreTrailingSlashes = false;
            config.jetty.modifyWebSocketServletFactory(sockets -> {
                sockets.setMaxTextMessageSize(LONGEST_MESSAGE);
                sockets.setMaxBinaryMessageSize(LONGEST_MESSAGE);
                sockets.setMaxOutgoingFrames(FRAMES_FOR_A_SLOW_PAGE);
            });
            route(config.routes);
        });
    }

    /** Starts a server on the tables in a folder. What goes wrong later is written to the log. */
    public static Server start(Address address, Path folder, Bench bench, Output log) throws IOException {
        var server = new Server(address, new Club(Folder.open(folder), bench, log), bench, log);
        try {
            server.javalin.start(address.host(), address.port());
            return server;
        } catch (JavalinException e) {
            server.close();
            throw new BadInputException(
                    "Cannot listen on " + address.host() + " port " + address.port()
                            + ": it is in use, or is not this machine's. Try --port 0",
                    e);
        }
    }

    /** The host's own link. */
    public String url() {
        return address.root(javalin.port()) + "host/" + club.hostToken() + "/";
    }

    private void route(RoutesConfig routes) {
        routes.before(guard::admit)
                .exception(Exception.class, guard::refuse)
                .exception(HttpResponseException.class, guard::refuse);
        routes.get("/static/{file}", Server::file);
        // A link is often copied without its last slash, which its page's own addresses go by.
        routes.get("/host/{token}", request -> request.redirect(host(request) + "/"));
        routes.get("/table/{token}", request -> {
            link(request);
            request.redirect(request.pathParam("token") + "/");
        });

        routes.get(HOST, request -> {
            host(request);
            page(request, "lobby");
        });
        routes.post(HOST + "{op}", request -> Guard.reply(request, forTheHost(request)));
        routes.get(HOST + "replay", this::refereesReplay);

        routes.get(TABLE, request -> {
            link(request);
            page(request, "table");
        });
        routes.post(
                TABLE + "{op}",
                request -> Guard.reply(
                        request,
                        Seats.answer(
                                link(request),
                                request.pathParam("op"),
                                Guard.body(request, Guard.MOST_BYTES_FROM_A_SEAT))));
        routes.get(TABLE + "replay", request -> html(request, Seats.replay(link(request))));
        routes.wsBeforeUpgrade(guard::admit);
        routes.wsBeforeUpgrade(TABLE + "changes", this::link);
        routes.ws(TABLE + "changes", socket -> {
            socket.onConnect(page -> {
                Watchers watchers = club.link(page.pathParam("token")).table().watchers();
                page.attribute("watchers", watchers);
                page.enableAutomaticPings();
                watchers.add(page.session);
            });
            socket.onClose(page ->
                    Option.of(page.<Watchers>attribute("watchers")).forEach(watchers -> watchers.remove(page.session)));
        });
    }

    private String host(Context request) {
        if (!Tokens.same(request.pathParam("token"), club.hostToken())) {
            throw Denial.noSuchLink();
        }
        return club.hostToken();
    }

    private Club.Link link(Context request) {
        return club.link(request.pathParam("token"));
    }

    private Json forTheHost(Context request) throws IOException {
        host(request);
        Json body = Guard.body(request, Guard.MOST_BYTES_FROM_THE_HOST);
        return switch (request.pathParam("op")) {
            case "games" -> lobby.catalogue();
            case "tables" -> lobby.tables();
            case "preview" -> lobby.preview(body);
            case "open" -> lobby.open(body);
            case "delete" -> {
                club.delete(club.table(body.allowing("id").get("id").text()));
                yield lobby.tables();
            }
            default ->
                throw new Denial(
                        HttpStatus.NOT_FOUND,
                        "unknown-op",
                        "The lobby cannot be asked for " + Names.show(request.pathParam("op")));
        };
    }

    /** The host may be playing, so he is shown no secret until the game is over. */
    private void refereesReplay(Context request) throws InterruptedException {
        host(request);
        Table table = club.table(String.valueOf(request.queryParam("id")));
        Vector<Integer> eyes = table.now().match().isOver() ? Vector.empty() : Vector.of(Match.SPECTATOR);
        html(request, table.ponder(() -> ReplayPage.served(table.wholeTimeline(), eyes)));
    }

    private static void page(Context request, String name) {
        html(
                request,
                Web.page(name + ".html", slot -> Web.linked(name + ".js", "defs.css", "shared.css", name + ".css")));
    }

    private static void html(Context request, String page) {
        request.contentType("text/html; charset=utf-8").result(page.getBytes(StandardCharsets.UTF_8));
    }

    private static void file(Context request) {
        String name = request.pathParam("file");
        String text = Web.find(name).filter(any -> !name.endsWith(".html")).getOrElseThrow(Denial::noSuchLink);
        request.contentType((name.endsWith(".js") ? "text/javascript" : "text/css") + "; charset=utf-8")
                .result(text.getBytes(StandardCharsets.UTF_8));
    }

    /** Waits until the server stops. */
    public void await() throws InterruptedException {
        javalin.jettyServer().server().join();
    }

    @Override
    public void close() throws IOException {
        javalin.stop();
        club.close();
    }
}
