package io.github.broadside.bloodbowl.league;

import io.github.broadside.bloodbowl.Concession;
import io.github.broadside.bloodbowl.crew.Crew;
import io.github.broadside.bloodbowl.crew.CrewMember;
import io.github.broadside.bloodbowl.crew.Hire;
import io.github.broadside.bloodbowl.crew.Injury;
import io.github.broadside.bloodbowl.crew.Position;
import io.github.broadside.bloodbowl.crew.Stats;
import io.github.broadside.bloodbowl.crew.Swashbuckler;
import io.github.broadside.bloodbowl.league.SheetLine.Guest;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.github.broadside.core.text.Phrases;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.function.ToIntFunction;

/**
 * One team's side of a {@link MatchSheet}.
 *
 * @param spent what it took from its treasury for inducements
 * @param mvps the numbers of those who took its awards; any that are not given are drawn
 */
record SheetSide(
        Option<String> team,
        int score,
        int fame,
        int spent,
        Concession concession,
        Vector<Integer> mvps,
        Vector<Integer> winningsDice,
        Vector<Integer> fanDice,
        Vector<SheetLine> lines) {
    /** What a hired player is matters no more once the match is over. */
    private static final Position HIRED = Position.of("Hired", Stats.of(6, 3, 3, 8));

    static SheetSide of(ScoreSheet sheet) {
        Vector<SheetLine> lines = sheet.crew().available().toVector().map(member -> {
            Performance did = sheet.performance(member.number());
            return SheetLine.of(member, Recruiting.canRot(member) ? did : did.withoutRot());
        });
        return new SheetSide(
                Option.some(sheet.crew().name()),
                sheet.score(),
                sheet.fame(),
                sheet.booty(),
                sheet.concession(),
                Vector.empty(),
                Vector.empty(),
                Vector.empty(),
                lines);
    }

    SheetSide excused() {
        return new SheetSide(team, score, fame, spent, Concession.EXCUSED, mvps, winningsDice, fanDice, lines);
    }

    Option<SheetLine> line(int number) {
        return lines.find(line -> line.number() == number);
    }

    int total(ToIntFunction<Performance> deed) {
        return lines.map(line -> deed.applyAsInt(line.performance())).sum().intValue();
    }

    /** As it is stored: with every name, with the awards that were drawn, and with no blank lines. */
    SheetSide settled(CrewReport report) {
        Crew played = report.sheet().crew();
        Vector<Integer> awarded = report.events(LeagueEvent.MostValuable.class)
                .map(LeagueEvent.MostValuable::number)
                .toVector();
        Vector<SheetLine> named = played.members()
                .toVector()
                .sortBy(CrewMember::number)
                .map(member -> line(member.number())
                        .getOrElse(SheetLine.of(member, Performance.NONE))
                        .named(member.name()))
                .filter(line -> !line.isBlank() || awarded.contains(line.number()));
        return new SheetSide(
                Option.some(played.name()), score, fame, spent, concession, awarded, winningsDice, fanDice, named);
    }

    /** Its sheet for the steps after the match, provided that it fits the team as it then stood. */
    ScoreSheet played(Crew crew, SheetSide opponents) {
        for (String other : team.filter(name -> !Names.same(name, crew.name()))) {
            throw new BadInputException("its side of the sheet is headed " + Names.show(other));
        }
        if (total(Performance::touchdowns) > score) {
            throw new BadInputException("its score is " + score + ", but its players have "
                    + Phrases.count(total(Performance::touchdowns), "touchdown"));
        }
        Vector<Integer> numbers = lines.map(SheetLine::number);
        for (int twice : numbers.find(number -> numbers.count(number::equals) > 1)) {
            throw new BadInputException("#" + twice + " has two lines");
        }
        int stars = lines.count(line -> line.guest().contains(Guest.STAR));
        if (stars > Swashbuckler.MOST_IN_A_CREW) {
            throw new BadInputException(
                    "it has " + stars + " stars, but a team may hire " + Swashbuckler.MOST_IN_A_CREW);
        }
        Crew fielded = lines.foldLeft(
                crew,
                (sofar, line) ->
                        line.guest().fold(() -> sofar, guest -> sofar.with(guest(line, guest, sofar, opponents))));
        ScoreSheet sheet = ScoreSheet.of(fielded)
                .withScore(score)
                .withFame(fame)
                .withBooty(spent)
                .withConcession(concession);
        for (SheetLine line : lines) {
            requireFit(line, fielded);
            sheet = sheet.with(line.number(), blank -> line.performance());
        }
        return sheet;
    }

    private static void requireFit(SheetLine line, Crew crew) {
        String who = "#" + line.number() + line.name().fold(() -> "", name -> " " + Names.show(name));
        CrewMember member = crew.member(line.number())
                .getOrElseThrow(
                        () -> new BadInputException(who + " is not on the roster, and is not marked \"hired\""));
        if (line.name().exists(name -> !Names.same(name, member.name()))) {
            throw new BadInputException(
                    "the sheet has " + who + ", but " + Names.show(member.name()) + " wears that number");
        }
        if (member.missesNextGame()) {
            throw new BadInputException(who + " is injured, and misses this match");
        }
    }

    private static CrewMember guest(SheetLine line, Guest guest, Crew crew, SheetSide opponents) {
        for (CrewMember wearer : crew.member(line.number())) {
            throw new BadInputException(
                    "#" + line.number() + " is " + Names.show(wearer.name()) + ", so no hired player can wear it");
        }
        Position position = guest == Guest.RAISED ? zombie(crew, opponents) : HIRED;
        String name = line.name().getOrElse(position.name() + " " + line.number());
        return CrewMember.of(line.number(), name, position).withHire(guest.hire());
    }

    private static Position zombie(Crew crew, SheetSide opponents) {
        boolean someoneDied =
                opponents.lines.exists(line -> line.performance().injuries().contains(Injury.DEAD));
        boolean isFirst = !crew.members().exists(member -> member.hire() == Hire.RAISED);
        return crew.list()
                .zombie()
                .filter(any -> someoneDied && isFirst)
                .getOrElseThrow(
                        () -> new BadInputException(
                                "only a team that raises the dead has a \"raised\" player, once a match, and only if an opponent died"));
    }
}
