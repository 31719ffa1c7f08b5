package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.SkillCategory;

/** He assists blocks even from inside opposing tackle zones. */
public final class Guard extends SkillRule {
    public Guard() {
        super("Guard", SkillCategory.STRENGTH);
    }

    @Override
    public boolean assistsWhenMarked() {
        return true;
    }
}
