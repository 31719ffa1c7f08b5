package io.github.broadside.bloodbowl.crew;

import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.crew.ForeignTeam.Player;
import io.github.broadside.bloodbowl.crew.ForeignTeam.Status;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.github.broadside.core.text.Phrases;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.function.Function;

/** Makes a legal crew of another program's team, with a note of each difference, or refuses it. It lives for one call. */
final class Conversion {
    private final ForeignTeam team;
    private final Vector<Player> playing;
    private Vector<String> notes;

    private Conversion(ForeignTeam team) {
        this.team = team;
        this.playing = team.players().reject(Conversion::hasLeft);
        this.notes = team.notes();
    }

    static TeamFile.Reading of(ForeignTeam team) {
        var conversion = new Conversion(team);
        Crew crew = conversion.crew();
        return new TeamFile.Reading(crew, conversion.notes);
    }

    private static boolean hasLeft(Player player) {
        return player.status().hasLeft()
                || player.injuries().flatMap(ForeignCareer::injury).contains(Injury.DEAD);
    }

    private Crew crew() {
        if (playing.isEmpty()) {
            throw team.place().error("The team has no players");
        }
        if (playing.size() > CrewMember.HIGHEST_NUMBER - Crew.FEWEST_PLAYERS) {
            throw team.place().error(new CrewFault.TooManyPlayers(playing.size(), Crew.MOST_PLAYERS).message());
        }
        playing.forEach(Conversion::requireOldEdition);
        TeamList list = team.list().map(this::named).getOrElse(this::listOfThePositions);
        requireAllKnown(list);
        note(
                "Left out, as dead or retired",
                team.players().filter(Conversion::hasLeft).map(Player::who));
        Crew crew = mustered(team.place().reading(() -> staffed(list)).withMembers(members(list)));
        if (crew.faults().nonEmpty()) {
            throw team.place()
                    .error(Names.show(crew.name()) + " is not a legal team: "
                            + ForeignTeam.some(crew.faults().map(CrewFault::message), "; "));
        }
        return crew;
    }

    private static void requireOldEdition(Player player) {
        for (String sign : player.injuries()
                .find(OtherNames::isInjuryOf2020)
                .orElse(() -> player.gains().find(gain -> Names.same(gain, "+PA")))) {
            throw ForeignTeam.tooNew(player.place(), player.who() + " has " + Names.show(sign));
        }
    }

    private TeamList named(String name) {
        return OtherNames.list(name).getOrElse(() -> team.place().reading(() -> TeamLists.named(name)));
    }

    private TeamList listOfThePositions() {
        Vector<String> positions = playing.map(Player::position).distinct();
        Seq<TeamList> fitting = TeamLists.all()
                .filter(list ->
                        positions.forAll(name -> OtherNames.position(name, list).isDefined()));
        if (fitting.size() == 1) {
            notes = notes.append("The file names no race; only the " + fitting.head() + " list has all its positions");
            return fitting.head();
        }
        String shown = ForeignTeam.some(positions.map(Names::show), ", ");
        throw team.place()
                .error(
                        fitting.isEmpty()
                                ? "The file names no race, and no team list has all its positions: " + shown
                                : "The file names no race, and its positions fit " + Phrases.list(fitting)
                                        + "; give its roster's file too, or add its race to it as <race>NAME</race>");
    }

    private void requireAllKnown(TeamList list) {
        Function<Player, Vector<String>> lacking =
                player -> OtherNames.position(player.position(), list).isEmpty()
                        ? ForeignCareer.lacking(player)
                                .prepend("the " + list + " position " + Names.show(Names.tidy(player.position())))
                        : ForeignCareer.lacking(player);
        for (Player first : playing.find(player -> lacking.apply(player).nonEmpty())) {
            throw first.place()
                    .error("The team has what the Competition Rules Pack lacks, beginning with " + first.who() + ": "
                            + ForeignTeam.some(playing.flatMap(lacking), ", "));
        }
    }

    private Crew staffed(TeamList list) {
        ForeignTeam.Assets assets = team.assets();
        if (assets.apothecaries() < 0) {
            throw new BadInputException("A team cannot have " + assets.apothecaries() + " apothecaries");
        }
        int kept = Math.min(assets.apothecaries(), list.allowsSurgeon() ? 1 : 0);
        if (kept < assets.apothecaries()) {
            notes = notes.append(
                    "Apothecaries: the file has " + assets.apothecaries() + ", but the team may keep " + kept);
        }
        return Crew.of(team.name(), list)
                .withReRolls(assets.reRolls())
                .withFanFactor(assets.fanFactor())
                .withSurgeon(kept > 0)
                .withCoaches(assets.coaches())
                .withCheerleaders(assets.cheerleaders())
                .withTreasury(assets.treasury());
    }

    private Vector<CrewMember> members(TeamList list) {
        var free = Vector.rangeClosed(1, CrewMember.HIGHEST_NUMBER)
                .removeAll(playing.flatMap(Player::number))
                .iterator();
        Vector<CrewMember> members = playing.map(player ->
                player.place().reading(() -> member(player, player.number().getOrElse(free::next), list)));
        note(
                "Given a free number",
                playing.filter(player -> player.number().isEmpty()).map(Player::who));
        note(
                "Taken for journeymen, by their numbers or by Loner",
                playing.zip(members)
                        .filter(pair ->
                                pair._2().hire() == Hire.JOURNEYMAN && pair._1().status() != Status.JOURNEYMAN)
                        .map(pair -> pair._1().who()));
        note(
                "Injuries that the file gives only by their effect are named",
                playing.flatMap(Player::injuries)
                        .flatMap(OtherNames::injuryWithEffect)
                        .map(Injury::title));
        note(
                "No characteristic falls below 1, or more than 2 under its start",
                members.filter(ForeignCareer::isAtAFloor).map(Conversion::who));
        note(
                "Owed an improvement by their points, which is not rolled here; add it to the file",
                members.filter(member -> member.improvements().size() < Improvement.earnedBy(member.spp()))
                        .map(Conversion::who));
        return members;
    }

    private static CrewMember member(Player player, int number, TeamList list) {
        Position position = OtherNames.position(player.position(), list).get();
        String name = player.name().isBlank() ? position.name() + " " + number : player.name();
        boolean looksHired = player.status() == Status.EXTRA
                || ForeignCareer.improvements(player).contains(Improvement.skill(Skills.LONER));
        boolean journeyman = player.status() == Status.JOURNEYMAN
                || (looksHired && list.journeymen().contains(position));
        CrewMember rookie = CrewMember.of(number, name, position).withHire(journeyman ? Hire.JOURNEYMAN : Hire.REGULAR);
        return ForeignCareer.livedBy(rookie.withSpp(player.spp()), player);
    }

    /** A file may be saved before a team has taken its journeymen on, or let them go. */
    private Crew mustered(Crew crew) {
        Crew mustered = crew.mustered(crew.list().journeymen().head(), sofar -> "Journeyman " + sofar.freeNumber());
        note(
                "Left out, as journeymen whom eleven fit players do not need",
                crew.members().removeAll(mustered.members()).map(Conversion::who));
        note(
                "Journeymen are added, to make eleven fit players",
                mustered.members().removeAll(crew.members()).map(member -> "#" + member.number()));
        return mustered;
    }

    private static String who(CrewMember member) {
        return "#" + member.number() + " " + Names.show(member.name());
    }

    private void note(String heading, Seq<String> things) {
        notes = notes.appendAll(ForeignTeam.note(heading, things));
    }
}
