package io.github.broadside.bloodbowl;

/** Why a player takes an armour or injury roll. */
public enum Cause {
    /** Knocked down in a block, attacking or defending. */
    BLOCK,
    /** Knocked down by his own failed roll. */
    FALL,
    /** Thrown, and failed to land. */
    LANDING,
    /** Under a thrown player, or run over by a ball and chain. */
    CRUSH,
    /** Knocked down by a bomb. */
    BOMB,
    /** Knocked down by a cannonball or a sniper. */
    SHOT,
    /** Kicked while down. */
    FOUL,
    /** Stabbed. */
    STAB,
    /** Hit by a chainsaw. */
    CHAINSAW,
    /** Attacked by Black Bas. */
    RAID,
    /** Fed on by a vampire. */
    BITE,
    /** Beaten up by the fans, off the pitch or on it. */
    CROWD,
    /** Hit by a rock from the stands. */
    ROCK,
    /** Knocked down by a Wizard. */
    SPELL,
    /** Rolled again by the surgeon. */
    SURGERY;

    /** Whether he is knocked down first, whatever his armour does. */
    public boolean isKnockDown() {
        return switch (this) {
            case BLOCK, FALL, LANDING, CRUSH, BOMB, SHOT, SPELL -> true;
            case FOUL, STAB, CHAINSAW, RAID, BITE, CROWD, ROCK, SURGERY -> false;
        };
    }

    /** Whether it comes from afar, hits like Mighty Blow, and is no turnover in itself. */
    public boolean isShot() {
        return this == SHOT || this == SPELL;
    }
}
