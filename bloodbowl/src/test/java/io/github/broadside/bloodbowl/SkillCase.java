package io.github.broadside.bloodbowl;

/** One position, in which a question mark stands for a skill, and how the same play ends with and without it. */
record SkillCase(Skill skill, String position, String script, String dice, String with, String without) {
    static SkillCase of(Skill skill, String position) {
        return new SkillCase(skill, position, "", "", "", "");
    }

    SkillCase play(String actions, String faces) {
        return new SkillCase(skill, position, actions, faces, with, without);
    }

    SkillCase gives(String outcome) {
        return new SkillCase(skill, position, script, dice, outcome, without);
    }

    SkillCase insteadOf(String outcome) {
        return new SkillCase(skill, position, script, dice, with, outcome);
    }

    @Override
    public String toString() {
        return skill.title();
    }
}
