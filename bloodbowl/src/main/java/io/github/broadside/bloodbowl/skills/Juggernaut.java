package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.Clash;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.SkillCategory;
import io.github.broadside.bloodbowl.blocking.BlockDice;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;

/** In his Blitz nobody can fend, stand firm or wrestle, and he may take Both Down as Pushed. */
public final class Juggernaut extends SkillRule {
    public Juggernaut() {
        super("Juggernaut", SkillCategory.STRENGTH);
    }

    @Override
    public boolean cancels(Skill opposing, Clash clash) {
        boolean blitz = clash == Clash.BLITZ || clash == Clash.BLITZ_CHAIN;
        return blitz && (opposing instanceof Fend || opposing instanceof StandFirm || opposing instanceof Wrestle);
    }

    @Override
    void at(Moment moment, Play play, Pirate owner) {
        if (moment == Moment.READING_THE_DIE && play.isBlitz()) {
            play.then(new SkillOffer(owner.name(), this, new BlockDice.AsPushed(), null));
        }
    }
}
