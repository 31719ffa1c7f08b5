package io.github.broadside.examples.web;

import io.github.broadside.core.json.Json;
import io.github.broadside.core.picture.Svg;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the pages' files. */
public final class Web {
    private static final Pattern SLOT = Pattern.compile("\\{\\{([a-z]+)}}");
    private static final Pattern STYLE = Pattern.compile("<style>(.*?)</style>");
    private static final Pattern FILE = Pattern.compile("[a-z]+\\.(html|css|js)");

    private static final Pattern IMPORT = Pattern.compile("from \"([a-z]+\\.js)\";");

    private Web() {}

    /** The text of a file, if there is one of that name. The drawings' own styles are {@code defs.css}. */
    public static Option<String> find(String name) {
        if (name.equals("defs.css")) {
            return Option.ofOptional(STYLE.matcher(Svg.defs()).results().findFirst())
                    .map(style -> style.group(1));
        }
        try (InputStream in = FILE.matcher(name).matches() ? Web.class.getResourceAsStream(name) : null) {
            return in == null ? Option.none() : Option.some(new String(in.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A page with the shared drawings in it, and its other slots filled. */
    public static String page(String name, UnaryOperator<String> slots) {
        return SLOT.matcher(find(name).get())
                .replaceAll(slot -> Matcher.quoteReplacement(
                        slot.group(1).equals("defs")
                                ? STYLE.matcher(Svg.defs()).replaceFirst("")
                                : slots.apply(slot.group(1))));
    }

    /** The elements that fetch some styles and a module from the server, for a page two folders down. */
    public static String linked(String module, String... styles) {
        return Vector.of(styles)
                        .map(style -> "<link rel=\"stylesheet\" href=\"../../static/" + style + "\">\n")
                        .mkString()
                + "<script type=\"module\" src=\"../../static/" + module + "\"></script>";
    }

    /** The elements that hold the same in the page itself, with every module that is imported. */
    public static String inlined(String module, String... styles) {
        Json imports = Json.object();
        for (Vector<String> wanted = Vector.of(module);
                wanted.nonEmpty();
                wanted = wanted.reject(imports.keys()::contains)) {
            // A module that has no address can import another only by a bare name.
            String source = find(wanted.head()).get().replace("from \"./", "from \"");
            imports = imports.with(
                    wanted.head(),
                    "data:text/javascript;base64,"
                            + Base64.getEncoder().encodeToString(source.getBytes(StandardCharsets.UTF_8)));
            wanted = wanted.appendAll(
                    Vector.ofAll(IMPORT.matcher(source).results().map(found -> found.group(1))));
        }
        return Vector.of(styles).flatMap(Web::find).mkString("<style>\n", "\n", "</style>\n")
                + "<script type=\"importmap\">" + Json.object().with("imports", imports)
                + "</script>\n<script type=\"module\">import \"" + module + "\";</script>";
    }
}
