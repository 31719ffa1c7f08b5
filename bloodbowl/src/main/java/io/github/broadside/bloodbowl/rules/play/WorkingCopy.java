package io.github.broadside.bloodbowl.rules.play;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.Blame;
import io.github.broadside.bloodbowl.BloodBowlRefusal.NotYourPlayer;
import io.github.broadside.bloodbowl.BloodBowlRules;
import io.github.broadside.bloodbowl.Blunder;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.Topic;
import io.github.broadside.bloodbowl.Venue;
import io.github.broadside.bloodbowl.Weather;
import io.github.broadside.bloodbowl.crew.Crew;
import io.github.broadside.bloodbowl.state.Activation;
import io.github.broadside.bloodbowl.state.Ball;
import io.github.broadside.bloodbowl.state.Blocking;
import io.github.broadside.bloodbowl.state.BloodBowlPosition;
import io.github.broadside.bloodbowl.state.Board;
import io.github.broadside.bloodbowl.state.Clock;
import io.github.broadside.bloodbowl.state.Dugout;
import io.github.broadside.bloodbowl.state.Ending;
import io.github.broadside.bloodbowl.state.Fixture;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Step;
import io.github.broadside.bloodbowl.state.Stores;
import io.github.broadside.bloodbowl.state.Tag;
import io.github.broadside.bloodbowl.state.Throwing;
import io.github.broadside.bloodbowl.state.Turn;
import io.github.broadside.bloodbowl.state.UnderWay;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Refusals;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The parts of a match as the rules read and replace them, each an immutable value. It throws no dice, tells nothing and
 * knows nothing of what is to come: that is {@link Play}.
 */
public abstract sealed class WorkingCopy permits Play {
    private final Fixture fixture;
    private Dugout home;
    private Dugout away;
    private Clock clock;
    private Board board;
    private Ball ball;
    private @Nullable Turn turn;
    private @Nullable Activation acting;
    private @Nullable Blocking block;
    private @Nullable Throwing throwing;

    WorkingCopy(BloodBowlPosition state) {
        fixture = state.fixture();
        home = state.home();
        away = state.away();
        clock = state.clock();
        board = state.board();
        ball = state.ball();
        turn = state.underWay().turn();
        acting = state.underWay().acting();
        block = state.underWay().block();
        throwing = state.underWay().throwing();
    }

    BloodBowlPosition freeze(List<Step> pending, int toAct, @Nullable Ending ending) {
        return new BloodBowlPosition(
                fixture,
                home,
                away,
                clock,
                board,
                ball,
                new UnderWay(turn, acting, block, throwing, pending),
                toAct,
                ending);
    }

    void dropAllUnderWay() {
        turn = null;
        acting = null;
        block = null;
        throwing = null;
    }

    // The match

    public Fixture fixture() {
        return fixture;
    }

    public BloodBowlRules rules() {
        return fixture.rules();
    }

    public Venue venue() {
        return rules().venue();
    }

    /** The venue as an event names it: not at all, if it is the raft. */
    public Option<Venue> scenery() {
        return venue() == Venue.RAFT ? Option.none() : Option.some(venue());
    }

    public Clock clock() {
        return clock;
    }

    public void set(Clock changed) {
        clock = changed;
    }

    public int kicking() {
        return clock.kicking();
    }

    public int receiving() {
        return 1 - clock.kicking();
    }

    /** Whether somebody has scored, so that what is left of the turn is not played. */
    public boolean isDriveOver() {
        return clock.phase() == Clock.Phase.TOUCHDOWN;
    }

    public Weather weather() {
        return clock.weather();
    }

    public Dugout dugout(int seat) {
        return seat == 0 ? home : away;
    }

    public void set(int seat, Dugout changed) {
        if (seat == 0) {
            home = changed;
        } else {
            away = changed;
        }
    }

    public Crew roster(int seat) {
        return dugout(seat).crew();
    }

    public String crewName(int seat) {
        return dugout(seat).name();
    }

    public Stores stores(int seat) {
        return dugout(seat).stores();
    }

    public void set(int seat, Stores changed) {
        set(seat, dugout(seat).with(changed));
    }

    // Players and the ball

    public Board board() {
        return board;
    }

    public void set(Board changed) {
        board = changed;
    }

    /** A player as he is now. */
    public Pirate player(String name) {
        return present(board.find(name), name);
    }

    /** Those of a crew who pass a test, in order of number. */
    public List<Pirate> crew(int seat, Predicate<Pirate> test) {
        return board.crew(seat, test);
    }

    /** The players on the raft next to a square who pass a test. */
    public List<Pirate> around(Square square, Predicate<Pirate> test) {
        return board.around(square, test);
    }

    public int zonesOn(Pirate player) {
        return board.tackleZones(player.at(), player.seat());
    }

    /** Why a name is not that of one of a coach's own players, or else whatever is wrong with that player. */
    public @Nullable Refusal whyNotOwn(int seat, String name, Function<Pirate, @Nullable Refusal> whyNot) {
        Pirate player = board.find(name);
        if (player == null) {
            return new Refusals.NoSuchPiece(name);
        }
        return player.seat() == seat ? whyNot.apply(player) : new NotYourPlayer(name);
    }

    public void update(Pirate player, UnaryOperator<Pirate> change) {
        board = board.with(change.apply(player(player.name())));
    }

    public void tag(Pirate player, Tag tag) {
        update(player, now -> now.tagged(tag));
    }

    public void untag(Pirate player, Tag tag) {
        if (player(player.name()).is(tag)) {
            update(player, now -> now.untagged(tag));
        }
    }

    public Ball ball() {
        return ball;
    }

    public void set(Ball changed) {
        ball = changed;
    }

    public boolean hasBall(Pirate player) {
        return player.name().equals(ball.carrier());
    }

    public @Nullable Pirate carrier() {
        String name = ball.carrier();
        return name == null ? null : player(name);
    }

    // The turn

    public Turn turn() {
        return present(turn, "turn");
    }

    public void setTurn(@Nullable Turn changed) {
        turn = changed;
    }

    public boolean isTurnOf(int seat) {
        return turn != null && turn.seat() == seat;
    }

    public boolean isActive(Pirate player) {
        return isTurnOf(player.seat());
    }

    public boolean turnHasEnded() {
        return turn != null && turn.ended();
    }

    /** A player's mishap ends the turn, if it is his crew's. */
    public void turnoverBy(Pirate player, Blunder blunder) {
        if (isActive(player)) {
            turn = turn().lostTo(new Blame(player.name(), blunder));
        }
    }

    public Activation acting() {
        return present(acting, "action");
    }

    public @Nullable Activation actingIfAny() {
        return acting;
    }

    public void setActing(@Nullable Activation changed) {
        acting = changed;
    }

    public Pirate actor() {
        return player(acting().player());
    }

    public ActionType doing() {
        return acting().type();
    }

    public boolean isBlitz() {
        return acting != null && acting.type() == ActionType.BLITZ;
    }

    /** The action under way goes no further. */
    public void endAction() {
        acting = acting().at(Activation.Stage.OVER);
    }

    public Blocking block() {
        return present(block, "block");
    }

    public boolean isBlockThrown() {
        return block != null && !block.dice().isEmpty();
    }

    public void setBlock(@Nullable Blocking changed) {
        block = changed;
    }

    public Pirate attacker() {
        return player(block().attacker());
    }

    public Pirate defender() {
        return player(block().defender());
    }

    public Throwing throwing() {
        return present(throwing, "throw");
    }

    public void setThrowing(@Nullable Throwing changed) {
        throwing = changed;
    }

    public Pirate thrower() {
        return player(throwing().thrower());
    }

    private static <T> T present(@Nullable T value, String what) {
        if (value == null) {
            throw new IllegalStateException("There is no " + what);
        }
        return value;
    }

    /** A question for the coach of a player, about him. */
    public Prompt about(String player, Topic topic, String subject) {
        return new Prompt(topic, player(player).seat(), player, subject);
    }
}
