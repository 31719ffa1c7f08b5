package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.Feat;
import io.github.broadside.bloodbowl.SkillCategory;
import io.github.broadside.bloodbowl.Skills;

/** With no referee he is never sent off, but the weapon is too bulky for Stunty's way with tackle zones. */
public final class SecretWeapon extends SkillRule {
    public SecretWeapon() {
        super("Secret Weapon", SkillCategory.EXTRAORDINARY);
    }

    @Override
    public boolean isOptional() {
        return false;
    }

    static boolean encumbers(Feat feat) {
        return feat.has(Skills.SECRET_WEAPON);
    }
}
