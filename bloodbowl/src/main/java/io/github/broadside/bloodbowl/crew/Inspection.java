package io.github.broadside.bloodbowl.crew;

import io.github.broadside.core.text.Names;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;

/** The limits on a crew. */
final class Inspection {
    private Inspection() {}

    static Vector<CrewFault> faults(Crew crew) {
        List<CrewFault> faults = new ArrayList<>();
        int fit = crew.available().size();
        if (fit < Crew.FEWEST_PLAYERS) {
            faults.add(new CrewFault.TooFewPlayers(fit, Crew.FEWEST_PLAYERS));
        }
        Seq<CrewMember> regulars = crew.members().filter(member -> member.hire() == Hire.REGULAR);
        if (regulars.size() > Crew.MOST_PLAYERS) {
            faults.add(new CrewFault.TooManyPlayers(regulars.size(), Crew.MOST_PLAYERS));
        }
        crew.list()
                .positions()
                .forEach(position -> overLimit(position, regulars).forEach(faults::add));
        for (int place = 0; place < crew.members().size(); place++) {
            inspect(crew, place, faults);
        }
        if (crew.reRolls() > Crew.MOST_RE_ROLLS) {
            faults.add(new CrewFault.TooManyReRolls(crew.reRolls(), Crew.MOST_RE_ROLLS));
        }
        if (crew.hasSurgeon() && !crew.list().allowsSurgeon()) {
            faults.add(new CrewFault.NoSurgeon(crew.list().name()));
        }
        return Vector.ofAll(faults).distinct();
    }

    private static void inspect(Crew crew, int place, List<CrewFault> faults) {
        CrewMember member = crew.members().get(place);
        if (crew.members().take(place).exists(earlier -> earlier.number() == member.number())) {
            faults.add(new CrewFault.RepeatedNumber(member.name(), member.number()));
        }
        if (member.hire().isContraband() || member.hire() == Hire.RAISED) {
            faults.add(new CrewFault.OnlyForAMatch(member.name(), member.hire()));
        } else if (!crew.list().positions().contains(member.position())) {
            faults.add(unknown(member.position().name(), crew.list()));
        } else if (member.hire() == Hire.JOURNEYMAN && !needsJourneyman(crew, member.position())) {
            faults.add(new CrewFault.NotAJourneyman(member.name()));
        }
        if (member.isDead()) {
            faults.add(new CrewFault.DeadMember(member.name()));
        }
        impossibleGains(member).forEach(faults::add);
    }

    private static boolean needsJourneyman(Crew crew, Position position) {
        return crew.list().journeymen().contains(position) && crew.available().size() <= Crew.FEWEST_PLAYERS;
    }

    /** Lives his career again, to see whether each improvement was open to him when it came. */
    private static Vector<CrewFault> impossibleGains(CrewMember member) {
        Vector<CrewFault> faults = Vector.empty();
        CrewMember then = CrewMember.of(member.number(), member.name(), member.position());
        for (Milestone milestone : member.career()) {
            if (milestone instanceof Injury injury) {
                then = then.suffering(injury);
            } else if (milestone instanceof Improvement gain && then.canGain(gain)) {
                then = then.gaining(gain);
            } else {
                faults = faults.append(new CrewFault.CannotGain(member.name(), milestone.title()));
            }
        }
        return faults;
    }

    /** Those who miss the match leave room for a hired hand. */
    static Option<CrewFault> faultInHiring(Crew crew, CrewMember hand) {
        Seq<CrewMember> playing = crew.available().append(hand);
        if (playing.size() > Crew.MOST_PLAYERS) {
            return Option.some(new CrewFault.TooManyPlayers(playing.size(), Crew.MOST_PLAYERS));
        }
        return hand.hire() == Hire.SWASHBUCKLER
                ? faultInSwashbuckler(hand, playing)
                : faultInFreebooter(hand, playing, crew.list());
    }

    private static Option<CrewFault> faultInSwashbuckler(CrewMember hand, Seq<CrewMember> playing) {
        Seq<CrewMember> stars = playing.filter(member -> member.hire() == Hire.SWASHBUCKLER);
        if (stars.count(star -> Names.same(star.name(), hand.name())) > 1) {
            return Option.some(new CrewFault.AlreadyHired(hand.name()));
        }
        return stars.size() > Swashbuckler.MOST_IN_A_CREW
                ? Option.some(new CrewFault.TooManyOf("Swashbuckler", stars.size(), Swashbuckler.MOST_IN_A_CREW))
                : Option.none();
    }

    private static Option<CrewFault> faultInFreebooter(CrewMember hand, Seq<CrewMember> playing, TeamList list) {
        Position position = hand.position();
        if (!list.positions().contains(position)) {
            return Option.some(unknown(position.name(), list));
        }
        for (Improvement gain : hand.improvements()) {
            if (gain instanceof Improvement.NewSkill extra
                    && !position.normal().contains(extra.skill().category())) {
                return Option.some(new CrewFault.CannotGain(hand.name(), gain.title()));
            }
        }
        return impossibleGains(hand).headOption().orElse(() -> overLimit(position, playing));
    }

    private static Option<CrewFault> overLimit(Position position, Seq<CrewMember> members) {
        int count = members.count(member -> member.position().equals(position));
        return count > position.max()
                ? Option.some(new CrewFault.TooManyOf(position.name(), count, position.max()))
                : Option.none();
    }

    static CrewFault unknown(String position, TeamList list) {
        return new CrewFault.UnknownPosition(
                position, list.name(), list.positions().map(Position::name));
    }
}
