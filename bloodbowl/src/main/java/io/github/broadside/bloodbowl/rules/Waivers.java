package io.github.broadside.bloodbowl.rules;

import io.github.broadside.bloodbowl.BloodBowlAction.Waive;
import io.github.broadside.bloodbowl.BloodBowlRefusal.ForbiddenBySkill;
import io.github.broadside.bloodbowl.BloodBowlRefusal.LacksSkill;
import io.github.broadside.bloodbowl.BloodBowlRefusal.NotInThisAction;
import io.github.broadside.bloodbowl.PlayEvent.SkillWaived;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.state.Activation;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.text.Names;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** Doing without an optional skill, which a coach may choose at any decision of his. */
final class Waivers {
    private Waivers() {}

    static @Nullable Refusal whyNot(Play play, int seat, Waive waive) {
        return play.whyNotOwn(seat, waive.player(), player -> whyNot(play, player, waive));
    }

    private static @Nullable Refusal whyNot(Play play, Pirate player, Waive waive) {
        Option<Skill> skill = skillOf(player, waive);
        if (skill.isEmpty()) {
            return new LacksSkill(player.name(), waive.skill());
        }
        if (!skill.get().isOptional()) {
            return new ForbiddenBySkill(player.name(), skill.get(), "has no choice in the matter");
        }
        Activation acting = play.actingIfAny();
        if (acting != null && acting.type().isFree() && acting.player().equals(player.name())) {
            return new NotInThisAction(player.name(), acting.type());
        }
        if (play.isBlockThrown() && lendsStrength(skill.get())) {
            return new ForbiddenBySkill(player.name(), skill.get(), "has been counted in the block already");
        }
        boolean noChange = player.hasWaived(skill.get()) == waive.waived();
        return noChange
                ? new ForbiddenBySkill(
                        player.name(), skill.get(), waive.waived() ? "has waived it already" : "has not waived it")
                : null;
    }

    /** Strength settles how many dice are thrown and who picks, so it must not change between the two. */
    private static boolean lendsStrength(Skill skill) {
        return skill.assistsWhenMarked() || skill.blockStrength(true) != 0 || skill.blockStrength(false) != 0;
    }

    static void apply(Play play, Waive waive) {
        Pirate player = play.player(waive.player());
        Skill skill = skillOf(player, waive).get();
        play.update(player, now -> now.with(now.abilities().waiving(skill, waive.waived())));
        play.tell(new SkillWaived(player.name(), skill, waive.waived()));
    }

    private static Option<Skill> skillOf(Pirate player, Waive waive) {
        return Names.find(waive.skill(), player.skills(), Skill::id);
    }
}
