package io.github.broadside.bloodbowl.league;

import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.crew.CrewFault;
import io.github.broadside.bloodbowl.crew.CrewMember;
import io.github.broadside.bloodbowl.crew.Hire;
import io.github.broadside.bloodbowl.crew.Improvement;
import io.github.broadside.bloodbowl.crew.Injury;
import io.github.broadside.core.RefusedException;
import io.github.broadside.dice.Draw;
import io.github.broadside.dice.Faces;
import io.github.broadside.dice.Roll;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** What a match does to the players: injuries, star player points and improvements. */
final class Careers {
    private static final int MVP_SPP = 5;
    private static final int STAR_SPP = 51;

    private Careers() {}

    /** Those who sat this match out are fit again, and those who were hurt in it will sit out the next. */
    static void settleInjuries(Ledger ledger) {
        for (CrewMember member : ledger.crew().members()) {
            CrewMember after = member.withMissesNextGame(false);
            // A Swashbuckler's own surgeon cures anything.
            if (member.hire() != Hire.SWASHBUCKLER) {
                Seq<Injury> injuries = ledger.sheet.performance(member.number()).injuries();
                after = injuries.foldLeft(after, CrewMember::suffering);
                if (!after.isDead()) {
                    injuries.filter(Injury::missesNextGame)
                            .forEach(
                                    hurt -> ledger.tell(new LeagueEvent.Injured(member.number(), member.name(), hurt)));
                }
            }
            ledger.update(after);
        }
    }

    static void awardPoints(Ledger ledger, int mvpAwards) {
        Seq<CrewMember> played = ledger.sheet.crew().available();
        Vector<Integer> mvps = Vector.empty();
        for (int award = 0; award < mvpAwards && played.nonEmpty(); award++) {
            CrewMember mvp = ledger.draw(Draw.from("MVP draw", played, CrewMember::name));
            ledger.tell(new LeagueEvent.MostValuable(mvp.number(), mvp.name()));
            mvps = mvps.append(mvp.number());
        }
        for (CrewMember member : ledger.crew().members()) {
            int number = member.number();
            int forDeeds = member.hire().isContraband()
                    ? 0
                    : ledger.sheet.performance(number).spp();
            int earned = forDeeds + MVP_SPP * mvps.count(mvp -> mvp == number);
            if (earned > 0) {
                CrewMember after = member.withSpp(member.spp() + earned);
                ledger.update(after);
                ledger.tell(new LeagueEvent.SppEarned(number, member.name(), earned, after.spp()));
            }
        }
    }

    static void improve(Ledger ledger, Seq<Skill> skills) {
        for (CrewMember before : ledger.sheet.crew().members()) {
            CrewMember member = ledger.crew().member(before.number()).get();
            if (member.isDead() || member.hire().isContraband()) {
                continue;
            }
            int rolls = ImprovementRoll.earnedBy(member.spp()) - ImprovementRoll.earnedBy(before.spp());
            for (int roll = 0; roll < rolls; roll++) {
                member = improveOnce(member, ledger, skills);
            }
        }
    }

    private static CrewMember improveOnce(CrewMember member, Ledger ledger, Seq<Skill> skills) {
        Faces faces = ledger.roll(Roll.dice(2, 6, "improvement").eachFace(), member.name());
        var roll = new ImprovementRoll(faces.get(0), faces.get(1));
        Seq<Improvement> offered = roll.offers(member, skills);
        if (offered.isEmpty()) {
            return member;
        }
        Improvement chosen = ledger.choices.improvement(member, offered);
        if (!offered.contains(chosen)) {
            throw new RefusedException(new CrewFault.CannotGain(member.name(), chosen.title()));
        }
        CrewMember after = member.gaining(chosen);
        ledger.update(after);
        ledger.tell(new LeagueEvent.Improved(member.number(), member.name(), roll, chosen));
        return after;
    }

    static void sayFarewells(Ledger ledger) {
        for (CrewMember member : ledger.crew().members()) {
            if (member.isDead()) {
                ledger.part(member, LeagueEvent.Farewell.DIED);
            } else if (member.hire().isContraband()) {
                ledger.part(member, LeagueEvent.Farewell.MOVED_ON);
            } else if (ledger.disgraced() && member.spp() >= STAR_SPP && walksOut(member, ledger)) {
                ledger.part(member, LeagueEvent.Farewell.WALKED_OUT);
            }
        }
    }

    private static boolean walksOut(CrewMember star, Ledger ledger) {
        return !ledger.roll(Roll.d6("stay after conceding").atLeast(4), star.name());
    }
}
