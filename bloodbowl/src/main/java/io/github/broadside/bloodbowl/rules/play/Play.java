package io.github.broadside.bloodbowl.rules.play;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.Blame;
import io.github.broadside.bloodbowl.BloodBowlEvent;
import io.github.broadside.bloodbowl.BloodBowlParts;
import io.github.broadside.bloodbowl.BloodBowlRefusal.NotYourPlayer;
import io.github.broadside.bloodbowl.BloodBowlRules;
import io.github.broadside.bloodbowl.Blunder;
import io.github.broadside.bloodbowl.Gait;
import io.github.broadside.bloodbowl.PlayEvent.Moved;
import io.github.broadside.bloodbowl.PlayEvent.SkillStruck;
import io.github.broadside.bloodbowl.PlayEvent.SkillUsed;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.Skill;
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
import io.github.broadside.bloodbowl.state.Question;
import io.github.broadside.bloodbowl.state.Step;
import io.github.broadside.bloodbowl.state.Stores;
import io.github.broadside.bloodbowl.state.Tag;
import io.github.broadside.bloodbowl.state.Throwing;
import io.github.broadside.bloodbowl.state.Turn;
import io.github.broadside.bloodbowl.state.UnderWay;
import io.github.broadside.core.Game;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Refusals;
import io.github.broadside.core.Result;
import io.github.broadside.core.Umpire;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Roll;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The working copy of a match while one action is carried out. It is made from a state, changed by the rules, and
 * frozen into the next state, and never outlives the call that made it. Its parts are immutable values.
 */
public final class Play {
    private static final Umpire NO_DICE = Umpire.silent(roll -> {
        throw new IllegalStateException("Looking at a state throws no dice");
    });

    /** Exact odds can follow a roll or two for each of so many. */
    private static final int FEW_PLAYERS = 2;

    private final Umpire umpire;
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
    private List<Step> pending;
    private int toAct = Game.NOBODY;
    private @Nullable Ending ending;
    private boolean oddsEnded;

    public Play(BloodBowlPosition state, Umpire umpire) {
        this.umpire = umpire;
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
        pending = state.underWay().pending();
        ending = state.ending();
    }

    /** A copy for questions that change nothing. */
    public static Play looking(BloodBowlPosition state) {
        return new Play(state, NO_DICE);
    }

    public BloodBowlPosition freeze() {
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

    public boolean isRunning() {
        return toAct == Game.NOBODY && ending == null && !oddsEnded;
    }

    /** Says that a whole crowd may be about to roll, or to be thrown the ball. If this is a question of odds, it is answered up to here. */
    public boolean oddsEndAt(String point) {
        oddsEnded = board.onRaft().size() > FEW_PLAYERS && umpire.oddsEndAt(point);
        return oddsEnded;
    }

    public Step pop() {
        Step next = pending.head();
        pending = pending.tail();
        return next;
    }

    /** Puts a step ahead of all that is pending. A null is nothing to do. */
    public void then(@Nullable Step next) {
        if (next != null) {
            pending = pending.prepend(next);
        }
    }

    /** Puts steps, in this order, ahead of all that is pending. */
    public void then(@Nullable Step... next) {
        for (int i = next.length - 1; i >= 0; i--) {
            then(next[i]);
        }
    }

    public void thenAll(Seq<? extends Step> next) {
        pending = pending.prependAll(next);
    }

    /** The very next step. */
    public Step next() {
        return pending.head();
    }

    /** Whether the very next step is of a kind. */
    public boolean isNext(Class<? extends Step> kind) {
        return kind.isInstance(pending.head());
    }

    /** Gives up what is pending before the next step of a kind. */
    public void skipTo(Class<? extends Step> kind) {
        pending = pending.dropUntil(kind::isInstance);
    }

    public void ask(Question question, int seat) {
        then(question);
        toAct = seat;
    }

    public void end(Ending how) {
        ending = how;
        pending = List.empty();
        turn = null;
        acting = null;
        block = null;
        throwing = null;
    }

    // Dice and events

    public Dice dice() {
        return umpire;
    }

    /** How the match has ended by a club's own way to win, if it has. */
    public Option<Result> ownVictory() {
        return BloodBowlParts.VICTORY.isChangedBy(rules())
                ? rules().victory(BloodBowlParts.VICTORY, freeze(), List.of(crewName(0), crewName(1)), umpire)
                : Option.none();
    }

    public <T> T roll(Roll<T> roll) {
        return umpire.roll(roll);
    }

    public void tell(BloodBowlEvent event) {
        umpire.tell(event);
    }

    /** Tells that a player uses a skill. */
    public void tellUse(String player, Skill skill) {
        tell(new SkillUsed(player, skill));
    }

    /** Tells what a skill did to a player. */
    public void tell(String player, Skill skill, String effect) {
        tell(new SkillStruck(player, skill, effect));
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

    /** Moves a player to an empty raft square, with no roll. */
    public void move(Pirate player, Square to, Gait gait) {
        tell(new Moved(player.name(), player.at(), to, gait));
        update(player, now -> now.on(to));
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
