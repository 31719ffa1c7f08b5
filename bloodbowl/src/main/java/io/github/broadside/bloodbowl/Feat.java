package io.github.broadside.bloodbowl;

import io.vavr.control.Option;

/** A roll that a player is about to make, as a {@link Skill} sees it. */
public sealed interface Feat permits Effort {
    /** Who makes it; nobody, if there is no match. */
    Option<Player> player();

    /** What he is trying to do. */
    RollKind roll();

    /** The weather in which he tries. */
    Weather weather();

    /** How far he throws, if it is a throw. */
    Option<PassRange> range();

    /** Whether it is the catch of an accurate pass that was aimed at his square. */
    boolean aimedAtHim();

    /** Whether he is in the water. */
    boolean swimming();

    /** Whether he can use a skill. */
    boolean has(Skill skill);
}
