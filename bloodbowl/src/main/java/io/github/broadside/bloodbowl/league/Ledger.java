package io.github.broadside.bloodbowl.league;

import io.github.broadside.bloodbowl.BloodBowlRules;
import io.github.broadside.bloodbowl.Concession;
import io.github.broadside.bloodbowl.Market;
import io.github.broadside.bloodbowl.Medic;
import io.github.broadside.bloodbowl.Venue;
import io.github.broadside.bloodbowl.crew.Crew;
import io.github.broadside.bloodbowl.crew.CrewMember;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Draw;
import io.github.broadside.dice.Roll;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;

/** One crew on its way through the steps after a match, and what has happened to it so far. It lives for one call. */
final class Ledger {
    final ScoreSheet sheet;
    final Verdict verdict;
    final Clerk clerk;

    private final BloodBowlRules rules;
    private final int seat;

    private final List<LeagueEvent> events = new ArrayList<>();
    private Crew crew;

    Ledger(int seat, ScoreSheet sheet, Verdict verdict, Clerk clerk, BloodBowlRules rules) {
        this.rules = rules;
        this.seat = seat;
        this.sheet = sheet;
        this.verdict = verdict;
        this.clerk = clerk;
        this.crew = sheet.crew();
    }

    Crew crew() {
        return crew;
    }

    /** Whether the crew gave up and must pay for it. */
    boolean disgraced() {
        return sheet.concession() == Concession.PENALISED;
    }

    <T> T roll(Dice dice, Roll<T> roll, String who) {
        return dice.roll(roll.by(seat, who));
    }

    CrewMember drawMostValuable(Seq<CrewMember> played, int award) {
        return clerk.mostValuable(
                Draw.from("MVP draw", played, CrewMember::name).by(seat).faceUp(), award);
    }

    void update(CrewMember changed) {
        crew = crew.withMember(changed.number(), before -> changed);
    }

    void change(Crew changed, LeagueEvent event) {
        crew = changed;
        events.add(event);
    }

    void tell(LeagueEvent event) {
        events.add(event);
    }

    void part(CrewMember member, LeagueEvent.Farewell why) {
        change(
                Harbour.without(member, crew),
                new LeagueEvent.Left(member.number(), member.name(), member.spp(), why, venue()));
    }

    void welcome(Crew joined, CrewMember member) {
        int paid = crew.treasury() - joined.treasury();
        String position = member.position().name();
        change(joined, new LeagueEvent.Joined(member.number(), member.name(), position, member.hire(), paid, venue()));
    }

    private Option<Venue> venue() {
        return Option.when(rules.venue() != Venue.RAFT, rules.venue());
    }

    Option<Medic> medic() {
        return Option.when(rules.medic() != Medic.SURGEON, rules.medic());
    }

    Option<Market> market() {
        return Option.when(rules.market() != Market.CONTRABAND, rules.market());
    }

    CrewReport report() {
        return new CrewReport(sheet, verdict, crew, Vector.ofAll(events));
    }
}
