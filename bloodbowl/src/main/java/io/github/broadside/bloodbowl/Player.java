package io.github.broadside.bloodbowl;

import io.github.broadside.bloodbowl.crew.CrewMember;
import io.github.broadside.bloodbowl.crew.Injury;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** A player as he is now, in a match. */
public interface Player {
    /** What actions and events call him: H for home or A for away, then his number, as in {@code H7}. */
    String name();

    /** His crew: 0 for home, 1 for away. */
    int seat();

    /** He, as he was on the roster when the match began. */
    CrewMember member();

    /** Where and how he is. */
    PlayerStatus status();

    /** His square, if he is on the raft or in the water. */
    Option<Square> square();

    /** His movement, which is 0 while he is rooted. */
    int ma();

    /** His strength. */
    default int st() {
        return member().st();
    }

    /** His agility. */
    default int ag() {
        return member().ag();
    }

    /** His armour. */
    default int av() {
        return member().av();
    }

    /** His skills, with any that he has for this drive only. */
    Seq<Skill> skills();

    /** Whether he can use a skill now: he holds it, has not waived it, and is in a state to. */
    boolean has(Skill skill);

    /** Whether his coach has chosen to do without a skill of his. */
    boolean hasWaived(Skill skill);

    /** The skills that he can use on his feet. */
    SkillSet skillsWhileUp();

    /** The skills that he can use when prone or stunned. */
    SkillSet skillsWhileDown();

    /** Whether he is on his feet on the raft. */
    default boolean isStanding() {
        return status() == PlayerStatus.STANDING;
    }

    /** Whether he is standing, prone or stunned. */
    boolean isOnRaft();

    /** Whether he is standing and not dazed. */
    default boolean hasTackleZone() {
        return isStanding() && !isDazed();
    }

    /** Whether Bone-head, Really Stupid or a Hypnotic Gaze has left him staring. */
    boolean isDazed();

    /** Whether he has taken root. */
    boolean isRooted();

    /** Whether Blood Lust makes him feed before his action ends. */
    boolean isThirsty();

    /** Whether he has declared an action in this turn. */
    boolean hasActed();

    /** What he has done that earns star player points. */
    Deeds deeds();

    /** The casualty results that he takes out of this match, after any cure. Every death is {@link Injury#DEAD}. */
    Seq<Injury> injuries();

    /** How he died, if he did. */
    Option<Death> death();

    /** Whether he died in such a way that Nurgle's Rot can claim him. */
    boolean isInfected();

    /** Whether he died and the other crew raised him as a Zombie. */
    boolean isRaised();
}
