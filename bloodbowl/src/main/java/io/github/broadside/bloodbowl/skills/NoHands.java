package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.SkillCategory;

/** He never holds the ball: his pick-ups and catches fail with no roll. */
public final class NoHands extends SkillRule {
    public NoHands() {
        super("No Hands", SkillCategory.EXTRAORDINARY);
    }

    @Override
    public boolean isOptional() {
        return false;
    }

    @Override
    public boolean handlesBall() {
        return false;
    }
}
