package io.github.broadside.bloodbowl.rules.play;

/** An offer of help for a player whose fate has been rolled already. */
public interface LastHope extends YesNoRule {
    /** The match is given up before the question is answered, and he goes without. */
    default void abandon(Play play) {
        declined(play);
    }
}
