package io.github.broadside.bloodbowl;

import io.github.broadside.bloodbowl.crew.Crew;
import io.github.broadside.bloodbowl.crew.Crews;
import io.github.broadside.bloodbowl.crew.Swashbuckler;
import io.github.broadside.bloodbowl.crew.TeamLists;
import io.github.broadside.bloodbowl.setup.Ashore;
import io.github.broadside.bloodbowl.setup.Deployment;
import io.github.broadside.bloodbowl.setup.PositionReader;
import io.github.broadside.bloodbowl.setup.Scenarios;
import io.github.broadside.bloodbowl.state.Fixture;
import io.github.broadside.core.Game;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Setup;
import io.github.broadside.core.text.BadInputException;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.function.UnaryOperator;

/** A match ready to be started: two crews or a drawn position, and house rules. Start from {@link BloodBowl#game()}. */
public final class BloodBowlSetup implements Setup<BloodBowlState, BloodBowlAction> {

    /** One side: the scenario's crew, a caller's own in its place, and the changes to whichever of them plays. */
    private record Side(Crew usual, Option<Crew> own, Vector<UnaryOperator<Crew>> changes) {
        static Side of(Crew usual) {
            return new Side(usual, Option.none(), Vector.empty());
        }

        Side usually(Crew crew) {
            return new Side(crew, own, changes);
        }

        Side playedBy(Crew crew) {
            return new Side(usual, Option.some(crew), changes);
        }

        Side changedBy(UnaryOperator<Crew> change) {
            return new Side(usual, own, changes.append(change));
        }

        boolean isGiven() {
            return own.isDefined() || changes.nonEmpty();
        }

        Crew crew(Venue venue) {
            return changes.foldLeft(
                    own.getOrElse(() -> Ashore.named(usual, venue)), (crew, change) -> change.apply(crew));
        }
    }

    /** The house rules, and whoever the caller has put up for hire. */
    private record Terms(BloodBowlRules rules, Option<Seq<Swashbuckler>> forHire) {
        /** Swashbucklers come with the contraband. Star players are the caller's to supply. */
        Fixture fixture() {
            return new Fixture(
                    rules,
                    forHire.getOrElse(rules.market() == Market.CONTRABAND ? Swashbuckler.all() : Vector.empty()));
        }
    }

    private record Sides(Side home, Side away, Option<String> position) {}

    private final Sides sides;
    private final Terms terms;
    private final Vector<Skill> ownSkills;
    private final boolean checksCrews;

    private BloodBowlSetup(Sides sides, Terms terms, Vector<Skill> ownSkills, boolean checksCrews) {
        this.sides = sides;
        this.terms = terms;
        this.ownSkills = ownSkills;
        this.checksCrews = checksCrews;
    }

    static BloodBowlSetup standard() {
        var sides = new Sides(
                Side.of(Crews.readyMade(TeamLists.HUMAN)), Side.of(Crews.readyMade(TeamLists.ORC)), Option.none());
        return new BloodBowlSetup(sides, new Terms(BloodBowlRules.standard(), Option.none()), Vector.empty(), true);
    }

    /**
     * Starts from two ready-made crews, named as in {@code dark-elf-v-orc}; any other name is a {@link
     * BadInputException}. Crews or a position of one's own are kept, whether they are given before or after.
     */
    public BloodBowlSetup scenario(String name) {
        Seq<Crew> crews = Scenarios.crews(name);
        return with(sides.home.usually(crews.head()), sides.away.usually(crews.last()));
    }

    /** With these crews in place of the scenario's. */
    public BloodBowlSetup crews(Crew home, Crew away) {
        return with(sides.home.playedBy(home), sides.away.playedBy(away));
    }

    /** With a change to the home crew, whether that is chosen before or after. */
    public BloodBowlSetup home(UnaryOperator<Crew> change) {
        return with(sides.home.changedBy(change), sides.away);
    }

    /** With a change to the away crew, whether that is chosen before or after. */
    public BloodBowlSetup away(UnaryOperator<Crew> change) {
        return with(sides.home, sides.away.changedBy(change));
    }

    private BloodBowlSetup with(Side home, Side away) {
        return new BloodBowlSetup(new Sides(home, away, sides.position), terms, ownSkills, checksCrews);
    }

    /** Letting crews play that no league would allow: too few players, say, or skills that they could not learn. */
    public BloodBowlSetup withAnyCrews() {
        return new BloodBowlSetup(sides, terms, ownSkills, false);
    }

    /**
     * Starting from a drawn position, in place of the scenario. It has its own players, so it is refused together with
     * {@link #crews}, {@link #home} or {@link #away}. Any state prints in this form.
     *
     * <pre>
     * turn: home
     * home: orc, turn 3, score 1, rerolls 2, surgeon, lifebuoy
     *      9   10   11   12
     * 7    .   .    .    H2
     * 8    o   H1   A1   a2
     * H1: Blitzer, guard
     * A1: 8/2/3/7, dodge
     * A3 at 20,4: stunned
     * </pre>
     *
     * <p>The grid may be any part of the raft and water, with x above and y to the left. A player in lower case is
     * prone, a star after him is the ball in his hands, and {@code o} is the ball lying loose. He is 6/3/3/8 unless his
     * line gives a position of his team's, or figures; it may also give skills, a {@link PlayerStatus}, {@code ball},
     * {@code acted}, {@code dazed}, {@code rooted}, {@code thrall}, {@code niggle} and {@code race NAME}. A crew's line
     * may also give {@code fame N} and any contraband. The other lines are {@code weather}, {@code half}, {@code ball}
     * and {@code first-kicker}; {@code kick-off: home} or {@code set-up: home} in place of {@code turn} starts there,
     * with that crew kicking. A semicolon ends a line, and {@code #} starts a comment.
     */
    public BloodBowlSetup position(String drawing) {
        return new BloodBowlSetup(
                new Sides(sides.home, sides.away, Option.some(drawing)), terms, ownSkills, checksCrews);
    }

    /** With a caller's own skills, for a drawn position to name. */
    public BloodBowlSetup knowing(Skill... skills) {
        return new BloodBowlSetup(sides, terms, ownSkills.appendAll(Vector.of(skills)), checksCrews);
    }

    /** With these Swashbucklers for hire, and no others. They are the classic edition's star players, of whom it has none of its own. */
    public BloodBowlSetup swashbucklers(Iterable<Swashbuckler> forHire) {
        return new BloodBowlSetup(
                sides, new Terms(terms.rules, Option.some(Vector.ofAll(forHire))), ownSkills, checksCrews);
    }

    /** With a change to the house rules. */
    public BloodBowlSetup rules(UnaryOperator<BloodBowlRules> change) {
        return new BloodBowlSetup(sides, new Terms(change.apply(terms.rules), terms.forHire), ownSkills, checksCrews);
    }

    @Override
    public BloodBowlSetup rule(String name, String value) {
        return rules(rules -> rules.with(name, value));
    }

    @Override
    public Game<BloodBowlState, BloodBowlAction> game() {
        return BloodBowl.GAME;
    }

    @Override
    public Either<Refusal, BloodBowlState> layOut() {
        Fixture fixture = terms.fixture();
        Venue venue = terms.rules.venue();
        if (sides.position.isDefined()) {
            return sides.home.isGiven() || sides.away.isGiven()
                    ? Either.left(new BloodBowlRefusal.PositionAndCrews())
                    : PositionReader.read(sides.position.get(), fixture, ownSkills.appendAll(Skills.all()));
        }
        return Deployment.of(fixture, sides.home.crew(venue), sides.away.crew(venue), checksCrews);
    }
}
