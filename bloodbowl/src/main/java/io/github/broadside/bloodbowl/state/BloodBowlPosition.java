package io.github.broadside.bloodbowl.state;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.BlockFace;
import io.github.broadside.bloodbowl.BloodBowl;
import io.github.broadside.bloodbowl.BloodBowlRules;
import io.github.broadside.bloodbowl.BloodBowlState;
import io.github.broadside.bloodbowl.Concession;
import io.github.broadside.bloodbowl.Contraband;
import io.github.broadside.bloodbowl.Player;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.Weather;
import io.github.broadside.bloodbowl.crew.Crew;
import io.github.broadside.bloodbowl.crew.Swashbuckler;
import io.github.broadside.bloodbowl.state.Question.AskReRoll;
import io.github.broadside.bloodbowl.state.Task.BeginMatch;
import io.github.broadside.core.Game;
import io.github.broadside.core.Refusals;
import io.github.broadside.core.Result;
import io.github.broadside.core.text.BadInputException;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** A match at one moment. Its components are the save format. */
public record BloodBowlPosition(
        Fixture fixture,
        Dugout home,
        Dugout away,
        Clock clock,
        Board board,
        Ball ball,
        UnderWay underWay,
        int toAct,
        @Nullable Ending ending)
        implements BloodBowlState {
    /** Two crews in their dugouts, with nothing yet rolled. */
    public static BloodBowlPosition beforeTheMatch(Fixture fixture, Crew home, Crew away) {
        Seq<Pirate> players = home.available()
                .map(member -> Pirate.of(0, member))
                .appendAll(away.available().map(member -> Pirate.of(1, member)));
        return new BloodBowlPosition(
                fixture,
                Dugout.of(home),
                Dugout.of(away),
                Clock.BEFORE_THE_MATCH.under(fixture.rules().venue().fairWeather()),
                Board.of(players),
                Ball.OUT_OF_PLAY,
                UnderWay.startingWith(new BeginMatch()),
                Game.NOBODY,
                null);
    }

    private static void requireSeat(int seat) {
        if (seat != 0 && seat != 1) {
            throw new IllegalArgumentException("The seats are 0 and 1, not " + seat);
        }
    }

    public Dugout dugout(int seat) {
        requireSeat(seat);
        return seat == 0 ? home : away;
    }

    /** The question that play waits at, if it does. */
    public @Nullable Question question() {
        return toAct != Game.NOBODY && underWay.pending().head() instanceof Question asked ? asked : null;
    }

    /** What the roll that play waits at can be made again with. */
    public Seq<String> reRollsOnOffer() {
        return question() instanceof AskReRoll asked ? asked.sources() : List.empty();
    }

    @Override
    public BloodBowlRules rules() {
        return fixture.rules();
    }

    @Override
    public Crew crew(int seat) {
        return dugout(seat).crew();
    }

    @Override
    public int score(int seat) {
        return dugout(seat).score();
    }

    @Override
    public int turn(int seat) {
        return dugout(seat).turn();
    }

    @Override
    public int reRolls(int seat) {
        return dugout(seat).stores().allReRolls();
    }

    @Override
    public int stock(int seat, Contraband contraband) {
        return dugout(seat).stores().stock(contraband);
    }

    @Override
    public boolean hasSurgeon(int seat) {
        return dugout(seat).stores().surgeon();
    }

    @Override
    public int fame(int seat) {
        return dugout(seat).fame();
    }

    @Override
    public int bootyConverted(int seat) {
        return dugout(seat).converted();
    }

    @Override
    public int piecesOfEight(int seat) {
        return dugout(seat).piecesOfEight();
    }

    @Override
    public Seq<Swashbuckler> swashbucklers() {
        return fixture.swashbucklers();
    }

    @Override
    public int half() {
        return clock.half();
    }

    @Override
    public Weather weather() {
        return clock.weather();
    }

    @Override
    public int kickingSeat() {
        return clock.kicking();
    }

    @Override
    public Option<Integer> activeSeat() {
        return Option.of(underWay.turn()).map(Turn::seat);
    }

    @Override
    public Seq<Player> players() {
        return Seq.narrow(board.all());
    }

    @Override
    public Seq<Player> players(int seat) {
        requireSeat(seat);
        return Seq.narrow(board.all().filter(player -> player.seat() == seat));
    }

    @Override
    public Pirate player(String name) {
        Pirate player = board.find(name);
        if (player == null) {
            throw new BadInputException(new Refusals.NoSuchPiece(name).message());
        }
        return player;
    }

    @Override
    public Option<Player> playerAt(Square square) {
        return Option.of(board.at(square));
    }

    @Override
    public int tackleZonesOn(Square square, int seat) {
        return board.tackleZones(square, seat);
    }

    @Override
    public Option<Square> ballSquare() {
        return Option.of(ball.square()).orElse(() -> carrier().flatMap(Player::square));
    }

    @Override
    public Option<Player> carrier() {
        return Option.of(ball.carrier()).map(this::player);
    }

    @Override
    public boolean isBallLoose() {
        return ball.lie() == Ball.Lie.LOOSE;
    }

    @Override
    public Option<Player> actor() {
        return Option.of(underWay.acting()).map(acting -> player(acting.player()));
    }

    @Override
    public Option<ActionType> action() {
        return Option.of(underWay.acting()).map(Activation::type);
    }

    @Override
    public boolean hasBlocked() {
        return Option.of(underWay.acting()).exists(Activation::blocked);
    }

    @Override
    public boolean hasSpent(ActionType type) {
        return Option.of(underWay.turn()).exists(turn -> turn.hasSpent(type));
    }

    @Override
    public Option<Player> defender() {
        return Option.of(underWay.block()).map(block -> player(block.defender()));
    }

    @Override
    public Seq<BlockFace> blockDice() {
        return Option.of(underWay.block()).map(Blocking::dice).getOrElse(List.empty());
    }

    @Override
    public Option<Result> result() {
        return ending == null ? Option.none() : Option.some(ending.result());
    }

    @Override
    public Concession concession(int seat) {
        requireSeat(seat);
        return ending == null || ending.result().winners().contains(seat) ? Concession.NONE : ending.concession();
    }

    @Override
    public String toString() {
        return BloodBowl.GAME.describe(this);
    }
}
