package io.github.broadside.bloodbowl;

/** Whether anybody keeps order. */
public enum Referee {
    /** A foul has +1 to armour and to injury, and nobody is ever sent off. */
    ABSENT,
    /** A foul that shows a double is a sending-off, and so is a secret weapon once its drive is over. */
    WATCHING;

    /** What a foul adds to its armour roll, and to its injury roll. */
    int foulBonus() {
        return this == ABSENT ? 1 : 0;
    }
}
