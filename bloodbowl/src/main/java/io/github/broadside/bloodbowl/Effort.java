package io.github.broadside.bloodbowl;

import io.github.broadside.dice.Roll;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** The circumstances of a player's roll. */
record Effort(
        RollKind roll,
        SkillSet skills,
        Weather weather,
        @Nullable PassRange band,
        boolean aimedAtHim,
        boolean swimming,
        Option<Player> player,
        BloodBowlRules rules)
        implements Feat {
    static Effort of(RollKind roll, SkillSet skills, Weather weather) {
        return new Effort(roll, skills, weather, null, false, false, Option.none(), BloodBowlRules.standard());
    }

    static Effort of(RollKind roll, Player player, Weather weather, BloodBowlRules rules) {
        SkillSet usable = player.isOnRaft() && !player.isStanding() ? player.skillsWhileDown() : player.skillsWhileUp();
        return new Effort(
                roll,
                usable,
                weather,
                null,
                false,
                player.status() == PlayerStatus.SWIMMING,
                Option.some(player),
                rules);
    }

    /** As the catch of a pass that was aimed at him. */
    Effort aimed() {
        return new Effort(roll, skills, weather, band, true, swimming, player, rules);
    }

    /** As a throw at this range. */
    Effort at(PassRange range) {
        return new Effort(roll, skills, weather, range, aimedAtHim, swimming, player, rules);
    }

    Effort with(SkillSet held, Weather sky) {
        return new Effort(roll, held, sky, band, aimedAtHim, swimming, player, rules);
    }

    Effort under(BloodBowlRules house) {
        return new Effort(roll, skills, weather, band, aimedAtHim, swimming, player, house);
    }

    Effort inWater(boolean inWater) {
        return new Effort(roll, skills, weather, band, aimedAtHim, inWater, player, rules);
    }

    /** A roll with what his own skills add to it. */
    <T> Roll<T> withSkills(Roll<T> plain) {
        Roll<T> modified = plain;
        for (Skill skill : skills) {
            modified = modified.plus(skill.modifier(this), skill.title());
        }
        return modified;
    }

    @Override
    public Option<PassRange> range() {
        return Option.of(band);
    }

    @Override
    public boolean has(Skill skill) {
        return skills.has(skill);
    }
}
