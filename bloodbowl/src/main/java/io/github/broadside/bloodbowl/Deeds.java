package io.github.broadside.bloodbowl;

/** What a player has done in this match that earns star player points. */
public record Deeds(int completions, int casualties, int interceptions, int touchdowns) {
    /** Nothing yet. */
    public static final Deeds NONE = new Deeds(0, 0, 0, 0);

    /** These deeds and some more. */
    public Deeds plus(Deeds more) {
        return new Deeds(
                completions + more.completions,
                casualties + more.casualties,
                interceptions + more.interceptions,
                touchdowns + more.touchdowns);
    }
}
