package io.github.broadside.core;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonForm;
import io.github.broadside.core.text.Phrases;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.function.IntFunction;

/**
 * How a game ended.
 *
 * @param winners the seats that won; none for a draw
 * @param reason why, in lower case with hyphens, such as {@code morale}, {@code concession} or {@code round-cap}
 */
public record Result(Seq<Integer> winners, String reason) implements JsonForm {
    /** The reason for a game that was stopped by its round cap. It may still have winners. */
    public static final String ROUND_CAP = "round-cap";

    /** The reason for a game that was given up. */
    public static final String CONCESSION = "concession";

    /** Puts the winners in order. */
    public Result {
        winners = Vector.ofAll(winners).sorted();
    }

    /** A win for one seat. */
    public static Result win(int seat, String reason) {
        return new Result(Vector.of(seat), reason);
    }

    /** An ending with no winner. */
    public static Result draw(String reason) {
        return new Result(Vector.empty(), reason);
    }

    /** A result from its {@link #toJson JSON}. */
    @JsonCreator
    public static Result fromJson(Json json) {
        return json.as(Result.class);
    }

    /** "victory for Navy", or "no winner", given what each seat is called. */
    public String inWords(IntFunction<String> names) {
        return winners.isEmpty()
                ? "no winner"
                : "victory for " + Phrases.list(winners.map(names::apply).distinct());
    }

    /** Whether the round cap ended the game. */
    public boolean capped() {
        return reason.equals(ROUND_CAP);
    }

    /** 1 for a winner, 0 for a loser, and a half for everyone when nobody won. */
    public double score(int seat) {
        if (winners.isEmpty()) {
            return 0.5;
        }
        return winners.contains(seat) ? 1 : 0;
    }

    @Override
    public String toString() {
        return inWords(seat -> "seat " + seat) + " (" + reason + ")";
    }
}
