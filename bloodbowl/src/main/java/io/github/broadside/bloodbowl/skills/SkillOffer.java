package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.PlayEvent.SkillUsed;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.Topic;
import io.github.broadside.bloodbowl.match.Play;
import io.github.broadside.bloodbowl.match.Procedure;
import io.github.broadside.bloodbowl.match.YesNo;
import io.github.broadside.core.json.Kind;
import org.jspecify.annotations.Nullable;

/** Whether to use an optional skill, and what follows either way. */
@Kind("skill-offer")
public record SkillOffer(
        String player,
        Skill skill,
        @Nullable Procedure ifUsed,
        @Nullable Procedure ifNot) implements YesNo {
    @Override
    public Prompt prompt(Play play) {
        return new Prompt(Topic.USE_SKILL, play.player(player).seat(), player, skill.id());
    }

    @Override
    public void accepted(Play play) {
        play.tell(new SkillUsed(player, skill));
        play.then(ifUsed);
        if (skill instanceof SkillRule rule) {
            rule.use(play, play.player(player));
        }
    }

    @Override
    public void declined(Play play) {
        play.then(ifNot);
    }
}
