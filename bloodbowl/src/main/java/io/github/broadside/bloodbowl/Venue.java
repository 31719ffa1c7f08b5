package io.github.broadside.bloodbowl;

/** Where a match is played, which settles what becomes of a player or a ball that goes over the edge. */
public enum Venue {
    /** In a ring of water, where players swim for their lives and the ball floats. */
    RAFT(Weather.BECALMED),
    /** On grass, in a crowd that beats up a player and throws the ball back in. */
    PITCH(Weather.NICE);

    private final Weather fairWeather;

    Venue(Weather fairWeather) {
        this.fairWeather = fairWeather;
    }

    /** The weather of a position that names none. */
    public Weather fairWeather() {
        return fairWeather;
    }

    /** Whether a player or the ball can stay on a square. Nothing stays in the crowd. */
    public boolean hasRoomOn(Square square) {
        return this == RAFT ? square.exists() : square.isRaft();
    }

    /** Of two ways to say a thing, the one that suits this place. */
    public String wording(String afloat, String ashore) {
        return this == RAFT ? afloat : ashore;
    }
}
