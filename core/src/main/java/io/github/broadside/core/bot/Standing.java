package io.github.broadside.core.bot;

import io.github.broadside.core.json.Json;
import io.github.broadside.dice.Interval;
import io.vavr.collection.Vector;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How one bot, or one seat, has done. */
public final class Standing {
    private final String name;
    private final long wins;
    private final long draws;
    private final long losses;
    private final int gamesPerTrial;

    /** Games on the same dice are not independent evidence about a seat, so together they count as one trial. */
    Standing(String name, long wins, long draws, long losses, int gamesPerTrial) {
        this.name = name;
        this.wins = wins;
        this.draws = draws;
        this.losses = losses;
        this.gamesPerTrial = gamesPerTrial;
    }

    static Standing fromJson(Json json, int gamesPerTrial) {
        return new Standing(
                json.get("name").text(),
                json.get("wins").longInteger(),
                json.get("draws").longInteger(),
                json.get("losses").longInteger(),
                gamesPerTrial);
    }

    /** The name of the bot or the seat. */
    public String name() {
        return name;
    }

    /** The games won. */
    public long wins() {
        return wins;
    }

    /** The games drawn. */
    public long draws() {
        return draws;
    }

    /** The games lost. */
    public long losses() {
        return losses;
    }

    /** Wins, draws and losses together. */
    public long games() {
        return wins + draws + losses;
    }

    /** Wins and half the draws, as a share of the games. */
    public double score() {
        return games() == 0 ? 0.5 : (wins + draws / 2.0) / games();
    }

    /** The score's 95% interval, by Wilson's method. */
    public Interval interval() {
        long trials = (games() + gamesPerTrial - 1) / gamesPerTrial;
        return Interval.wilson(score() * trials, trials);
    }

    /** With the keys name, wins, draws, losses, score and interval. */
    public Json toJson() {
        return Json.object()
                .with("name", name)
                .with("wins", wins)
                .with("draws", draws)
                .with("losses", losses)
                .with("score", score())
                .with("interval", Vector.of(interval().low(), interval().high()));
    }

    Standing plus(Standing more) {
        return new Standing(name, wins + more.wins, draws + more.draws, losses + more.losses, gamesPerTrial);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Standing that
                && name.equals(that.name)
                && wins == that.wins
                && draws == that.draws
                && losses == that.losses
                && gamesPerTrial == that.gamesPerTrial;
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, wins, draws, losses);
    }

    @Override
    public String toString() {
        return name + " won " + wins + ", drew " + draws + ", lost " + losses;
    }
}
