package io.github.broadside.core.playbook;

/** A number that a bot's judgement rests on. A game lists its own as an enum. */
public interface Weight {
    /** Its name in a file of weights. */
    String name();

    /** Its place among the others, from 0. */
    int ordinal();

    /** The value that tuning starts from. */
    double guess();

    /** About how far out that guess may be. It is above 0. */
    double doubt();
}
