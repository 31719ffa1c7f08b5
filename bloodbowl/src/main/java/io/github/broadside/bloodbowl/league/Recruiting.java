package io.github.broadside.bloodbowl.league;

import io.github.broadside.bloodbowl.Medic;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.crew.Crew;
import io.github.broadside.bloodbowl.crew.CrewFault;
import io.github.broadside.bloodbowl.crew.CrewMember;
import io.github.broadside.bloodbowl.crew.Hire;
import io.github.broadside.bloodbowl.crew.Position;
import io.github.broadside.core.RefusedException;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** The last step after a match: Rotters, the coach's deals, and journeymen. */
final class Recruiting {
    private static final int STRONGEST_ROTTER = 4;

    private Recruiting() {}

    /** The victims are offered to the coach, who keeps those whom he wants and has room for. */
    static void offerRotters(Ledger ledger, ScoreSheet opponents) {
        for (Position rotter : ledger.crew().list().rotter()) {
            for (CrewMember victim : opponents.crew().members()) {
                if (opponents.performance(victim.number()).diedOfRot() && canRot(victim)) {
                    CrewMember risen = CrewMember.of(ledger.crew().freeNumber(), victim.name(), rotter)
                            .withHire(Hire.RAISED);
                    ledger.welcome(ledger.crew().with(risen), risen);
                }
            }
        }
    }

    static boolean canRot(CrewMember victim) {
        return victim.st() <= STRONGEST_ROTTER
                && victim.hire() != Hire.SWASHBUCKLER
                && !Vector.of(Skills.DECAY, Skills.REGENERATION, Skills.STUNTY).exists(victim::has);
    }

    static void trade(Ledger ledger) {
        for (Seq<Deal> deals : ledger.clerk.deals(ledger.crew())) {
            deals.forEach(deal -> make(deal, ledger));
            ledger.crew()
                    .members()
                    .filter(member -> member.hire() != Hire.REGULAR)
                    .forEach(member -> ledger.part(member, LeagueEvent.Farewell.MOVED_ON));
            takeOnJourneymen(ledger);
        }
    }

    private static void make(Deal deal, Ledger ledger) {
        Crew before = ledger.crew();
        Crew after = Harbour.make(deal, before, ledger.medic().getOrElse(Medic.SURGEON))
                .getOrElseThrow(RefusedException::new);
        if (deal instanceof Deal.Sign) {
            ledger.welcome(after, after.members().last());
        } else if (deal instanceof Deal.Keep keep) {
            ledger.welcome(after, after.member(keep.number()).get());
        } else if (deal instanceof Deal.Fire fire) {
            ledger.part(before.member(fire.number()).get(), LeagueEvent.Farewell.FIRED);
        } else if (deal instanceof Deal.Buy buy) {
            ledger.change(
                    after, new LeagueEvent.Bought(buy.asset(), before.treasury() - after.treasury(), ledger.medic()));
        } else {
            ledger.change(after, new LeagueEvent.Dropped(((Deal.Drop) deal).asset(), ledger.medic()));
        }
    }

    private static void takeOnJourneymen(Ledger ledger) {
        Crew crew = ledger.crew();
        if (crew.available().size() >= Crew.FEWEST_PLAYERS) {
            return;
        }
        Seq<Position> offered = crew.list().journeymen();
        Position chosen = offered.size() == 1 ? offered.head() : ledger.clerk.journeyman(offered);
        if (!offered.contains(chosen)) {
            throw new RefusedException(new CrewFault.NotAJourneyman(chosen.name()));
        }
        for (CrewMember journeyman : crew.mustered(chosen, ledger.clerk::journeymanName)
                .members()
                .drop(crew.members().size())) {
            ledger.welcome(ledger.crew().with(journeyman), journeyman);
        }
    }
}
