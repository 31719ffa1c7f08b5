package io.github.broadside.core.bot;

import io.github.broadside.core.Result;
import io.github.broadside.core.json.Json;
import io.vavr.Tuple;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import io.vavr.collection.Vector;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The tallies of an {@link Arena}'s run. Two reports are equal when their tallies are, however long they took. */
public final class Report {
    /** The most forfeits that a report keeps in full. */
    public static final int FORFEITS_KEPT = 20;

    record Tallies(
            long decisions,
            Vector<Standing> bots,
            Vector<Standing> seats,
            SortedMap<String, Long> endings,
            long forfeitCount,
            Vector<Forfeit> forfeits) {}

    private final Tallies tallies;
    private final double seconds;

    Report(Tallies tallies, double seconds) {
        this.tallies = tallies;
        this.seconds = seconds;
    }

    /** Reads what {@link #toJson} wrote, such as a report from another machine. */
    public static Report fromJson(Json json) {
        Vector<Standing> bots = json.get("bots").items().map(bot -> Standing.fromJson(bot, 1));
        Json endings = json.get("endings");
        var tallies = new Tallies(
                json.get("decisions").longInteger(),
                bots,
                json.get("seats").items().map(seat -> Standing.fromJson(seat, bots.size())),
                TreeMap.ofEntries(endings.keys()
                        .map(reason -> Tuple.of(reason, endings.get(reason).longInteger()))),
                json.get("forfeited").longInteger(),
                json.get("forfeits").items().map(Forfeit::fromJson));
        return new Report(tallies, json.get("seconds").number());
    }

    /** How many games were played. */
    public long games() {
        return bot(0).games();
    }

    /** How many of them reached the round cap. */
    public long capped() {
        return endings().getOrElse(Result.ROUND_CAP, 0L);
    }

    /** How many decisions the bots made. */
    public long decisions() {
        return tallies.decisions;
    }

    /** How long the games took, by the clock. */
    public double seconds() {
        return seconds;
    }

    /** How each bot did, in the order given. Each has one result for each game. */
    public Vector<Standing> bots() {
        return tallies.bots;
    }

    /** How one bot did, counting from 0. */
    public Standing bot(int place) {
        return bots().get(place);
    }

    /** How each seat did, whoever sat in it. In its interval, the games that shared their dice count as one trial. */
    public Vector<Standing> seats() {
        return tallies.seats;
    }

    /** How many games ended for each {@linkplain Result#reason reason}. */
    public SortedMap<String, Long> endings() {
        return tallies.endings;
    }

    /** How many times a bot forfeited a game. */
    public long forfeited() {
        return tallies.forfeitCount;
    }

    /** The earliest forfeits, up to {@value #FORFEITS_KEPT}. {@link Arena#onForfeit} is told of them all. */
    public Vector<Forfeit> forfeits() {
        return tallies.forfeits;
    }

    /** The tallies of two {@linkplain Arena#range ranges} of one run together. Their seconds are added up. */
    public Report plus(Report more) {
        if (!names().equals(more.names())) {
            throw new IllegalArgumentException("Only reports of the same bots and seats can be added up");
        }
        var sum = new Tallies(
                decisions() + more.decisions(),
                bots().zipWith(more.bots(), Standing::plus),
                seats().zipWith(more.seats(), Standing::plus),
                endings().merge(more.endings(), Long::sum),
                forfeited() + more.forfeited(),
                forfeits().appendAll(more.forfeits()).sortBy(Forfeit::game).take(FORFEITS_KEPT));
        return new Report(sum, seconds + more.seconds);
    }

    private Vector<Vector<String>> names() {
        return Vector.of(bots().map(Standing::name), seats().map(Standing::name));
    }

    Report taking(double clockSeconds) {
        return new Report(tallies, clockSeconds);
    }

    /** With the keys games, capped, decisions, seconds, bots, seats, endings, forfeited and forfeits. */
    public Json toJson() {
        return Json.object()
                .with("games", games())
                .with("capped", capped())
                .with("decisions", decisions())
                .with("seconds", seconds)
                .with("bots", bots().map(Standing::toJson))
                .with("seats", seats().map(Standing::toJson))
                .with(
                        "endings",
                        endings().foldLeft(Json.object(), (json, ending) -> json.with(ending._1(), ending._2())))
                .with("forfeited", forfeited())
                .with("forfeits", forfeits().map(Forfeit::toJson));
    }

    /** Tables for printing: the bots, the seats, and any forfeits. */
    public String table() {
        String tables = StandingColumns.of("bot", bots()).table() + "\n"
                + StandingColumns.of("seat", seats()).table();
        return forfeits().isEmpty() ? tables : tables + forfeits().mkString("\n", "\n", "\n");
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Report that && tallies.equals(that.tallies);
    }

    @Override
    public int hashCode() {
        return Objects.hashCode(tallies);
    }

    @Override
    public String toString() {
        return table();
    }
}
