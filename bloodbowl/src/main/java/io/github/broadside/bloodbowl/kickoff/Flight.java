package io.github.broadside.bloodbowl.kickoff;

import io.github.broadside.bloodbowl.Direction;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.rolls.Scatter;

/** A kick in the air: where it was aimed, and how it has strayed. */
public record Flight(Square aim, Direction direction, int distance, boolean halved) {
    public Flight inHalf() {
        return new Flight(aim, direction, distance, true);
    }

    Flight further(int squares) {
        return new Flight(aim, direction, distance + squares, halved);
    }

    public Square landing() {
        return Scatter.along(aim, direction, halved ? distance / 2 : distance);
    }
}
