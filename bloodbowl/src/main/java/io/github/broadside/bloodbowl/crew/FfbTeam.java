package io.github.broadside.bloodbowl.crew;

import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.crew.ForeignTeam.Player;
import io.github.broadside.bloodbowl.crew.ForeignTeam.Status;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.function.Function;
import java.util.regex.Pattern;

/** The team XML of the FFB server, which FUMBBL also exports. */
record FfbTeam(Xml team, Option<FfbRoster> roster) {
    /** What is read, and then what says nothing of how the team plays. */
    private static final Vector<String> TEAM_TAGS = tags(
            "name race rosterId roster reRolls fanFactor dedicatedFans apothecaries assistantCoaches cheerleaders",
            "treasury specialRules player",
            "coach rating teamRating strength teamStrength teamValue currentTeamValue tournamentWeight division league",
            "record lastMatch logo baseIconPath");

    private static final Vector<String> PLAYER_TAGS = tags(
            "name position positionId status type playerStatistics skillList injuryList",
            "gender portrait iconSet shorthand race");

    private static final Vector<String> PLAYER_ATTRIBUTES = tags("nr status id iconSetIndex");
    private static final Vector<String> OF_THE_ROSTER = tags("regular bigguy irregular");
    private static final Pattern NUMBER = Pattern.compile("\\d+");
    private static final Pattern NEWER_ROSTER = Pattern.compile("(?i).*bb(20)?2\\d");

    private static Vector<String> tags(String... lines) {
        return Vector.of(lines).flatMap(line -> Vector.of(line.split(" ", -1)));
    }

    /** Reads a file whose outermost element is the team, or holds it. The roster is looked for only if it is needed. */
    static TeamFile.Reading read(Xml root, Option<Xml> given, Function<Xml, Option<Xml>> nearby) {
        Xml team = root.is("team") ? root : root.find("team").getOrElseThrow(() -> noTeam(root));
        var alone = new FfbTeam(team, Option.none());
        alone.requireOldEdition();
        Option<Xml> roster = given.map(file -> FfbRoster.checked(file, team))
                .orElse(() -> team.find("roster"))
                .orElse(() -> root.find("roster"))
                .orElse(() -> alone.needsItsRoster() ? nearby.apply(team) : Option.none());
        return new FfbTeam(team, roster.map(FfbRoster::new)).read();
    }

    private static BadInputException noTeam(Xml root) {
        return root.error(
                root.is("roster")
                        ? "This is a roster, which lists positions; give the file of a team"
                        : "Expected a <team>, but this XML is a " + Names.show(root.tag()));
    }

    /** FFB's own teams have the figures of both editions, so that they can be played in either. */
    private void requireOldEdition() {
        String rosterId = team.text("rosterId").getOrElse("");
        if (NEWER_ROSTER.matcher(rosterId).matches()) {
            throw ForeignTeam.tooNew(team, "its roster is " + Names.show(rosterId));
        }
        boolean saysItIsOld = Names.key(rosterId).contains("lrb");
        boolean hasNoFanFactor = team.find("fanFactor").isEmpty();
        for (Xml fans : team.find("dedicatedFans")) {
            if (hasNoFanFactor || (hasDedicatedFans() && !saysItIsOld)) {
                throw ForeignTeam.tooNew(fans, "it has dedicated fans");
            }
        }
        for (Xml rule : team.items("specialRules", "rule").filter(any -> hasNoFanFactor && !saysItIsOld)) {
            throw ForeignTeam.tooNew(rule, "it has the special rule " + Names.show(rule.text()));
        }
    }

    private boolean hasDedicatedFans() {
        return count("dedicatedFans") > 0;
    }

    private boolean needsItsRoster() {
        return list().isEmpty()
                || team.all("player").exists(player -> position(player).isEmpty());
    }

    private TeamFile.Reading read() {
        var assets = new ForeignTeam.Assets(
                count("reRolls"),
                count("fanFactor"),
                count("apothecaries"),
                count("assistantCoaches"),
                count("cheerleaders"),
                count("treasury"));
        String name = team.text("name").getOrElseThrow(() -> team.error("The team has no <name>"));
        for (Xml wrapped : team.find("players")) {
            throw wrapped.error(
                    "Each <player> stands directly in the <team>; from FUMBBL's API, save the JSON instead");
        }
        Vector<Player> players = team.all("player").map(this::player);
        TeamFile.Reading reading = Conversion.of(new ForeignTeam(team, name, list(), assets, players, notes()));
        Vector<String> ids = team.all("player").flatMap(player -> player.text("positionId"));
        Vector<String> differences = roster.toVector().flatMap(own -> own.differences(ids, reading.crew()));
        return new TeamFile.Reading(reading.crew(), reading.notes().appendAll(differences));
    }

    private int count(String tag) {
        return team.integer(tag).getOrElse(0);
    }

    /** The server's own rosters have ids such as {@code woodelf.lrb6}, and FUMBBL's have numbers. */
    private Option<String> list() {
        return team.text("race")
                .orElse(() -> roster.flatMap(FfbRoster::name))
                .orElse(() -> team.text("rosterId").filter(FfbTeam::isAName).map(id -> id.replaceFirst("\\..*", "")));
    }

    private static boolean isAName(String id) {
        return !NUMBER.matcher(id).matches();
    }

    private Vector<String> notes() {
        Vector<String> newer = team.items("specialRules", "rule")
                .map(rule -> Names.show(rule.text()))
                .appendAll(Option.when(hasDedicatedFans(), "dedicated fans"));
        Vector<String> unknown = unknown(team, TEAM_TAGS)
                .appendAll(team.all("player").flatMap(player -> unknown(player, PLAYER_TAGS)))
                .appendAll(team.all("player").flatMap(FfbTeam::unknownAttributes));
        Vector<String> uncounted = team.all("player")
                .flatMap(player -> player.find("playerStatistics"))
                .filter(record -> record.children().nonEmpty()
                        && record.attribute("currentSpps").isEmpty())
                .map(record -> "the statistics on line " + record.line());
        return ForeignTeam.note("Not kept, for only later editions have them", newer)
                .appendAll(ForeignTeam.note("Not read", unknown))
                .appendAll(ForeignTeam.note(
                        "No star player points are kept, for there is no currentSpps attribute", uncounted))
                .appendAll(roster.map(FfbRoster::file)
                        .filter(file -> !file.equals(team.file()))
                        .map(file -> "Its roster is " + Names.printable(file)));
    }

    private static Vector<String> unknown(Xml element, Vector<String> known) {
        return element.children()
                .reject(child -> known.exists(child::is))
                .map(child -> "the element " + Names.show(child.tag()) + " on line " + child.line());
    }

    private static Vector<String> unknownAttributes(Xml player) {
        return player.attributes()
                .keySet()
                .toVector()
                .reject(name -> PLAYER_ATTRIBUTES.exists(known -> Names.same(known, name)))
                .map(name -> "the attribute " + Names.show(name) + " on line " + player.line());
    }

    private Player player(Xml player) {
        Option<String> stated = player.attribute("status").orElse(() -> player.text("status"));
        Status status = player.reading(() -> stated.map(Status::named).getOrElse(Status.ACTIVE));
        Vector<Xml> injuries = player.items("injuryList", "injury");
        var read = new Player(
                player,
                player.integerAttribute("nr"),
                player.text("name").getOrElse(""),
                position(player).getOrElse(""),
                status,
                player.find("playerStatistics")
                        .flatMap(it -> it.integerAttribute("currentSpps"))
                        .getOrElse(0),
                player.items("skillList", "skill").map(FfbTeam::skill),
                injuries.map(Xml::text).reject(name -> Names.same(name, "Poisoned (MNG)")),
                injuries.exists(FfbTeam::isRecovering));
        if (!status.hasLeft()) {
            requireOnTheRoster(player, read);
        }
        return read;
    }

    private void requireOnTheRoster(Xml player, Player read) {
        Option<String> type = player.text("type").orElse(() -> entry(player).flatMap(entry -> entry.text("type")));
        for (String hired : type.filter(kind -> !OF_THE_ROSTER.contains(Names.key(kind)))) {
            throw player.error(read.who() + " is of the type " + Names.show(hired)
                    + ", and so is with the team for one match only; take him out of the file");
        }
        if (read.position().isEmpty()) {
            throw player.error(player.text("positionId")
                    .fold(
                            () -> read.who() + " has no <positionId>",
                            id -> read.who() + " has the position id " + Names.show(id) + ", which "
                                    + (roster.isDefined()
                                            ? "the roster lacks"
                                            : "only the team's roster explains; give that file too")));
        }
    }

    private Option<Xml> entry(Xml player) {
        return roster.flatMap(own -> player.text("positionId").flatMap(own::position));
    }

    private Option<String> position(Xml player) {
        return entry(player)
                .flatMap(entry -> entry.text("name"))
                .orElse(() -> player.text("position"))
                .orElse(() -> player.text("positionId").filter(FfbTeam::isAName));
    }

    /** A figure that is not the skill's usual one makes another skill of it. */
    private static String skill(Xml skill) {
        String usual = Names.same(skill.text(), Skills.LONER.title()) ? "4" : "1";
        return skill.text()
                + skill.attribute("value")
                        .filter(value -> !value.equals(usual))
                        .fold(() -> "", value -> " (" + value + ")");
    }

    private static boolean isRecovering(Xml injury) {
        return injury.attribute("recovering").exists(value -> injury.reading(Json.of(value)::bool));
    }
}
