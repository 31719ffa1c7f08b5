package io.github.broadside.bloodbowl.crew;

import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.core.json.Kind;
import io.vavr.control.Option;

/** An ordinary player for one match: a Loner, who may come with one skill that his position learns normally. */
@Kind("freebooter")
public record Freebooter(Position position, Option<Skill> skill) implements HiredHand {
    /** What he costs over his position's price. */
    public static final int SURCHARGE = 30_000;

    /** What his extra skill costs. */
    public static final int SKILL_PRICE = 50_000;

    /** One with no extra skill. */
    public static Freebooter of(Position position) {
        return new Freebooter(position, Option.none());
    }

    /** With this as his one extra skill. */
    public Freebooter withSkill(Skill extra) {
        return new Freebooter(position, Option.some(extra));
    }

    @Override
    public int price() {
        return position.cost() + SURCHARGE + (skill.isDefined() ? SKILL_PRICE : 0);
    }

    @Override
    public CrewMember asMember(int number) {
        CrewMember plain =
                CrewMember.of(number, "Freebooter " + number, position).withHire(Hire.FREEBOOTER);
        return skill.map(plain::learning).getOrElse(plain);
    }
}
