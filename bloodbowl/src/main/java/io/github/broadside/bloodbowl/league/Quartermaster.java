package io.github.broadside.bloodbowl.league;

import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.SkillCategory;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.crew.Characteristic;
import io.github.broadside.bloodbowl.crew.Crew;
import io.github.broadside.bloodbowl.crew.CrewMember;
import io.github.broadside.bloodbowl.crew.Hire;
import io.github.broadside.bloodbowl.crew.Improvement;
import io.github.broadside.bloodbowl.crew.Position;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** The default choices after a match. */
final class Quartermaster {
    private static final int FULL_BENCH = 14;
    private static final int ENOUGH_RE_ROLLS = 4;

    private static final Vector<Improvement> FOR_ANYONE = Vector.of(
            Improvement.plusOne(Characteristic.ST), Improvement.skill(Skills.BLOCK), Improvement.skill(Skills.DODGE));
    private static final Vector<Improvement> FOR_BRUISERS = skills(
            Skills.GUARD, Skills.MIGHTY_BLOW, Skills.STAND_FIRM, Skills.CLAW, Skills.TACKLE, Skills.BREAK_TACKLE);
    private static final Vector<Improvement> FOR_RUNNERS = skills(
                    Skills.SIDE_STEP, Skills.SURE_HANDS, Skills.SURE_FEET, Skills.GUARD, Skills.TACKLE, Skills.FEND)
            .prependAll(Vector.of(Characteristic.AG, Characteristic.MA).map(Improvement::plusOne));

    private Quartermaster() {}

    private static Vector<Improvement> skills(Skill... skills) {
        return Vector.of(skills).map(Improvement::skill);
    }

    static Improvement improvement(CrewMember member, Seq<Improvement> offered) {
        boolean bruiser = member.position().normal().contains(SkillCategory.STRENGTH);
        return FOR_ANYONE
                .appendAll(bruiser ? FOR_BRUISERS : Vector.empty())
                .appendAll(FOR_RUNNERS)
                .find(offered::contains)
                .getOrElse(offered.head());
    }

    /** Each wish is taken up in turn, if the crew has the room and the gold. */
    static Seq<Deal> deals(Crew crew) {
        Vector<Deal> deals = Vector.empty();
        Crew sofar = crew;
        while (true) {
            Crew now = sofar;
            Option<Deal> next = wishes(now).find(wish -> Harbour.make(wish, now).isRight());
            if (next.isEmpty()) {
                return deals;
            }
            deals = deals.append(next.get());
            sofar = Harbour.make(next.get(), now).get();
        }
    }

    private static Vector<Deal> wishes(Crew crew) {
        int regulars = Harbour.regulars(crew).size();
        boolean shortHanded = regulars < Crew.FEWEST_PLAYERS;
        Vector<Deal> wishes = crew.members()
                .filter(member -> member.hire() == Hire.RAISED || isProvenJourneyman(member))
                .map(member -> Deal.keep(member.number()))
                .toVector();
        Seq<Position> dearestFirst = crew.list().positions().sortBy(position -> -position.cost());
        if (shortHanded) {
            // Journeymen are free, so the gold is saved for a specialist while there is a place for one.
            Seq<Position> specialists = dearestFirst.filter(position -> isMissed(position, crew));
            return wishes.appendAll(hires(specialists.isEmpty() ? dearestFirst : specialists, crew));
        }
        wishes = wishes.append(Deal.buy(Deal.Asset.SURGEON));
        if (regulars < FULL_BENCH) {
            return wishes.appendAll(hires(dearestFirst, crew));
        }
        return crew.reRolls() < ENOUGH_RE_ROLLS ? wishes.append(Deal.buy(Deal.Asset.RE_ROLL)) : wishes;
    }

    private static boolean isProvenJourneyman(CrewMember member) {
        return member.hire() == Hire.JOURNEYMAN && member.improvements().nonEmpty();
    }

    private static boolean isMissed(Position position, Crew crew) {
        return !crew.list().journeymen().contains(position)
                && crew.members().count(member -> member.position().equals(position)) < position.max();
    }

    private static Seq<Deal> hires(Seq<Position> positions, Crew crew) {
        return positions.map(position -> Deal.hire(position.name(), Nicknames.unused(crew)));
    }
}
