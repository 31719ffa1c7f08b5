package io.github.broadside.bloodbowl.league;

/** What became of both crews after a match. */
public record MatchReport(CrewReport home, CrewReport away) {
    @Override
    public String toString() {
        return home + "\n" + away;
    }
}
