package io.github.broadside.bloodbowl.league;

import io.github.broadside.bloodbowl.BloodBowlState;
import io.github.broadside.bloodbowl.Concession;
import io.github.broadside.bloodbowl.crew.Crew;
import io.github.broadside.core.Result;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.json.JsonValue;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** What happened in one match of a {@link Season}: the sheet that the coaches fill in, or the engine's account. */
public final class MatchSheet implements JsonValue {
    private static final Vector<String> SIDES = Vector.of("home", "away");

    private record Content(int match, Vector<SheetSide> sides, Option<Integer> shootOutWinner) {}

    private final Content content;

    private MatchSheet(int match, Vector<SheetSide> sides, Option<Integer> shootOutWinner) {
        this.content = new Content(match, sides, shootOutWinner);
    }

    /** The sheet of a match that the engine has refereed to its end, for the fixture of this number. */
    public static MatchSheet of(int match, BloodBowlState finished) {
        Result result =
                finished.result().getOrElseThrow(() -> new IllegalArgumentException("The match is not over yet"));
        Vector<SheetSide> sides = Vector.of(0, 1).map(seat -> SheetSide.of(ScoreSheet.of(finished, seat)));
        for (int winner : result.winners()) {
            SheetSide loser = sides.get(1 - winner);
            int lead = sides.get(winner).score() - loser.score();
            if (loser.concession() == Concession.NONE && lead <= 0) {
                // A forfeit is a defeat whatever the score, with no other price.
                return lead == 0
                        ? new MatchSheet(match, sides, Option.some(winner))
                        : new MatchSheet(match, sides.update(1 - winner, loser.excused()), Option.none());
            }
        }
        return new MatchSheet(match, sides, Option.none());
    }

    /** Reads a file, in JSON with comments. */
    public static MatchSheet read(Path file) {
        return Json.read(file).as(MatchSheet.class);
    }

    /** Reads the text of a file. */
    public static MatchSheet parse(String text) {
        return Json.parse(text).as(MatchSheet.class);
    }

    static MatchSheet fromJson(Json json, JsonReader reader) {
        json.allowing("match", "home", "away", "winner", "about");
        return new MatchSheet(
                json.get("match").integer(),
                SIDES.map(side -> SheetJson.side(json.get(side))),
                json.find("winner")
                        .map(winner -> SIDES.indexOf(
                                winner.reading(() -> Names.choose("winner", winner.text(), SIDES, side -> side)))));
    }

    /** The number of its fixture. */
    public int match() {
        return content.match;
    }

    SheetSide side(int seat) {
        return content.sides.get(seat);
    }

    MatchSheet settled(Vector<CrewReport> reports) {
        return new MatchSheet(match(), content.sides.zipWith(reports, SheetSide::settled), content.shootOutWinner);
    }

    /** How it went for the home team. */
    Verdict verdict(ScoreSheet home, ScoreSheet away) {
        if (home.fame() > 0 && away.fame() > 0) {
            throw new BadInputException("only the team with more fans has any FAME");
        }
        if (home.concession() != Concession.NONE && away.concession() != Concession.NONE) {
            throw new BadInputException("only one team can concede");
        }
        Verdict onTheDay = AfterMatch.verdict(home, away);
        Verdict named = content.shootOutWinner.fold(() -> onTheDay, seat -> seat == 0 ? Verdict.WON : Verdict.LOST);
        if (onTheDay != Verdict.DREW && named != onTheDay) {
            throw new BadInputException("the \"winner\" is the team that lost");
        }
        return named;
    }

    /** A sheet to fill in, or this one to correct. */
    static String form(int match, Vector<Crew> crews, Option<MatchSheet> entered) {
        Vector<String> sides = SIDES.zipWithIndex((side, seat) -> {
            Crew crew = crews.get(seat);
            SheetSide filled = entered.fold(() -> SheetSide.of(ScoreSheet.of(crew)), sheet -> sheet.side(seat));
            return Json.of(side) + ": " + SheetJson.form(filled, entered.isDefined(), crew);
        });
        Option<String> winner = entered.flatMap(MatchSheet::winner).map(side -> "\"winner\": " + Json.of(side));
        return sides.prependAll(winner).prepend("\"match\": " + match).mkString("{\n  ", ",\n  ", "\n}\n");
    }

    private Option<String> winner() {
        return content.shootOutWinner.map(SIDES::get);
    }

    @Override
    public Json toJson() {
        Json json = Json.object()
                .with("match", match())
                .with("home", SheetJson.write(side(0)))
                .with("away", SheetJson.write(side(1)));
        return winner().fold(() -> json, side -> json.with("winner", side));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MatchSheet that && content.equals(that.content);
    }

    @Override
    public int hashCode() {
        return content.hashCode();
    }

    @Override
    public String toString() {
        return toJson().toString();
    }
}
