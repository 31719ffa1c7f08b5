package io.github.broadside.examples.league;

import io.github.broadside.bloodbowl.crew.Crew;
import io.github.broadside.bloodbowl.league.Aftermath;
import io.github.broadside.bloodbowl.league.Coaching;
import io.github.broadside.bloodbowl.league.Deal;
import io.github.broadside.bloodbowl.league.Season;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.github.broadside.examples.terminal.Terminal;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description =
                "Takes a coach's choices after a match, in the order of these options. With none, shows what is open.",
        sortOptions = false,
        abbreviateSynopsis = true)
final class ChooseCommand implements Runnable {
    private final Terminal terminal;

    @Mixin
    LeagueOptions league = new LeagueOptions();

    @Parameters(index = "1", arity = "0..1", paramLabel = "TEAM", description = "Its name, or part of it.")
    @Nullable
    String team;

    @Option(
            names = "--match",
            paramLabel = "N",
            description = "The match that they follow; the team's latest unless given.")
    @Nullable
    Integer match;

    @Option(names = "--afresh", description = "First forgets all that was chosen after that match.")
    boolean afresh;

    @Option(names = "--re-roll-winnings", description = "A winner throws the die again.")
    boolean reRoll;

    @Option(
            names = "--improve",
            paramLabel = "NUMBER=GAIN",
            description = "A player's improvement, such as 7=Block or 7=+MA.")
    List<String> improve = new ArrayList<>();

    @Option(names = "--fire", paramLabel = "NUMBER", description = "Fires a player.")
    List<Integer> fire = new ArrayList<>();

    @Option(names = "--drop", paramLabel = "THING", description = "Gives up something that --buy buys.")
    List<String> drop = new ArrayList<>();

    @Option(
            names = "--keep",
            paramLabel = "NUMBER",
            description = "Keeps a journeyman, or a player raised from the dead.")
    List<Integer> keep = new ArrayList<>();

    @Option(names = "--hire", paramLabel = "POSITION=NAME", description = "Hires a player.")
    List<String> hire = new ArrayList<>();

    @Option(
            names = "--buy",
            paramLabel = "THING",
            description = "A re-roll, apothecary or surgeon, coach or cheerleader.")
    List<String> buy = new ArrayList<>();

    @Option(
            names = "--journeymen",
            paramLabel = "POSITION",
            description = "Where they come from, if the race has a choice.")
    @Nullable
    String journeymen;

    @Option(names = "--done", description = "There are no deals to do.")
    boolean done;

    @Option(names = "--auto", description = "Makes the choices that are left; with no TEAM, every coach's.")
    boolean auto;

    ChooseCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    static Season automatically(Season season, Seq<Integer> teams) {
        return teams.foldLeft(
                season,
                (sofar, team) -> sofar.coaching(team).bySensibleChoices().season());
    }

    @Override
    public void run() {
        String named = team;
        league.change(terminal, season -> named == null ? forEveryone(season) : forOne(season, season.team(named)));
    }

    private Bulletin forEveryone(Season season) {
        if (match != null || choices(season).nonEmpty()) {
            throw new BadInputException("Name the team that chooses: "
                    + season.teams().map(Crew::name).mkString(", "));
        }
        Seq<Integer> choosing = Bulletin.everyone(season).filter(each -> auto && season.waitsFor(each));
        Season after = automatically(season, choosing);
        return new Bulletin(
                after, choosing.map(each -> after.history(each).last()), Bulletin.everyone(after), Vector.empty());
    }

    private Bulletin forOne(Season season, int chooser) {
        Coaching coaching = match == null ? season.coaching(chooser) : season.coaching(chooser, match);
        Coaching chosen = choices(season).foldLeft(coaching, (sofar, choice) -> choice.apply(sofar));
        Season after = (auto ? chosen.bySensibleChoices() : chosen).season();
        int followed = match == null ? after.history(chooser).last().match() : match;
        Seq<Aftermath> news = after.result(followed).filter(side -> side.team() == chooser);
        return new Bulletin(after, news, Vector.of(chooser), after.lapsedSince(season));
    }

    private Vector<UnaryOperator<Coaching>> choices(Season season) {
        List<UnaryOperator<Coaching>> choices = new ArrayList<>();
        if (afresh) {
            choices.add(Coaching::afresh);
        }
        if (reRoll) {
            choices.add(Coaching::reRollingWinnings);
        }
        for (String typed : improve) {
            Vector<String> parts = halves("--improve", typed, "7=Block");
            choices.add(coaching ->
                    coaching.improving(Json.of(parts.head().replace("#", "")).integer(), parts.last()));
        }
        deals(season).forEach(deal -> choices.add(coaching -> coaching.dealing(deal)));
        String position = journeymen;
        if (position != null) {
            choices.add(coaching -> coaching.takingJourneymen(position));
        }
        if (done) {
            choices.add(Coaching::done);
        }
        return Vector.ofAll(choices);
    }

    private Vector<Deal> deals(Season season) {
        return Vector.ofAll(fire)
                .map(Deal::fire)
                .appendAll(Vector.ofAll(drop).map(thing -> Deal.drop(asset(thing, season))))
                .appendAll(Vector.ofAll(keep).map(Deal::keep))
                .appendAll(Vector.ofAll(hire)
                        .map(typed -> halves("--hire", typed, "Blitzer=Anne"))
                        .map(parts -> Deal.hire(parts.head(), parts.last())))
                .appendAll(Vector.ofAll(buy).map(thing -> Deal.buy(asset(thing, season))));
    }

    private static Deal.Asset asset(String typed, Season season) {
        return Names.choose(
                "thing",
                typed,
                Vector.of(Deal.Asset.values()),
                asset -> asset.title(season.rules().medic()));
    }

    private static Vector<String> halves(String option, String typed, String example) {
        Vector<String> parts = Vector.of(typed.split("=", 2));
        if (parts.size() < 2) {
            throw new BadInputException(
                    "Write " + option + " " + Names.show(typed) + " in two parts, as in " + example);
        }
        return parts;
    }
}
