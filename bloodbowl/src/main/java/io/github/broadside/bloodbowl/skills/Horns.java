package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.SkillCategory;

/** He has +1 strength for every block of his Blitz. */
public final class Horns extends SkillRule {
    public Horns() {
        super("Horns", SkillCategory.MUTATION);
    }

    @Override
    public int blockStrength(boolean blitz) {
        return blitz ? 1 : 0;
    }
}
