package io.github.broadside.bloodbowl.forms;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.BlockResult;
import io.github.broadside.bloodbowl.BloodBowl;
import io.github.broadside.bloodbowl.BloodBowlAction.LeapTo;
import io.github.broadside.bloodbowl.BloodBowlAction.RunTo;
import io.github.broadside.bloodbowl.BloodBowlAction.SetUp;
import io.github.broadside.bloodbowl.BloodBowlState;
import io.github.broadside.bloodbowl.Contraband;
import io.github.broadside.bloodbowl.Formation;
import io.github.broadside.bloodbowl.Placement;
import io.github.broadside.bloodbowl.Player;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.Route;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.Topic;
import io.github.broadside.bloodbowl.rules.BloodBowlReferee;
import io.github.broadside.bloodbowl.rules.Rehearsal;
import io.github.broadside.bloodbowl.rules.kickoff.SettingUp;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.state.BloodBowlPosition;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Throwing;
import io.github.broadside.dice.Fraction;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/** What a coach may point at besides the menu. The rules decide which of it is legal. */
final class Candidates {
    static final Seq<Square> EVERY_SQUARE = Vector.rangeClosed(0, Square.WIDTH + 1)
            .flatMap(y -> Vector.rangeClosed(0, Square.LENGTH + 1).map(x -> Square.at(x, y)));

    /** For each seat, its line of scrimmage and then the two rows behind that. */
    private static final Seq<Seq<Square>> SAFEST = Vector.range(0, 2).map(seat -> {
        Seq<Square> line = EVERY_SQUARE.filter(square -> square.isOnLineOf(seat));
        return Vector.range(0, 3).flatMap(back -> line.map(square -> square.plus(seat == 0 ? -back : back, 0)));
    });

    /** For each seat, its half in four: the line of scrimmage, the rest of the middle, and the two wide zones. */
    private static final Seq<Seq<Seq<Square>>> ZONES = Vector.range(0, 2).map(seat -> {
        Seq<Square> half = Array.ofAll(EVERY_SQUARE).filter(square -> square.isInHalfOf(seat));
        return Array.of(
                half.filter(square -> square.isOnLineOf(seat)),
                half.reject(square -> square.isOnLineOf(seat) || square.isInWideZone()),
                half.filter(square -> square.isInWideZone() && square.y() <= Square.WIDTH / 2),
                half.filter(square -> square.isInWideZone() && square.y() > Square.WIDTH / 2));
    });

    private static final Seq<Skill> BEYOND_THE_DICE =
            Vector.of(Skills.CHAINSAW, Skills.DAUNTLESS, Skills.FOUL_APPEARANCE, Skills.JUGGERNAUT, Skills.WRESTLE);

    private Candidates() {}

    static Predicate<BloodBowlState> asking(Topic... topics) {
        EnumSet<Topic> wanted = EnumSet.copyOf(Arrays.asList(topics));
        return state -> state.prompt().exists(prompt -> wanted.contains(prompt.topic()));
    }

    static Predicate<BloodBowlState> actorHas(Skill skill) {
        return asking(Topic.ACTION).and(askedOfOneWith(skill));
    }

    static Predicate<BloodBowlState> mayFire(Contraband weapon) {
        return asking(Topic.TURN, Topic.LAST_SHOT)
                .and(state -> state.stock(state.prompt().get().seat(), weapon) > 0);
    }

    static boolean hasSomethingToThrow(BloodBowlState state) {
        return state.action().contains(ActionType.BOMB) || state.carrier().equals(state.actor());
    }

    /** The players beside the actor who could be thrown. */
    static Seq<String> missiles(BloodBowlState state) {
        var match = (BloodBowlPosition) state;
        return match.board()
                .around(state.actor().flatMap(Player::square).get(), player -> player.has(Skills.RIGHT_STUFF))
                .map(Player::name);
    }

    static Seq<Player> ownPlayers(BloodBowlState state) {
        return state.players(state.prompt().get().seat());
    }

    /** The player whom the question is about has a skill. */
    static Predicate<BloodBowlState> askedOfOneWith(Skill skill) {
        return state -> state.prompt()
                .map(Prompt::player)
                .exists(name -> !name.isEmpty() && state.player(name).has(skill));
    }

    static Seq<Route> routes(BloodBowlState state) {
        return state.actor().toVector().flatMap(actor -> state.routes(actor.name()));
    }

    static Function<RunTo, Option<Fraction>> chancesOfRuns(BloodBowlState state) {
        Seq<Route> routes = routes(state);
        return run ->
                routes.find(route -> route.destination().equals(run.square())).map(Route::chance);
    }

    /** A dive has no one chance: what comes of it is the overboard table's to say. */
    static Option<Fraction> chanceOfStep(BloodBowlState state, Square to) {
        boolean dives = to.isWater() && state.actor().exists(Player::isOnRaft);
        return Option.when(!dives, () -> Rehearsal.chanceOfStep((BloodBowlPosition) state, to));
    }

    static Option<Fraction> chanceOfLeap(BloodBowlState state, LeapTo leap) {
        return Option.when(leap.square().isRaft(), () -> Rehearsal.chanceOfLeap((BloodBowlPosition) state, leap));
    }

    /** By the block dice as first thrown. Where a skill may come before them, or change what they mean, there is no one chance. */
    static Option<Fraction> chanceOfFelling(BloodBowlState state, String name) {
        Player attacker = state.actor().get();
        Player defender = state.player(name);
        boolean plain = !BEYOND_THE_DICE.exists(skill -> attacker.has(skill) || defender.has(skill));
        return Option.when(
                        plain,
                        () -> state.blockFrom(
                                attacker.square().get(),
                                attacker.name(),
                                name,
                                state.action().contains(ActionType.BLITZ)))
                .filter(any -> state.movementLeft() > 0 || !state.action().contains(ActionType.BLITZ))
                .map(block -> block.map(
                                result -> result == BlockResult.DEFENDER_DOWN || result == BlockResult.BOTH_DOWN)
                        .odds()
                        .of(true));
    }

    /** Only the ball has one chance, and only when a team-mate stands there to catch it. */
    static Option<Fraction> chanceOfGiving(BloodBowlState state, Option<Player> receiver, Throwing.Style style) {
        var match = (BloodBowlPosition) state;
        return receiver.filter(mate -> mate.isStanding()
                        && mate.seat() == match.toAct()
                        && !state.action().contains(ActionType.BOMB))
                .map(mate -> Rehearsal.chanceOfGiving(match, match.player(mate.name()), style));
    }

    static Seq<String> skillsOf(BloodBowlState state, String name) {
        var match = (BloodBowlPosition) state;
        Seq<Pirate> named =
                match.board().crew(match.toAct(), player -> player.name().equals(name));
        return named.isEmpty() ? Vector.empty() : named.head().skills().map(Skill::id);
    }

    /** Any reserve will do if one will. */
    static Seq<String> nextToSetUp(BloodBowlState state, Seq<String> players, Seq<Square> squares) {
        Seq<String> rest = reserves(state).filter(isNoneOf(players));
        return rest.nonEmpty() && canBeFinished(state, players.append(rest.head()), squares) ? rest : Vector.empty();
    }

    /** The rules treat a zone's empty squares alike, so one of each is tried. */
    static Seq<Square> squaresToSetUpOn(BloodBowlState state, Seq<String> players, Seq<Square> squares) {
        Predicate<Square> isFree = isNoneOf(squares);
        return ZONES.get(state.prompt().get().seat())
                .map(zone -> zone.filter(isFree))
                .filter(zone -> zone.nonEmpty() && canBeFinished(state, players, squares.append(zone.head())))
                .reduceOption(Seq::appendAll)
                .getOrElse(Vector.empty());
    }

    /** If any way to finish a set-up is legal, so is the one that fills the line first and keeps out of the wide zones. */
    private static boolean canBeFinished(BloodBowlState state, Seq<String> players, Seq<Square> squares) {
        int seat = state.prompt().get().seat();
        int fielded = Math.max(players.size(), Formation.WEDGE.squares(seat).size());
        List<String> crew = players.toJavaList();
        crew.addAll(reserves(state).filter(isNoneOf(players)).asJava());
        List<Square> places = squares.toJavaList();
        places.addAll(SAFEST.get(seat).filter(isNoneOf(squares)).asJava());
        Seq<Placement> all = Array.tabulate(
                Math.min(fielded, Math.min(crew.size(), places.size())),
                each -> new Placement(crew.get(each), places.get(each)));
        return BloodBowl.GAME.check(state, new SetUp(all)).isEmpty();
    }

    private static <T> Predicate<T> isNoneOf(Seq<T> taken) {
        Set<T> set = new LinkedHashSet<>(taken.asJava());
        return each -> !set.contains(each);
    }

    private static Seq<String> reserves(BloodBowlState state) {
        var match = (BloodBowlPosition) state;
        return BloodBowlReferee.asked(match) instanceof SettingUp rule
                ? rule.available(Play.looking(match)).map(Player::name)
                : Vector.empty();
    }
}
