package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.SkillCategory;

/** While he is on the raft, his crew has +1 FAME for kick-off results. */
public final class FanFavourite extends SkillRule {
    public FanFavourite() {
        super("Fan Favourite", SkillCategory.EXTRAORDINARY);
    }

    @Override
    public boolean isOptional() {
        return false;
    }

    @Override
    public int fame() {
        return 1;
    }
}
