package io.github.broadside.bloodbowl;

import io.github.broadside.core.text.Titled;

/** Who treats a crew's injured, once a match. A crew that {@linkplain BloodBowlState#hasSurgeon has one} has either. */
public enum Medic implements Titled {
    /** His own table replaces a casualty. */
    SURGEON("Surgeon"),
    /** He has a casualty rolled again and keeps either result, or brings a knocked-out player round. */
    APOTHECARY("Apothecary");

    private final String title;

    Medic(String title) {
        this.title = title;
    }

    @Override
    public String title() {
        return title;
    }
}
