package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.SkillCategory;

/** He may go for it three times. */
public final class Sprint extends SkillRule {
    public Sprint() {
        super("Sprint", SkillCategory.AGILITY);
    }

    @Override
    public int extraGoForIts() {
        return 1;
    }
}
