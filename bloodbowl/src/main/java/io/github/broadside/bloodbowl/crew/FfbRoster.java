package io.github.broadside.bloodbowl.crew;

import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.github.broadside.core.text.Phrases;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;

/** A roster of FFB or FUMBBL: a team list, which says what the ids of a team's positions stand for. */
record FfbRoster(Xml roster) {
    private static final Vector<String> FIGURES = Vector.of("movement", "strength", "agility", "armour");

    /** The roster that was given with a team, unless it is no roster, or another team's. */
    static Xml checked(Xml file, Xml team) {
        if (!file.is("roster")) {
            throw file.error("Expected a <roster>, but this XML is a " + Names.show(file.tag()));
        }
        for (String id : file.attribute("id")) {
            for (String wanted : team.text("rosterId").filter(any -> !isOf(file, team))) {
                throw file.error("This is roster " + Names.show(id) + ", but the team's is " + Names.show(wanted));
            }
        }
        return file;
    }

    /** FUMBBL marks a roster with the team that it was fetched for, and may leave its own id out. */
    private static boolean isOf(Xml roster, Xml team) {
        return roster.attribute("id").exists(team.text("rosterId")::contains)
                || roster.attribute("team").exists(team.attribute("id")::contains);
    }

    /** A team's roster, if it lies in the same folder, or where the server keeps it. */
    static Option<Xml> near(Path file, Xml team) {
        Path folder = file.resolveSibling(".");
        return Vector.of(folder, folder.resolve("rosters"), folder.resolve("../rosters"))
                .iterator()
                .flatMap(FfbRoster::xmlFilesIn)
                .flatMap(FfbRoster::ifItReads)
                .find(found -> found.is("roster") && isOf(found, team));
    }

    private static Vector<Path> xmlFilesIn(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return Vector.ofAll(files)
                    .filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(".xml"))
                    .filter(Files::isRegularFile)
                    .sorted();
        } catch (IOException noSuchFolder) {
            return Vector.empty();
        }
    }

    private static Option<Xml> ifItReads(Path file) {
        try {
            return Option.some(Xml.read(Json.bytesOf(file), file.normalize().toString()));
        } catch (BadInputException someOtherFile) {
            return Option.none();
        }
    }

    String file() {
        return roster.file();
    }

    Option<String> name() {
        return roster.text("name");
    }

    Option<Xml> position(String id) {
        return roster.all("position").find(position -> position.attribute("id").contains(id));
    }

    /** A note for each of these positions that the roster has otherwise than we do. A skill that we lack is refused. */
    Vector<String> differences(Vector<String> ids, Crew crew) {
        Vector<Tuple2<Xml, Position>> used = ids.distinct()
                .flatMap(this::position)
                .flatMap(theirs -> theirs.text("name")
                        .flatMap(name -> OtherNames.position(name, crew.list()))
                        .filter(crew.members().map(CrewMember::position)::contains)
                        .map(ours -> Tuple.of(theirs, ours)));
        // Armour is a roll to be reached since 2020, and was one to be beaten.
        if (used.nonEmpty() && used.forAll(pair -> hasNewArmour(pair._1(), pair._2()))) {
            throw ForeignTeam.tooNew(roster, "its roster has that edition's figures");
        }
        return used.flatMap(pair -> difference(pair._1(), pair._2())).distinct();
    }

    private static boolean hasNewArmour(Xml theirs, Position ours) {
        return theirs.integer("passing").isDefined()
                && theirs.integer("armour").exists(av -> av > ours.stats().av());
    }

    private static Option<String> difference(Xml theirs, Position ours) {
        Vector<Integer> figures = FIGURES.zipWith(
                Vector.of(Characteristic.values()),
                (tag, which) -> theirs.integer(tag).getOrElse(ours.stats().get(which)));
        Seq<Skill> skills = theirs.find("skillList").isEmpty()
                ? ours.skills()
                : theirs.items("skillList", "skill").map(skill -> known(skill, ours));
        String given =
                line(figures.mkString("/"), skills, theirs.integer("cost").getOrElse(ours.cost()));
        String played = line(ours.stats().toString(), ours.skills(), ours.cost());
        return Option.when(!given.equals(played), "The roster's " + ours + " is " + given + ", but plays as " + played);
    }

    private static Skill known(Xml skill, Position holder) {
        return OtherNames.skill(skill.text())
                .getOrElseThrow(() -> skill.error("The roster's " + holder + " has the skill "
                        + Names.show(skill.text()) + ", which the Competition Rules Pack lacks"));
    }

    private static String line(String figures, Seq<Skill> skills, int cost) {
        return skills.map(Skill::title).distinct().sorted().prepend(figures).mkString(", ") + " at "
                + Phrases.grouped(cost);
    }
}
