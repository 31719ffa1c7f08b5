package io.github.broadside.bloodbowl.league;

import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.crew.CrewFault;
import io.github.broadside.bloodbowl.crew.CrewMember;
import io.github.broadside.bloodbowl.crew.Hire;
import io.github.broadside.bloodbowl.crew.Improvement;
import io.github.broadside.bloodbowl.crew.Injury;
import io.github.broadside.core.RefusedException;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Faces;
import io.github.broadside.dice.Roll;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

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
            CrewMember mvp = ledger.drawMostValuable(played, award);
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
            int reached = ImprovementRoll.earnedBy(member.spp());
            for (int level = ImprovementRoll.earnedBy(before.spp()) + 1; level <= reached; level++) {
                member = improveOnce(member, level, ledger, skills);
            }
        }
    }

    private static CrewMember improveOnce(CrewMember member, int level, Ledger ledger, Seq<Skill> skills) {
        Dice dice = ledger.clerk.improvementDice(member, level);
        Faces faces = ledger.roll(dice, Roll.dice(2, 6, "improvement").eachFace(), member.name());
        var roll = new ImprovementRoll(faces.get(0), faces.get(1));
        Seq<Improvement> offered = roll.offers(member, skills);
        Option<Improvement> answer =
                offered.isEmpty() ? Option.none() : ledger.clerk.improvement(member, level, roll, offered);
        if (answer.isEmpty()) {
            return member;
        }
        Improvement chosen = answer.get();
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
        return !ledger.roll(
                ledger.clerk.stayingDice(star), Roll.d6("stay after conceding").atLeast(4), star.name());
    }
}
