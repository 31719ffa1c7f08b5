package io.github.broadside.examples.league;

import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.crew.Crew;
import io.github.broadside.bloodbowl.crew.CrewFile;
import io.github.broadside.bloodbowl.crew.CrewMember;
import io.github.broadside.bloodbowl.crew.Hire;
import io.github.broadside.bloodbowl.crew.Improvement;
import io.github.broadside.bloodbowl.crew.Injury;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.text.Columns;
import io.github.broadside.core.text.Phrases;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** A team set out as a coach keeps it. */
final class Rosters {
    private static final Vector<String> HEADINGS =
            Vector.of("no", "name", "position", "MA", "ST", "AG", "AV", "SPP", "value", "skills", "notes");

    private Rosters() {}

    static Section section(Crew crew, String medic) {
        String summary = Vector.of(
                        "Value " + Phrases.grouped(crew.value()),
                        "treasury " + Phrases.grouped(crew.treasury()),
                        "re-rolls " + crew.reRolls(),
                        "fan factor " + crew.fanFactor(),
                        "assistant coaches " + crew.coaches(),
                        "cheerleaders " + crew.cheerleaders(),
                        medic + " " + (crew.hasSurgeon() ? 1 : 0))
                .mkString(", ");
        return new Section(crew.name() + " (" + crew.list().name() + ")", summary, new Columns(HEADINGS, rows(crew)));
    }

    /** The players of several teams in one table, for a spreadsheet. */
    static Columns together(Seq<Crew> crews) {
        return new Columns(
                HEADINGS.prepend("team"),
                crews.toVector().flatMap(crew -> rows(crew).map(row -> row.prependAll(Section.row(crew.name())))));
    }

    private static Vector<Vector<Object>> rows(Crew crew) {
        return crew.members()
                .toVector()
                .sortBy(CrewMember::number)
                .map(member -> Section.row(
                        member.number(),
                        member.name(),
                        member.position().name(),
                        member.ma(),
                        member.st(),
                        member.ag(),
                        member.av(),
                        member.spp(),
                        member.value(),
                        member.skills().map(Skill::title).mkString(", "),
                        notes(member)));
    }

    private static String notes(CrewMember member) {
        return member.career()
                .reject(Improvement.NewSkill.class::isInstance)
                .map(milestone -> milestone.title()
                        + (milestone instanceof Injury injury && injury.isNiggling() ? " (niggling)" : ""))
                .appendAll(Option.when(member.hire() != Hire.REGULAR, Phrases.plain(member.hire())))
                .appendAll(Option.when(member.missesNextGame(), "misses the next match"))
                .mkString(", ");
    }

    /** A crew file that leaves none of the team's own figures to be understood. */
    static Json json(Crew crew) {
        Json written = crew.toJson();
        return Json.object()
                .with("version", CrewFile.VERSION)
                .with("name", crew.name())
                .with("team", written.get("team"))
                .with("reRolls", crew.reRolls())
                .with("fanFactor", crew.fanFactor())
                .with("surgeon", crew.hasSurgeon())
                .with("coaches", crew.coaches())
                .with("cheerleaders", crew.cheerleaders())
                .with("treasury", crew.treasury())
                .with("members", written.get("members"));
    }
}
