package io.github.broadside.core.bot;

import io.github.broadside.core.json.Json;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Columns;
import io.vavr.collection.Vector;
import org.jspecify.annotations.Nullable;

/** The results of a {@link Tournament}. */
public final class League {
    private final Vector<String> names;
    private final Vector<Report> pairings;
    private final double[] ratings;

    League(Vector<String> names, Vector<Report> pairings) {
        this.names = names;
        this.pairings = pairings;
        double[][] points = new double[names.size()][names.size()];
        for (Report pairing : pairings) {
            int first = names.indexOf(pairing.bot(0).name());
            int second = names.indexOf(pairing.bot(1).name());
            points[first][second] = pairing.bot(0).score() * pairing.games();
            points[second][first] = pairing.bot(1).score() * pairing.games();
        }
        this.ratings = Ratings.fit(points);
    }

    /** How each bot did over all its games, the best first. */
    public Vector<Standing> standings() {
        Vector<Standing> all = pairings.flatMap(Report::bots);
        return names.map(name -> all.filter(one -> one.name().equals(name)).reduce(Standing::plus))
                .sortBy(standing -> -standing.score());
    }

    /** A bot's rating on the Elo scale: the average is 1,500, and a lead of 400 means odds of ten to one. */
    public double rating(String name) {
        if (!names.contains(name)) {
            throw BadInputException.unknown("bot", name, names);
        }
        return ratings[names.indexOf(name)];
    }

    /** The report of each pairing. */
    public Vector<Report> pairings() {
        return pairings;
    }

    /** The forfeits that the pairings' reports kept. */
    public Vector<Forfeit> forfeits() {
        return pairings.flatMap(Report::forfeits);
    }

    /** Tables for printing: the standings, the pairings, and any forfeits. */
    public String table() {
        Vector<Vector<Object>> met = pairings.map(pairing -> StandingColumns.cells(pairing.bot(0))
                .prepend(pairing.bot(1).name())
                .prepend(pairing.bot(0).name()));
        String tables = columns().table() + "\n"
                + new Columns(Vector.of("bot", "against").appendAll(StandingColumns.HEADINGS), met).table();
        return forfeits().isEmpty() ? tables : tables + forfeits().mkString("\n", "\n", "\n");
    }

    /** The standings as CSV. A name that a spreadsheet would take for a formula gets an apostrophe before it. */
    public String csv() {
        return columns().csv();
    }

    /** With the keys games, bots (the standings, each with its rating) and pairings (their reports). */
    public Json toJson() {
        return Json.object()
                .with("games", pairings.map(Report::games).sum().longValue())
                .with("bots", standings().map(standing -> standing.toJson().with("rating", rounded(standing))))
                .with("pairings", pairings.map(Report::toJson));
    }

    private Columns columns() {
        return new Columns(
                Vector.of("bot", "rating").appendAll(StandingColumns.HEADINGS),
                standings()
                        .map(standing -> StandingColumns.cells(standing)
                                .prepend(rounded(standing))
                                .prepend(standing.name())));
    }

    private long rounded(Standing standing) {
        return Math.round(rating(standing.name()));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof League that && pairings.equals(that.pairings);
    }

    @Override
    public int hashCode() {
        return pairings.hashCode();
    }

    @Override
    public String toString() {
        return table();
    }
}
