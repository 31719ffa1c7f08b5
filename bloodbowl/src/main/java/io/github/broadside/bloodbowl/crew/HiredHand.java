package io.github.broadside.bloodbowl.crew;

/** A player bought with pieces of eight, for one match. */
public sealed interface HiredHand permits Freebooter, Swashbuckler {
    /** What he costs. */
    int price();

    /** He, as a member of a crew, under this number. */
    CrewMember asMember(int number);
}
