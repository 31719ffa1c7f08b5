package io.github.broadside.examples.print;

import io.github.broadside.bloodbowl.BloodBowlState;
import io.github.broadside.bloodbowl.Edition;
import io.github.broadside.boats.BoatsState;
import io.github.broadside.core.FileKind;
import io.github.broadside.core.RefusedException;
import io.github.broadside.core.Setup;
import io.github.broadside.core.box.GameBox;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.rules.UnderHouseRules;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.fleet.FleetState;
import io.github.broadside.musket.MusketState;
import io.github.broadside.skirmish.SkirmishState;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/**
 * All that a game needs on paper, as one web page that needs no other file.
 *
 * @param html the page's text
 * @param pages how many sides of paper it takes
 * @param contents what is in it
 */
public record Printout(String html, int pages, Seq<Content> contents) {
    private static final String MARK = "<meta name=\"generator\" content=\"Broadside print\">";

    /** Its file. */
    public static final FileKind FILE = FileKind.ofText("a printout", head -> head.contains(MARK));

    /** What can be printed. Every game has a sheet, and only the skirmish has the rest. */
    public enum Content {
        SHEET,
        PIRATES,
        PLAY_DECK,
        MAPS,
        BLACK_SPOT,
        TEMPLATES
    }

    /** Prints some contents of a set-up, or with none named all that it has; and the cards' backs, if wanted. */
    public static <S> Printout of(GameBox<?, ?> box, Setup<S, ?> setup, Seq<Content> wanted, boolean backs) {
        S state = setup.layOut().getOrElseThrow(RefusedException::new);
        Seq<Content> contents = chosen(wanted, available(state));
        String title = title(box, state);
        Vector<Page> single = Vector.empty();
        Vector<PaperCard> cards = Vector.empty();
        if (contents.contains(Content.SHEET)) {
            single = single.append(Sheet.of(title.replaceFirst(",.*", ""), topics(box, setup, state)));
        }
        if (state instanceof SkirmishState table) {
            cards = contents.toVector().flatMap(content -> cards(content, table));
            if (contents.contains(Content.TEMPLATES)) {
                single = single.appendAll(Template.pages(new GunTemplates(table).all()));
            }
        }
        boolean twoSided = backs && cards.nonEmpty();
        Vector<Page> pages = single.flatMap(page -> twoSided ? Vector.of(page, Page.BLANK) : Vector.of(page))
                .appendAll(PaperCard.pages(cards, backs));
        Html html = Html.of(
                """
                <!doctype html>
                <html lang="en"><head><meta charset="utf-8">%s
                <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
                <title>%s</title>
                <style>%s</style></head>
                <body>%s%s</body></html>
                """,
                new Html(MARK),
                title,
                resource("print.css"),
                cards.isEmpty() ? Html.NONE : resource("art.svg"),
                pages.zipWithIndex((page, place) -> page.html(title, place + 1)));
        return new Printout(html.markup(), pages.size(), contents);
    }

    private static Seq<Content> available(Object state) {
        if (state instanceof SkirmishState table) {
            return table.island().isDefined()
                    ? Vector.of(Content.values())
                    : Vector.of(Content.SHEET, Content.PIRATES, Content.TEMPLATES);
        }
        return Vector.of(Content.SHEET);
    }

    private static Seq<Content> chosen(Seq<Content> wanted, Seq<Content> available) {
        for (Content missing : wanted.removeAll(available)) {
            throw new BadInputException("This scenario has no " + Kinds.of(missing) + " to print; it has "
                    + available.map(Kinds::of).mkString(", "));
        }
        return wanted.isEmpty() ? available : available.filter(wanted::contains);
    }

    /** The game's name, and after a comma whose it is. */
    private static String title(GameBox<?, ?> box, Object state) {
        if (state instanceof BloodBowlState match) {
            return (match.rules().edition() == Edition.PIRATE
                            ? box.title()
                            : "Blood Bowl, after the Competition Rules Pack, unofficially")
                    + ". Blood Bowl is a trade mark of Games Workshop";
        }
        return box.title();
    }

    /** A set-up is of the game whose state it lays out. */
    @SuppressWarnings("unchecked")
    private static <S> Vector<Topic> topics(GameBox<?, ?> box, Setup<S, ?> setup, S state) {
        Vector<Topic> topics;
        if (state instanceof MusketState field) {
            topics = new MusketSheet(field.rules()).topics();
        } else if (state instanceof FleetState battle) {
            topics = new FleetSheet((Setup<FleetState, ?>) setup, battle).topics();
        } else if (state instanceof BoatsState race) {
            topics = new BoatsSheet(race).topics();
        } else if (state instanceof SkirmishState table) {
            topics = new SkirmishSheet(table.rules(), table.island().isDefined()).topics();
        } else if (state instanceof BloodBowlState match) {
            topics = new BloodBowlSheet(match).topics();
        } else {
            topics = PlainSheet.of((GameBox<S, ?>) box, state);
        }
        return state instanceof UnderHouseRules ruled ? topics.append(Sheet.houseRules(ruled.rules())) : topics;
    }

    private static Vector<PaperCard> cards(Content content, SkirmishState table) {
        return switch (content) {
            case PIRATES -> PirateCards.of(table);
            case PLAY_DECK -> PlayCards.playDeck(table.rules());
            case MAPS -> MapCards.of(table, table.island().get());
            case BLACK_SPOT -> PlayCards.blackSpotDeck(table.sides().size());
            case SHEET, TEMPLATES -> Vector.empty();
        };
    }

    private static Html resource(String name) {
        try (InputStream in = Printout.class.getResourceAsStream(name)) {
            return new Html(new String(in.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
