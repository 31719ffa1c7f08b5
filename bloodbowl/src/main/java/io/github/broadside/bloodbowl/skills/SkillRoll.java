package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;
import io.github.broadside.bloodbowl.match.Trial;
import io.github.broadside.core.json.Kind;
import io.github.broadside.dice.Roll;

/** The roll that a skill calls for, from its owner or from an opponent. */
@Kind("skill-roll")
public record SkillRoll(String player, SkillRule skill) implements Trial {
    @Override
    public RollKind roll() {
        return RollKind.SKILL;
    }

    @Override
    public Roll<Boolean> dice(Play play, Pirate roller) {
        return skill.dice(play, roller);
    }

    @Override
    public void passed(Play play, Pirate roller) {
        skill.passed(play, roller);
    }

    @Override
    public void failed(Play play, Pirate roller) {
        skill.failed(play, roller);
    }
}
