package io.github.broadside.bloodbowl.crew;

import io.github.broadside.bloodbowl.crew.ForeignTeam.Player;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** A player's skills, increases and injuries, which other programs keep apart and in no order, made into a career. */
final class ForeignCareer {
    private ForeignCareer() {}

    /** Each thing of his that we do not have, such as {@code the skill "Swoop"}. */
    static Vector<String> lacking(Player player) {
        return player.gains()
                .filter(gain -> improvement(gain).isEmpty())
                .map(gain -> "the skill " + Names.show(gain))
                .appendAll(player.injuries()
                        .filter(name -> injury(name).isEmpty())
                        .map(name -> "the injury " + Names.show(name)));
    }

    static Option<Injury> injury(String name) {
        return OtherNames.injury(name).orElse(() -> OtherNames.injuryWithEffect(name));
    }

    static Vector<Improvement> improvements(Player player) {
        return player.gains().flatMap(ForeignCareer::improvement);
    }

    private static Option<Improvement> improvement(String name) {
        return CrewJson.increase(name).orElse(() -> OtherNames.skill(name).map(Improvement::skill));
    }

    /** Injuries come last, but for one that an increase needs before it, to stay within two of the start. */
    static CrewMember livedBy(CrewMember rookie, Player player) {
        CrewMember member = rookie;
        Vector<Injury> injuries = player.injuries().flatMap(ForeignCareer::injury);
        for (Improvement gain : improvements(player)) {
            if (gain instanceof Improvement.PlusOne increase && !member.canGain(gain)) {
                for (Injury earlier : injuries.find(it -> it.lowers().contains(increase.characteristic()))) {
                    member = member.suffering(earlier);
                    injuries = injuries.remove(earlier);
                }
            }
            // Files also list the skills that his position, or being a journeyman, gives him.
            boolean held = gain instanceof Improvement.NewSkill learned && member.has(learned.skill());
            member = held ? member : member.gaining(gain);
        }
        return injuries.foldLeft(member, CrewMember::suffering).withMissesNextGame(player.missesNextGame());
    }

    /** Whether an injury of his took nothing, because the characteristic could fall no further. */
    static boolean isAtAFloor(CrewMember member) {
        return Vector.of(Characteristic.values()).exists(which -> {
            int gained = member.career().count(Improvement.plusOne(which)::equals);
            int lost = member.career()
                    .count(it -> it instanceof Injury injury && injury.lowers().contains(which));
            return member.stats().get(which) != member.position().stats().get(which) + gained - lost;
        });
    }
}
