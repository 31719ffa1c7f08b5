package io.github.broadside.examples.sitting;

import io.github.broadside.core.Match;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.examples.terminal.Input;
import io.github.broadside.examples.terminal.Narrator;
import io.github.broadside.examples.terminal.Output;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.function.Function;

/**
 * What the people at a sitting share.
 *
 * @param <S> the game's states
 * @param <A> the game's actions
 * @param in what they type
 * @param out where they read the story and the prompts
 * @param narrator who tells them the story
 * @param keeper who saves their match
 */
public record Desk<S, A>(Input in, Output out, Narrator narrator, Keeper<S, A> keeper) {
    Option<Typed> ask(String prompt) {
        return in.ask(out, prompt).map(Typed::of);
    }

    Option<Typed> ask(String prompt, Function<Seq<String>, Seq<String>> following) {
        return in.ask(out, prompt, following).map(Typed::of);
    }

    void warn(String message) {
        out.line(Output.Style.WARNING, message);
    }

    /** The command {@code save}, with a file or without. A failure is told, and the game goes on. */
    void save(Match<S, A> match, String file) {
        try {
            if (file.isEmpty()) {
                keeper.save(match);
            } else {
                keeper.saveAs(match, path(file));
            }
        } catch (BadInputException | InvalidPathException | UncheckedIOException e) {
            warn(String.valueOf(e.getMessage()));
        }
    }

    /** No shell reads this line, so the quotes and the tilde that people type from habit are read here. */
    private static Path path(String typed) {
        String bare = typed.replaceFirst("^([\"'])(.*)\\1$", "$2");
        return bare.startsWith("~/") ? Path.of(System.getProperty("user.home"), bare.substring(2)) : Path.of(bare);
    }
}
