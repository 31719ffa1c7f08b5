package io.github.broadside.bloodbowl.crew;

import io.github.broadside.core.text.Phrases;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.EnumSet;

/** A result of the casualty table, or of the surgeon's saw. */
public enum Injury implements Milestone {
    /** 11-38: no harm after the match. */
    BADLY_HURT,
    /** 41: he misses the next game, as he does with every injury below. */
    BROKEN_RIBS,
    /** 42. */
    GROIN_STRAIN,
    /** 43. */
    GOUGED_EYE,
    /** 44. */
    BROKEN_JAW,
    /** 45. */
    FRACTURED_ARM,
    /** 46. */
    FRACTURED_LEG,
    /** 47. */
    SMASHED_HAND,
    /** 48. */
    PINCHED_NERVE,
    /** 51: a niggling injury. */
    DAMAGED_BACK,
    /** 52: a niggling injury. */
    SMASHED_KNEE,
    /** 53: -1 MA. */
    SMASHED_HIP,
    /** 54: -1 MA. */
    SMASHED_ANKLE,
    /** 55: -1 AV. */
    SERIOUS_CONCUSSION,
    /** 56: -1 AV. */
    FRACTURED_SKULL,
    /** 57: -1 AG. */
    BROKEN_NECK,
    /** 58: -1 ST. */
    SMASHED_COLLAR_BONE,
    /** 61-68, and every other way to die: he leaves the roster. */
    DEAD,
    /** The surgeon's 4: -1 AG, and Claw. */
    HOOK,
    /** The surgeon's 5: -2 MA. */
    PEG_LEG;

    private static final Vector<Injury> FORTIES = Vector.ofAll(EnumSet.range(BROKEN_RIBS, PINCHED_NERVE));
    private static final Vector<Injury> FIFTIES = Vector.ofAll(EnumSet.range(DAMAGED_BACK, SMASHED_COLLAR_BONE));

    /** The casualty table, read with a D6 for the tens and a D8 for the units. */
    public static Injury ofD68(int tens, int units) {
        if (tens < 1 || tens > 6 || units < 1 || units > 8) {
            throw new IllegalArgumentException("A D6 and a D8 cannot show " + tens + " and " + units);
        }
        return switch (tens) {
            case 4 -> FORTIES.get(units - 1);
            case 5 -> FIFTIES.get(units - 1);
            case 6 -> DEAD;
            default -> BADLY_HURT;
        };
    }

    @Override
    public String title() {
        return Phrases.plain(this);
    }

    /** Whether it keeps him out of the next game. */
    public boolean missesNextGame() {
        return this != BADLY_HURT;
    }

    /** Whether it adds one to every later injury roll against him. */
    public boolean isNiggling() {
        return this == DAMAGED_BACK || this == SMASHED_KNEE;
    }

    /** Whether only the pirates' surgeon gives it, and the casualty table does not. */
    public boolean isBySurgeon() {
        return this == HOOK || this == PEG_LEG;
    }

    /** Whether it is still with him after the game that he misses. */
    public boolean isPermanent() {
        return this != BADLY_HURT && !FORTIES.contains(this);
    }

    /** The characteristic that it lowers, if any. */
    Option<Characteristic> lowers() {
        return switch (this) {
            case SMASHED_HIP, SMASHED_ANKLE, PEG_LEG -> Option.some(Characteristic.MA);
            case SERIOUS_CONCUSSION, FRACTURED_SKULL -> Option.some(Characteristic.AV);
            case BROKEN_NECK, HOOK -> Option.some(Characteristic.AG);
            case SMASHED_COLLAR_BONE -> Option.some(Characteristic.ST);
            default -> Option.none();
        };
    }

    Stats weaken(Stats now, Stats start) {
        return lowers().fold(() -> now, which -> now.changed(which, this == PEG_LEG ? -2 : -1, start));
    }
}
